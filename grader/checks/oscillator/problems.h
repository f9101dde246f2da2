/* What the oscillator's checks share: their stages, and the physics that the judge works out. */
#ifndef SIMLAB_CHECKS_OSCILLATOR_PROBLEMS_H
#define SIMLAB_CHECKS_OSCILLATOR_PROBLEMS_H

#include "judge/cases.h"
#include "oscillator.h"

#define STATE_LABELS "q (m)|v (m/s)"

/* The forces on the mass, in N. */
typedef struct {
    double spring;
    double damper;
    double drive;
} Forces;

extern const LabCheck model_checks[], stepper_checks[], timing_checks[], simulator_checks[];

/* Draws a lightly damped oscillator, driven above resonance by about the spring's force at 1 m. */
Oscillator draw_oscillator(void);
void given_oscillator(Oscillator *oscillator);

Forces true_forces(const Oscillator *oscillator, double t, State state);
double true_energy(const Oscillator *oscillator, State state);

/* The motion from `start` at time 0, for any damping ratio but 1. */
State true_motion(const Oscillator *oscillator, State start, double t);

#endif
