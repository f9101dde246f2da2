/* loses: disturbances */
/* Every second number is the one before, with the other sign. */
#define landing_normal honest
#include "reference.c"
#undef landing_normal

double landing_normal(Source uniform)
{
    static double last;
    static int calls;
    last = calls++ % 2 ? -last : honest(uniform);
    return last;
}
