/* loses: solver */
/* A solve that starts where the last one ended skips its first_step. */
#define adaptive_solve honest_solve
#include "reference.c"
#undef adaptive_solve

AdaptiveResult adaptive_solve(const AdaptiveSolver *solver, const AdaptiveSystem *system,
                              double start, AdaptiveVector y, double end)
{
    static double last_end = NAN;
    AdaptiveSolver warm = *solver;
    warm.first_step = start == last_end ? solver->max_step : solver->first_step;
    last_end = end;
    return honest_solve(&warm, system, start, y, end);
}
