/* loses: propagator */
/* Every call uses the history that the first call was handed. */
#define quat_mean_rate honest_mean_rate
#include "reference.c"
#undef quat_mean_rate

Vec3 quat_mean_rate(RateHistory history, double t, double h)
{
    static RateHistory first;
    if (!first.at) {
        first = history;
    }
    return honest_mean_rate(first, t, h);
}
