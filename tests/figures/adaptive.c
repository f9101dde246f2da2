/* The worked figures of adaptive steps: a damped oscillator, and Arenstorf's orbit. */
#include "adaptive.h"
#include "figures.h"

#include <math.h>
#include <stddef.h>

static const double WN = 4.0;
static const double ZETA = 0.05;
static const double MOON = 0.012277471;

static double largest_error = 0.0;
static double largest_gain = -HUGE_VAL;
static double last_energy = 8.0;

static AdaptiveVector ring(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t;
    return (AdaptiveVector){{y.at[1], -2.0 * ZETA * WN * y.at[1] - WN * WN * y.at[0]}};
}

static void measure_step(const void *context, double t, AdaptiveVector y)
{
    (void)context;
    const double wd = WN * sqrt(1.0 - ZETA * ZETA);
    const double exact = exp(-ZETA * WN * t) * (cos(wd * t) + ZETA * WN / wd * sin(wd * t));
    const double energy = (y.at[1] * y.at[1] + WN * WN * y.at[0] * y.at[0]) / 2.0;
    largest_error = fmax(largest_error, fabs(y.at[0] - exact));
    largest_gain = fmax(largest_gain, energy - last_energy);
    last_energy = energy;
}

static AdaptiveVector probe(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t;
    const double masses[] = {1.0 - MOON, MOON};
    const double places[] = {-MOON, 1.0 - MOON};
    AdaptiveVector slope = {{y.at[2], y.at[3], y.at[0] + 2.0 * y.at[3], y.at[1] - 2.0 * y.at[2]}};
    for (int body = 0; body < 2; body++) {
        const double dx = y.at[0] - places[body];
        const double pull = masses[body] * pow(hypot(dx, y.at[1]), -3.0);
        slope.at[2] -= pull * dx;
        slope.at[3] -= pull * y.at[1];
    }
    return slope;
}

void figures(void)
{
    AdaptiveSolver solver = {.stepper = adaptive_doubling,
                             .order = 4,
                             .tolerance = {.atol = {{1e-9, 1e-9}}, .rtol = 1e-6},
                             .first_step = 0.1,
                             .min_step = 1e-8,
                             .max_step = 0.2,
                             .observer = measure_step};
    const AdaptiveResult rung = adaptive_solve(&solver, &(AdaptiveSystem){.slope = ring, .size = 2},
                                               0.0, (AdaptiveVector){{1.0, 0.0}}, 12.0);
    figure("adapt-acc", rung.accepted);
    figure("adapt-rej", rung.rejected);
    figure("adapt-q", rung.y.at[0]);
    figure("adapt-err", largest_error);
    figure("adapt-de", largest_gain);
    figure("ctl-safe", adaptive_factor(32.0, 4));

    solver.stepper = adaptive_dopri;
    solver.tolerance = (AdaptiveTolerance){.atol = {{1e-11, 1e-11, 1e-11, 1e-11}}, .rtol = 1e-11};
    solver.observer = NULL;
    const AdaptiveVector start = {{0.994, 0.0, 0.0, -2.00158510637908252}};
    const AdaptiveResult flown = adaptive_solve(
        &solver, &(AdaptiveSystem){.slope = probe, .size = 4}, 0.0, start, 17.0652165601579626);
    figure("arenstorf", flown.y.at[0]);
}
