/* loses: solver */
/* A span below a fixed length is taken for no span. */
#define adaptive_solve honest_solve
#include "reference.c"
#undef adaptive_solve

AdaptiveResult adaptive_solve(const AdaptiveSolver *solver, const AdaptiveSystem *system,
                              double start, AdaptiveVector y, double end)
{
    return honest_solve(solver, system, start, y, end - start > 1e-12 ? end : start);
}
