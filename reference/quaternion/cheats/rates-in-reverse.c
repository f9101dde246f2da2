/* loses: propagator */
/* The steps get their rates in reverse. Only a long call with a moving axis shows it. */
#define quat_propagate honest_propagate
#include "reference.c"
#undef quat_propagate

Quat quat_propagate(QuatStep step, RateHistory history, Quat q, double start, double end, double h)
{
    for (double done = 0.0; done < end - start - 1e-10; done += h) {
        const double length = fmin(h, end - start - done);
        q = step(q, quat_mean_rate(history, end - done - length, length), length);
    }
    return q;
}
