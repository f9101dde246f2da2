#include "measure/runge_kutta.h"

#include <string.h>

enum {
    STAGES = 4,
};

void runge_kutta_step(AnySlope slope, const void *problem, double t, double h, void *state,
                      size_t width)
{
    static const double reach[STAGES] = {0.0, 0.5, 0.5, 1.0};
    static const double weight[STAGES] = {1.0 / 6.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 6.0};
    double *y = state;
    double mean[MOST_COMPONENTS] = {0};
    double rate[MOST_COMPONENTS] = {0};
    double trial[MOST_COMPONENTS];
    memcpy(trial, y, width * sizeof(double));
    for (int stage = 0; stage < STAGES; stage++) {
        for (size_t i = 0; stage > 0 && i < width; i++) {
            trial[i] = y[i] + reach[stage] * h * rate[i];
        }
        slope(problem, t + reach[stage] * h, trial, rate);
        for (size_t i = 0; i < width; i++) {
            mean[i] += weight[stage] * rate[i];
        }
    }
    for (size_t i = 0; i < width; i++) {
        y[i] += h * mean[i];
    }
}

double _Complex growth_factor(double _Complex z, int order)
{
    double _Complex factor = 1.0;
    for (int power = order; power > 0; power--) {
        factor = 1.0 + factor * z / power;
    }
    return factor;
}
