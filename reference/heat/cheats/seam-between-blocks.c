/* loses: lines */
/* A long rod is worked through in blocks, and each block forgets the node before it. */
#define rod_slope honest_rod_slope
#include "reference.c"
#undef rod_slope

void rod_slope(const void *model, int n, const double *u, double *rate)
{
    const Rod *rod = model;
    const double dx = rod_spacing(rod, n);
    honest_rod_slope(model, n, u, rate);
    for (int i = 4096; i < n; i += 4096) {
        rate[i] -= rod->diffusivity * u[i - 1] / (dx * dx);
    }
}
