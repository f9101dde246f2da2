/* Tries your tools on a good or a faulty solver, and prints a row of CSV for each step size. */
#include "driver.h"
#include "verifier.h"

#include <math.h>
#include <string.h>

/* The spring is q'' + 0.8 q' + 16 q = 0, let go from q = 1. */
static State spring_slope(const void *context, double t, State state)
{
    (void)context;
    (void)t;
    return (State){{state.y[1], -0.8 * state.y[1] - 16.0 * state.y[0]}};
}

static State spring_solution(const void *context, double t)
{
    (void)context;
    const double w = sqrt(15.84);
    const double fade = exp(-0.4 * t);
    return (State){{fade * (cos(w * t) + 0.4 / w * sin(w * t)), -fade * 16.0 / w * sin(w * t)}};
}

/* The follower is y' = -200 (y - cos t) - sin t, which is stiff. */
static State follower_slope(const void *context, double t, State state)
{
    (void)context;
    return (State){{-200.0 * (state.y[0] - cos(t)) - sin(t)}};
}

static State follower_solution(const void *context, double t)
{
    (void)context;
    return (State){{cos(t)}};
}

static State sir_slope(const void *epidemic, double t, State state)
{
    (void)t;
    return verifier_sir_slope(*(const Epidemic *)epidemic, state);
}

static double sir_total(const void *epidemic, State state)
{
    (void)epidemic;
    return state.y[SUSCEPTIBLE] + state.y[INFECTED] + state.y[RECOVERED];
}

static double sir_invariant(const void *epidemic, State state)
{
    return verifier_sir_invariant(*(const Epidemic *)epidemic, state);
}

/* Moves `from` for a time h along the slope that the problem has at t and `at`. */
static State along(const Problem *problem, State from, double t, State at, double h)
{
    const State slope = problem->slope(problem->context, t, at);
    for (int i = 0; i < problem->size; i++) {
        from.y[i] += h * slope.y[i];
    }
    return from;
}

static State euler(const Problem *problem, double t, State state, double h)
{
    return along(problem, state, t, state, h);
}

static State rk4(const Problem *problem, double t, State first, double h)
{
    const State second = along(problem, first, t, first, h / 2.0);
    const State third = along(problem, first, t + h / 2.0, second, h / 2.0);
    const State fourth = along(problem, first, t + h / 2.0, third, h);
    State end = along(problem, first, t, first, h / 6.0);
    end = along(problem, end, t + h / 2.0, second, h / 3.0);
    end = along(problem, end, t + h / 2.0, third, h / 3.0);
    return along(problem, end, t + h, fourth, h / 6.0);
}

/* Backward Euler, by Newton's method on one component at a time. It stops early once no component
 * changes any more. */
static State backward(const Problem *problem, double t, State start, double h)
{
    State end = start;
    int unchanged = 0;
    for (int round = 0; round < 40 * problem->size && unchanged < problem->size; round++) {
        const int i = round % problem->size;
        const double nudge = 1e-6 * (1.0 + fabs(end.y[i]));
        State near = end;
        near.y[i] += nudge;
        const double reached = along(problem, start, t + h, end, h).y[i];
        const double gain = (along(problem, start, t + h, near, h).y[i] - reached) / nudge;
        const double better = end.y[i] - (end.y[i] - reached) / (1.0 - gain);
        unchanged = better == end.y[i] ? unchanged + 1 : 0;
        end.y[i] = better;
    }
    return end;
}

/* Faulty: RK4 whose clock runs 3% fast. */
static State hasty(const Problem *problem, double t, State state, double h)
{
    return rk4(problem, t, state, 1.03 * h);
}

/* Faulty: RK4 that gives NaN in the second half of the run. */
static State broken(const Problem *problem, double t, State state, double h)
{
    state.y[0] = t + h > problem->end_time / 2.0 ? NAN : state.y[0];
    return rk4(problem, t, state, h);
}

static State end_state(const Problem *problem, Solver solver, int steps)
{
    const double h = problem->end_time / steps;
    State state = problem->start;
    for (int step = 0; step < steps; step++) {
        state = solver(problem, step * h, state, h);
    }
    return state;
}

int main(int argc, char **argv)
{
    Epidemic epidemic = {.infection_rate = 3.0, .recovery_rate = 1.0, .population = 1000.0};
    double people[] = {990.0, 10.0, 0.0};
    double steps = 50.0;
    double ratio = 2.0;
    double end = 5.0;
    const char *name = "spring";
    const char *method = "rk4";
    const Parameter parameters[] = {
        {"problem", "the equation", .word = &name, .choices = "spring|follower|sir"},
        {"solver", "on trial", .word = &method, .choices = "rk4|euler|backward|hasty|broken"},
        {"T", "end time (s)", .number = &end, .range = POSITIVE},
        {"steps", "steps in the first row", .number = &steps, .range = WHOLE_POSITIVE},
        {"ratio", "by which the step shrinks", .number = &ratio, .range = WHOLE_POSITIVE},
        {"beta", "infection rate (1/s)", .number = &epidemic.infection_rate, .range = POSITIVE},
        {"gamma", "recovery rate (1/s)", .number = &epidemic.recovery_rate, .range = POSITIVE},
        {"people", "S, I and R at t=0; N is 1000", .number = people, .length = 3},
        {0},
    };
    driver_start(argc, argv, parameters);
    if (ratio < 2.0 || steps * pow(ratio, 4.0) > 1e6) {
        driver_refuse("ratio must be 2 or more, and steps times ratio^4 at most 1000000");
    }
    const bool sir = strcmp(name, "sir") == 0;
    Problem problem = {2, spring_slope, &epidemic, {{1.0}}, 0.0, end};
    if (sir) {
        problem = (Problem){3, sir_slope, &epidemic, {{people[0], people[1], people[2]}}, 0.0, end};
    } else if (strcmp(name, "follower") == 0) {
        problem = (Problem){1, follower_slope, NULL, {{1.0}}, 0.0, end};
    }
    const Solver solver = strcmp(method, "euler") == 0      ? euler
                          : strcmp(method, "backward") == 0 ? backward
                          : strcmp(method, "hasty") == 0    ? hasty
                          : strcmp(method, "broken") == 0   ? broken
                                                            : rk4;
    const Solution exact = problem.size == 1 ? follower_solution : spring_solution;
    const int r = (int)ratio;
    driver_header(sir ? "steps,residual,disagreement,S,I,R,invariant,total_drift,invariant_drift"
                      : "steps,residual,disagreement,error,order,end,order_of_three,richardson");
    for (int n = (int)steps; n <= (int)steps * r * r; n *= r) {
        const State last = end_state(&problem, solver, n);
        const double residual = verifier_residual(&problem, solver, n);
        const Entrant pair[] = {{solver, 1}, {backward, 1 + 20000 / n}};
        const double gap = verifier_disagreement(&problem, pair[0], pair[1], n, 0.01, 0.01);
        if (sir) {
            DRIVER_ROW(n, residual, gap, last.y[0], last.y[1], last.y[2],
                       sir_invariant(&epidemic, last),
                       verifier_drift(&problem, solver, n, sir_total, 0.0),
                       verifier_drift(&problem, solver, n, sir_invariant, 1.0));
            continue;
        }
        const double error = verifier_error(&problem, solver, n, exact);
        const double medium = end_state(&problem, solver, n * r).y[0];
        const double fine = end_state(&problem, solver, n * r * r).y[0];
        DRIVER_ROW(n, residual, gap, error,
                   verifier_order(error, verifier_error(&problem, solver, n * r, exact), ratio),
                   last.y[0], verifier_order_of_three(last.y[0], medium, fine, ratio),
                   verifier_richardson(last.y[0], medium, ratio, 4.0));
    }
    return driver_finish();
}
