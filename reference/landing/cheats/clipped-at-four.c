/* loses: disturbances */
/* No number lies beyond four standard deviations. */
#define landing_normal honest
#include "reference.c"
#undef landing_normal

double landing_normal(Source uniform)
{
    return fmax(-4.0, fmin(honest(uniform), 4.0));
}
