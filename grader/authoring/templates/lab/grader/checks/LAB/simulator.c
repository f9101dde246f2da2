/* The whole simulator: the student's model, stepper and energy together. */
#include "known-physics.h"

/* A run lasts PHASE / wn. In this many steps, fourth order leaves a drift below 1e-9. */
static const int STEPS = 128;
static const double PHASE = 2.9;
#define DRIFT_TOLERANCE 1e-8

static void one_swing(void)
{
    CASE("a swing from x = 0", draw(2.3, 3.7));
}

static State your_model(const void *wn, double t, State state)
{
    (void)t;
    return (State){.x = state.v, .v = YOURS(acceleration, *(const double *)wn, state.x)};
}

static void your_step(const void *wn, double t, double h, void *state)
{
    State *y = state;
    *y = YOURS(rk4_step, your_model, wn, t, *y, h);
}

static void solution(const void *problem, double t, double *state)
{
    const double wn = *(const double *)problem;
    *(State *)state = (State){.x = sin(wn * t), .v = wn * cos(wn * t)};
}

static Motion given_swing(double *wn)
{
    given("wn (rad/s)", wn);
    return (Motion){wn, PHASE / *wn, "x (m)|v (m/s)", .exact = solution, .step = your_step};
}

static void order(void *each)
{
    require_convergence(given_swing(each), STEPS, 4.0);
}

static double your_energy(const void *wn, double t, const double *state)
{
    (void)t;
    return YOURS(energy, *(const double *)wn, *(const State *)state);
}

static void drift(void *each)
{
    require_conserved(given_swing(each), STEPS, your_energy, "energy (J/kg)");
}

const LabCheck simulator_checks[] = {
    {
        CHECK("order", one_swing, order),
        .functions = "acceleration rk4_step",
        .meaning = "The motion must converge to the known one, at fourth order.",
        .method = "Your model and stepper follow a known motion, at two step sizes."},
    {
        CHECK_WITHIN("drift", one_swing, drift, DRIFT_TOLERANCE),
        .functions = "acceleration rk4_step energy",
        .meaning = "With no friction, the energy must stay constant.",
        .method = "Your energy is followed along your own motion."},
    {0},
};
