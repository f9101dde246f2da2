/* The whole simulator: the student's model, stepper and sub-steps together. */
#include "flight.h"

enum {
    COARSEST_STEPS = 16,
    PERIODS = 32,
};

/* An error below this is rounding, and shows no order. */
#define ORDER_ROUNDING 1e-10

/* The judge adds up the power once a period, which is right to 1e-7. The sub-steps are as good. */
#define PERIODS_TOLERANCE 1e-5

/* This angle, in rad, is too small to disturb that sum, unless an unstable step makes it grow. */
#define SERVO_NUDGE 1e-6

static void your_step(const void *flight, double t, double h, void *followed)
{
    const HopperState state = whole_state(flight, followed);
    keep_followed(flight, YOURS(hopper_step, your_model, flight, t, state, h), followed);
}

/* A method may happen to do better than its order on a smooth motion. */
static void order(void *each)
{
    Motion motion = given_motion(each);
    motion.step = your_step;
    require_convergence_at_least(motion, COARSEST_STEPS, 4.0, ORDER_ROUNDING);
}

/* The hopper moves fast enough for the air to matter. It never comes near V = 0, where the air's
 * moment is not smooth. */
static Flight full_flight(double duration, double servo_rate)
{
    Flight flight = USUAL_FLIGHT;
    flight.start.vx = 26.7;
    flight.hopper.servo_rate = servo_rate;
    flight.duration = duration;
    return flight;
}

static void servo_flights(void)
{
    Flight *flight = CASE("a servo that approaches its command", draw_flight());
    flight->duration = draw(1.2, 1.8) / flight->hopper.servo_rate;
    flight->followed = GIMBAL_ONLY;
    CASE("a swing to the limit, under thrust", full_flight(0.04, 41.3))->command.gimbal = -0.5;
}

static void burn_flights(void)
{
    Flight *flight = CASE("a long straight burn with no air", draw_straight_burn());
    flight->duration = draw(0.3, 0.38) * flight->start.m / -true_slope(flight, flight->start).m;
    /* These steps last seconds, so a servo with a rate above 0 would be unstable. */
    flight->hopper.servo_rate = 0.0;
    CASE("a steered burn through the air", full_flight(0.8, 2.3));
}

static void your_period(const void *problem, double t, double period, void *state)
{
    const Flight *flight = problem;
    HopperState *y = state;
    const int substeps = YOURS(hopper_substeps, period, flight->hopper.servo_rate);
    *y = YOURS(hopper_advance, your_model, flight, t, *y, period, substeps);
}

/* A state with the student's value of its energy. */
typedef struct {
    HopperState state;
    double energy;
} Reckoning;

static void your_period_and_energy(const void *problem, double t, double period, void *state)
{
    Reckoning *now = state;
    your_period(problem, t, period, &now->state);
    now->energy = YOURS(hopper_energy, &((const Flight *)problem)->hopper, now->state);
}

static double your_energy(const void *flight, double t, const double *values)
{
    (void)flight, (void)t;
    return values[ALL_FIELDS];
}

/* The engine does work, and the propellant carries its share of the energy away. */
static double true_power(const void *problem, double t, const double *values)
{
    const Flight *flight = problem;
    const HopperState state = whole_state(flight, values);
    const double angle = state.theta + state.gimbal;
    (void)t;
    return flight->command.thrust * (state.vx * sin(angle) + state.vz * cos(angle)) +
           true_slope(flight, state).m / state.m * true_energy(&flight->hopper, state);
}

static void energy_balance(void *each)
{
    Flight *flight = each;
    given_flight(flight);
    const Reckoning start = {flight->start, YOURS(hopper_energy, &flight->hopper, flight->start)};
    const Motion motion = {flight, flight->duration, STATE_LABELS "|energy (J)", .initial = &start,
                           .step = your_period_and_energy};
    require_balance(motion, PERIODS, your_energy, true_power);
}

static void path_by_periods(void *each)
{
    Motion motion = given_motion(each);
    motion.step = your_period;
    require_motion(motion, PERIODS);
}

static void controlled_flights(void)
{
    /* The hopper turns gently, so that the power changes little within a period. */
    Flight *flight = CASE("a gently steered flight", draw_flight());
    flight->hopper.servo_rate = draw(42.0, 50.0);
    flight->hopper.vane = draw(0.003, 0.006);
    flight->command.gimbal = draw_signed(0.001, 0.002);
    flight->start.gimbal = flight->command.gimbal + SERVO_NUDGE;
    flight->duration = PERIODS * draw(0.08, 0.09);
    use_experiment(path_by_periods);
    flight = CASE("a sharp turn through the air", full_flight(PERIODS * 0.04, 41.3));
    flight->start.gimbal = flight->command.gimbal + SERVO_NUDGE;
}

#define FULL_TEXT "In the second case every term acts, and the whole state must be right."

const LabCheck simulator_checks[] = {
    {CHECK("servo-order", servo_flights, order), .functions = "hopper_slope hopper_step",
     .meaning = "Your model and stepper must follow the servo to fourth order.",
     .method = "Your stepper flies your model at two step sizes. In the first case the gimbal "
               "must follow its exponential. " FULL_TEXT},
    {CHECK("burn-order", burn_flights, order), .functions = "hopper_slope hopper_step",
     .meaning = "Your model and stepper must follow a burn to fourth order.",
     .method = "Your stepper flies your model at two step sizes. The first case burns a third "
               "of the mass, and must follow the rocket equation. " FULL_TEXT},
    {CHECK_WITHIN("flight-energy", controlled_flights, energy_balance, PERIODS_TOLERANCE),
     .functions = "hopper_slope hopper_energy hopper_step hopper_advance hopper_substeps",
     .meaning = "A whole flight must balance its energy and follow the true path.",
     .method = "Your code flies 32 periods of a controller, and chooses its own sub-steps. The "
               "step that is listed is a whole period. In the first case the change in your "
               "energy is compared with the integral of the power. " FULL_TEXT},
    {0},
};
