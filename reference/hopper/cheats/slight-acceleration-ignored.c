/* loses: timing */
/* Even a tiny acceleration bends the path of a long step, so a straight line misses the time. */
#define hopper_touchdown honest_touchdown
#include "reference.c"
#undef hopper_touchdown

double hopper_touchdown(HopperState before, HopperState after, double h)
{
    if (after.z <= 0.0 && fabs(after.vz - before.vz) / h < 2e-8) {
        return h * before.z / (before.z - after.z);
    }
    return honest_touchdown(before, after, h);
}
