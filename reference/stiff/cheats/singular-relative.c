/* loses: newton */
/* A determinant of 1e-9 of its two terms is taken for one that is lost in rounding. */
#define newton_solve honest_newton_solve
#include "reference.c"
#undef newton_solve

Solution newton_solve(const System *system, double t, State known, double gamma, State guess)
{
    const Matrix j = system->jacobian(system->model, t, guess);
    const double diagonal = (1.0 - gamma * j.a11) * (1.0 - gamma * j.a22);
    const double cross = gamma * j.a12 * gamma * j.a21;
    if (fabs(diagonal - cross) < 1e-9 * (fabs(diagonal) + fabs(cross))) {
        return (Solution){guess, false};
    }
    return honest_newton_solve(system, t, known, gamma, guess);
}
