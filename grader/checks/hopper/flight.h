/* The flights that the hopper's checks try, and what the judge knows about them. */
#ifndef SIMLAB_CHECKS_HOPPER_FLIGHT_H
#define SIMLAB_CHECKS_HOPPER_FLIGHT_H

#include "hopper.h"
#include "judge/cases.h"

/* A formula, or RK4 on a parabola, leaves only rounding: about 1e-15. One float leaves 1e-8. */
#define FORMULA_TOLERANCE 1e-11

#define SPIN_LABELS "omega (rad/s)|m (kg)|gimbal (rad)"
#define STATE_LABELS "x (m)|z (m)|theta (rad)|vx (m/s)|vz (m/s)|" SPIN_LABELS

/* A run may follow only the last few fields of the state. The others keep their starting values. */
typedef enum {
    GIMBAL_ONLY = 1,
    SPIN_MASS_AND_GIMBAL = 3,
    ALL_FIELDS = 8,
} Followed;

/* A flight under a steady command. */
typedef struct {
    Hopper hopper;
    HopperCommand command;
    HopperState start;
    double duration;
    Followed followed;
} Flight;

extern const LabCheck model_checks[], stepper_checks[], timing_checks[], simulator_checks[];

/* In both of these, the hopper is tilted, turning, steered, in air and not on Earth. */
extern const Flight USUAL_FLIGHT;
Flight draw_flight(void);

/* The hopper is tilted, but there is no air and nothing to turn it. */
Flight draw_straight_burn(void);

/* The cases of single states. The second list adds cases for the engine, the air and the servo. */
void every_state(void);
void every_state_and_command(void);

/* Each names the arguments of hopper_slope. The second also returns the motion of the followed
 * fields. Its known solution is a fine run of the grader's model. */
void given_flight(Flight *flight);
Motion given_motion(Flight *flight);

/* These convert between a whole state and its followed fields. */
HopperState whole_state(const Flight *flight, const void *followed);
void keep_followed(const Flight *flight, HopperState state, void *followed);

/* The student's model as a HopperEquation, whose context is a Flight. */
HopperState your_model(const void *flight, double t, HopperState state);

HopperState true_slope(const Flight *flight, HopperState state);
double true_energy(const Hopper *hopper, HopperState state);

#endif
