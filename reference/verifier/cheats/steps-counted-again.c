/* loses: convergence */
/* The number of steps is worked out again from h, and rounding can lose the last one. */
#define verifier_error honest_verifier_error
#include "reference.c"
#undef verifier_error

double verifier_error(const Problem *problem, Solver solver, int steps, Solution exact)
{
    const double span = problem->end_time - problem->start_time;
    const double h = span / steps;
    const int counted = (int)(span / h);
    Problem shortened = *problem;
    shortened.end_time -= (steps - counted) * h;
    return honest_verifier_error(&shortened, solver, counted, exact);
}
