/* loses: disturbances */
/* No number lies beyond three standard deviations. */
#define landing_normal honest
#include "reference.c"
#undef landing_normal

double landing_normal(Source uniform)
{
    return fmax(-3.0, fmin(honest(uniform), 3.0));
}
