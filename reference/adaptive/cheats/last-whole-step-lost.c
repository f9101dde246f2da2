/* loses: solver */
/* A last step that is a whole one but for rounding is never taken. */
#define adaptive_solve honest_solve
#include "reference.c"
#undef adaptive_solve

AdaptiveResult adaptive_solve(const AdaptiveSolver *solver, const AdaptiveSystem *system,
                              double start, AdaptiveVector y, double end)
{
    const double steps = (end - start) / solver->max_step;
    if (steps == ceil(steps) || ceil(steps) - steps > 1e-9) {
        return honest_solve(solver, system, start, y, end);
    }
    AdaptiveResult run = honest_solve(solver, system, start, y, end - solver->max_step);
    run.t = end;
    return run;
}
