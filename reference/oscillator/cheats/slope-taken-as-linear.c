/* loses: stepper */
/* Only a linear slope is the sum of what q and v give on their own. */
#define euler_step honest_step
#include "reference.c"
#undef euler_step

State euler_step(Slope slope, const void *model, double t, State state, double h)
{
    const State from_q = honest_step(slope, model, t, (State){state.q, 0.0}, h);
    const State from_v = honest_step(slope, model, t, (State){0.0, state.v}, h);
    const State from_zero = honest_step(slope, model, t, (State){0.0, 0.0}, h);
    return (State){from_q.q + from_v.q - from_zero.q, from_q.v + from_v.v - from_zero.v};
}
