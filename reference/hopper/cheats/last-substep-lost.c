/* loses: stepper */
/* A clock that adds up its steps can pass the end by a rounding error, and so lose the last one. */
#define hopper_advance honest_advance
#include "reference.c"
#undef hopper_advance

HopperState hopper_advance(HopperEquation equation, const void *context, double t,
                           HopperState state, double period, int substeps)
{
    const double h = period / substeps;
    const double end = t + period;
    while (t + h <= end) {
        state = hopper_step(equation, context, t, state, h);
        t += h;
    }
    return state;
}
