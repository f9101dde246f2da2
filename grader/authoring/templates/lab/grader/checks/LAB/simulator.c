/* The whole simulator: the student's model, stepper and energy together. */
#include "known-physics.h"

enum {
    COARSE_STEPS = 128,
    DRIFT_STEPS = 256,
};

/* A run lasts this long, times 1 / wn. */
static const double PHASE = 2.9;

/* Fourth order leaves a drift below 1e-9. */
static const double DRIFT_TOLERANCE = 1e-8;

static State model_slope(const void *context, double t, State state)
{
    const double *wn = context;
    (void)t;
    return (State){.x = state.v, .v = STUDENT(acceleration)(*wn, state.x)};
}

static State step_from(const double *wn, State state, int node, int steps)
{
    const double h = PHASE / *wn / steps;
    return STUDENT(rk4_step)(model_slope, wn, node * h, state, h);
}

static void record_states(const void *problem, int steps)
{
    const double *wn = problem;
    State state = known_motion(*wn, 0.0);
    for (int node = 0; node <= steps; node++) {
        RECORD(state.x, state.v);
        state = step_from(wn, state, node, steps);
    }
}

static void record_energies(const void *problem, int steps)
{
    const double *wn = problem;
    State state = known_motion(*wn, 0.0);
    for (int node = 0; node <= steps; node++) {
        RECORD(STUDENT(energy)(*wn, state));
        state = step_from(wn, state, node, steps);
    }
}

static void solution(const void *problem, double t, double *state)
{
    const State known = known_motion(*(const double *)problem, t);
    state[0] = known.x;
    state[1] = known.v;
}

static double as_recorded(const void *problem, double t, const double *recorded)
{
    (void)problem;
    (void)t;
    return recorded[0];
}

START_TEST(the_motion_converges_to_the_known_one)
{
    const double wn = draw(2.3, 3.7);
    note("wn", wn, "rad/s");
    const Motion motion = {&wn, PHASE / wn, "x|v", .simulate = record_states, .exact = solution};

    const Study study = refine(&motion, COARSE_STEPS);

    require_order(&study, 4.0, ORDER_SLACK);
}
END_TEST

START_TEST(the_energy_is_conserved)
{
    const double wn = draw(2.3, 3.7);
    note("wn", wn, "rad/s");
    const Motion motion = {&wn, PHASE / wn, "energy", .simulate = record_energies};

    require_below("drift", motion_drift(&motion, DRIFT_STEPS, as_recorded, "energy"),
                  DRIFT_TOLERANCE);
}
END_TEST

static const LabCheck checks[] = {
    {
        .name = "order",
        .test = &the_motion_converges_to_the_known_one,
        .functions = "acceleration rk4_step",
        .meaning = "The motion must converge to the known one, at fourth order.",
        .method = "Your model and stepper follow a motion that has a closed form, at two step "
                  "sizes. An order near 0 means that they converge to another motion.",
        .try_this =
            "Compare the last rows of `make run LAB=@lab@` with ARGS=h=0.1, then 0.05 and 0.025.",
    },
    {
        .name = "drift",
        .test = &the_energy_is_conserved,
        .functions = "acceleration rk4_step energy",
        .meaning = "With no friction, the energy must stay constant.",
        .method = "Your energy is followed along your own motion. A drift that shrinks with the "
                  "step comes from the stepper; one that stays comes from a formula.",
        .try_this = "Watch the last column of `make run LAB=@lab@`, then add ARGS=h=0.01.",
    },
    {0},
};

const Stage simulator_stage = {.name = "simulator", .checks = checks};
