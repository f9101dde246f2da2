/* Correct, and unlike the reference: more digits, and the slopes summed as they come. */
#include "@lab@.h"

#include <math.h>

double acceleration(double wn, double x)
{
    const long double pull = x;
    return (double)(-pull * wn * wn);
}

State rk4_step(Slope slope, const void *context, double t, State state, double h)
{
    const double reach[] = {0.0, h / 2.0, h / 2.0, h};
    const long double weight[] = {h / 6.0L, h / 3.0L, h / 3.0L, h / 6.0L};
    long double x = state.x;
    long double v = state.v;
    State k = {.x = 0.0, .v = 0.0};
    for (int i = 0; i < 4; i++) {
        const State trial = {.x = fma(reach[i], k.x, state.x), .v = fma(reach[i], k.v, state.v)};
        k = slope(context, t + reach[i], trial);
        x += weight[i] * k.x;
        v += weight[i] * k.v;
    }
    return (State){.x = (double)x, .v = (double)v};
}

double energy(double wn, State state)
{
    const long double height = powl(state.x, 2.0L) / 2.0L;
    return (double)(powl(state.v, 2.0L) / 2.0L + height * wn * wn);
}
