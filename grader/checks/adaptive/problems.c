#include "problems.h"

enum {
    WHIRL_STEPS = 12,
};

#define WHIRL_DURATION 0.9
/* Correct code has a measured order of 4.9 or more, and code that has lost an order has 4. */
#define FIFTH_ORDER_SLACK 0.5
/* An error below this is mostly rounding, so it shows no order. */
#define ROUNDING 1e-13

typedef struct {
    Whirl whirl;
    AdaptiveStepper stepper;
} WhirlRun;

AdaptiveTrial your_doubling(const AdaptiveSystem *system, double t, AdaptiveVector y, double h)
{
    count_call();
    return YOURS(adaptive_doubling, system, t, y, h);
}

AdaptiveTrial your_dopri(const AdaptiveSystem *system, double t, AdaptiveVector y, double h)
{
    count_call();
    return YOURS(adaptive_dopri, system, t, y, h);
}

AdaptiveVector whirl_equation(const void *whirl, double t, AdaptiveVector y)
{
    AdaptiveVector slope = {0};
    whirl_slope(whirl, t, y.at, slope.at);
    return slope;
}

static void step_whirl(const void *problem, double t, double h, void *state)
{
    const WhirlRun *run = problem;
    const AdaptiveSystem system = {whirl_equation, &run->whirl, 2};
    double *y = state;
    const AdaptiveTrial trial = run->stepper(&system, t, (AdaptiveVector){{y[0], y[1]}}, h);
    y[0] = trial.value.at[0];
    y[1] = trial.value.at[1];
}

void fifth_order(void *each)
{
    const Motion motion = given_whirl(each, WHIRL_DURATION, "y[0]|y[1]", step_whirl);
    const Study study = refine(&motion, WHIRL_STEPS);
    require_order_at_least(&study, 5.0, FIFTH_ORDER_SLACK, ROUNDING);
}

/* At higher rates, errors of fifth and sixth order can cancel. Correct code then shows order
 * 4.1. */
void add_slow_whirl(AdaptiveStepper stepper)
{
    const double a = draw(0.36, 0.44);
    CASE("a run on a nonlinear equation", (WhirlRun){{a, draw(0.63, 0.77)}, stepper});
}

double known_factor(double norm, int order)
{
    if (!isfinite(norm)) {
        return ADAPTIVE_HARSHEST_CUT;
    }
    const double most = norm > 1.0 ? ADAPTIVE_MILDEST_CUT : ADAPTIVE_MOST_GROWTH;
    const double aim = ADAPTIVE_SAFETY * exp(-log(norm) / (order + 1.0));
    return aim > most ? most : worse(aim, ADAPTIVE_HARSHEST_CUT);
}
