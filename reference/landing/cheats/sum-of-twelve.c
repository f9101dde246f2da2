/* loses: disturbances */
/* Twelve uniform numbers add up to nearly the right shape, but its tails are too thin. */
#define landing_normal honest
#include "reference.c"
#undef landing_normal

double landing_normal(Source uniform)
{
    double sum = -6.0;
    for (int i = 0; i < 12; i++) {
        sum += draw(uniform);
    }
    return sum;
}
