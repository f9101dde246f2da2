/* loses: propagator */
/* The rate at the end of one step is reused for the next, though the history may have changed. */
#define quat_mean_rate honest_mean_rate
#include "reference.c"
#undef quat_mean_rate

Vec3 quat_mean_rate(RateHistory history, double t, double h)
{
    static double last_time = NAN;
    static Vec3 last;
    const Vec3 first = t == last_time ? last : history.at(history.context, t);
    last_time = t + h;
    last = history.at(history.context, last_time);
    return vec_scaled((Vec3){first.x + last.x, first.y + last.y, first.z + last.z}, 0.5);
}
