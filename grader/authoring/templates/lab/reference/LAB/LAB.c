/* A model, a stepper and a diagnostic. The header states what each function must do. */
#include "@lab@.h"

#include <math.h>

/* The pull back towards x = 0. */
double acceleration(double wn, double x)
{
    const double stiffness = wn * wn;
    return -stiffness * x;
}

/* Where a state gets to by following one slope for a span of time. */
static State advance(State state, State slope, double span)
{
    return (State){.x = state.x + span * slope.x, .v = state.v + span * slope.v};
}

/* One step along a weighted mean of four trial slopes. */
State rk4_step(Slope slope, const void *context, double t, State state, double h)
{
    const double half = 0.5 * h;
    const State k1 = slope(context, t, state);
    const State k2 = slope(context, t + half, advance(state, k1, half));
    const State k3 = slope(context, t + half, advance(state, k2, half));
    const State k4 = slope(context, t + h, advance(state, k3, h));

    const State mean = {
        .x = (k1.x + 2.0 * k2.x + 2.0 * k3.x + k4.x) / 6.0,
        .v = (k1.v + 2.0 * k2.v + 2.0 * k3.v + k4.v) / 6.0,
    };
    return advance(state, mean, h);
}

/* The energy of the motion, and the energy stored. */
double energy(double wn, State state)
{
    const double kinetic = 0.5 * state.v * state.v;
    const double potential = 0.5 * wn * wn * state.x * state.x;
    return kinetic + potential;
}
