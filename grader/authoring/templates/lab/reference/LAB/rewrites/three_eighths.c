/* Correct, and unlike the reference: Kutta's 3/8 rule, from its tableau. */
#include "@lab@.h"

#include <math.h>

double acceleration(double wn, double x)
{
    return -pow(wn, 2.0) * x;
}

State rk4_step(Slope slope, const void *context, double t, State state, double h)
{
    static const double rows[4][4] = {
        {1.0 / 3.0}, {-1.0 / 3.0, 1.0}, {1.0, -1.0, 1.0}, {0.125, 0.375, 0.375, 0.125}};
    State slopes[4];
    State trial = state;
    for (int i = 0; i < 4; i++) {
        slopes[i] = slope(context, t + h * i / 3.0, trial);
        trial = state;
        for (int j = 0; j <= i; j++) {
            trial.x += h * rows[i][j] * slopes[j].x;
            trial.v += h * rows[i][j] * slopes[j].v;
        }
    }
    return trial;
}

double energy(double wn, State state)
{
    return pow(hypot(state.v, wn * state.x), 2.0) / 2.0;
}
