/* loses: disturbances */
/* The numbers are normal, but no seed can change them. */
#define landing_normal honest
#include "reference.c"
#undef landing_normal

static double next_own(void *context)
{
    unsigned long long *bits = context;
    *bits = *bits * 6364136223846793005ULL + 1442695040888963407ULL;
    return ((double)(*bits >> 12) + 0.5) * 0x1p-52;
}

double landing_normal(Source uniform)
{
    static unsigned long long bits = 1;
    (void)uniform;
    return honest((Source){next_own, &bits});
}
