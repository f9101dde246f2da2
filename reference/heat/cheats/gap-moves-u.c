/* loses: jacobian */
/* The gap is right, but the caller's u is left where it was nudged to. */
#define jacobian_gap honest_jacobian_gap
#include "reference.c"
#undef jacobian_gap

double jacobian_gap(const System *system, const double *u, const Row *jacobian, const double *v,
                    double nudge, double *work)
{
    const double gap = honest_jacobian_gap(system, u, jacobian, v, nudge, work);
    for (int i = 0; i < system->n; i++) {
        ((double *)u)[i] += nudge * v[i];
    }
    return gap;
}
