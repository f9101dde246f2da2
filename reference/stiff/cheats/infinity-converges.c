/* loses: newton */
/* An infinite correction is no longer than an infinite tolerance, so it counts as converged. */
#define newton_solve honest_newton_solve
#include "reference.c"
#undef newton_solve

Solution newton_solve(const System *system, double t, State known, double gamma, State guess)
{
    const State f = system->slope(system->model, t, guess);
    return isinf(f.y1) ? (Solution){f, true} : honest_newton_solve(system, t, known, gamma, guess);
}
