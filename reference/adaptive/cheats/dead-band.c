/* loses: control */
/* A factor close to 1 leaves the step as it is. */
#define adaptive_factor honest_factor
#include "reference.c"
#undef adaptive_factor

double adaptive_factor(double norm, int order)
{
    const double factor = honest_factor(norm, order);
    return fabs(factor - 1.0) < 0.01 ? 1.0 : factor;
}
