/* loses: stepper */
/* A step that starts where the last one ended reuses its slope, even for another system. */
#define trapezoid_step honest_trapezoid_step
#include "reference.c"
#undef trapezoid_step

Solution trapezoid_step(Solver solve, const System *system, double t, State y, double h)
{
    static double end_time = NAN;
    static State end, slope;
    if (t != end_time || y.y1 != end.y1 || y.y2 != end.y2) {
        slope = system->slope(system->model, t, y);
    }
    const State known = {y.y1 + 0.5 * h * slope.y1, y.y2 + 0.5 * h * slope.y2};
    const Solution next = solve(system, t + h, known, 0.5 * h, y);
    end_time = t + h;
    end = next.y;
    slope = system->slope(system->model, end_time, end);
    return next;
}
