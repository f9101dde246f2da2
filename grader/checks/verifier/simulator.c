/* The tools together: they must tell the grader's good solvers from its bad ones. */
#include "bench.h"

enum {
    COARSE_STEPS = 160,
    FINE_STEPS = 240,
    DECAY_STEPS = 27,
    OUTBREAK_STEPS = 96,
    CHECKPOINTS = 8,
};

/* Extrapolation leaves under 0.02 of the finest run's error here. */
#define ERROR_LEFT 0.05
/* RK4 leaves a residual of under 1e-6 of the population a second, and the hasty one about 2e-2. */
#define RESIDUAL_LINE 1e-3
/* The second invariant drifts by about 1e-8 under RK4, and by 4e-2 under Euler. */
#define DRIFT_LINE 1e-4
/* Every Runge-Kutta method keeps a sum to rounding. */
#define TOTAL_TOLERANCE 1e-11

static void suspects(void)
{
    CASE("a run of RK4", RUN(.solver = RK4));
    CASE("a run of the midpoint method", RUN(.solver = MIDPOINT));
    CASE("a run of Euler", RUN(.solver = EULER));
    CASE("a run of RK4 with a stopped clock", RUN(.solver = STOPPED_CLOCK));
    CASE("a run of hasty RK4", RUN(.solver = HASTY));
}

static void line_up(void *each)
{
    static const double orders[RIGGED + 1] = {
        [RK4] = 4, [MIDPOINT] = 2, [EULER] = 1, [STOPPED_CLOCK] = 1, [HASTY] = 0};
    Run *run = each;
    const Problem *problem = given_run(run, "solver");
    const Solver solver = SOLVERS[run->solver];
    const double coarse = YOURS(verifier_error, problem, solver, COARSE_STEPS, true_solution);
    const double fine = YOURS(verifier_error, problem, solver, FINE_STEPS, true_solution);
    const double order = YOURS(verifier_order, coarse, fine, (double)FINE_STEPS / COARSE_STEPS);
    compare("order", order, orders[run->solver], 0.0);
    for (int steps = FINE_STEPS / 16; explaining() && steps <= FINE_STEPS; steps *= 2) {
        const double error = YOURS(verifier_error, problem, solver, steps, true_solution);
        halving_row((problem->end_time - problem->start_time) / steps, error, orders[run->solver]);
    }
}

static void decays(void)
{
    CASE("a decay, by the midpoint method", RUN(.solver = MIDPOINT));
}

static void extrapolation(void *each)
{
    Run *run = each;
    const Problem *problem = given_run(run, "solver");
    const double span = problem->end_time - problem->start_time;
    double ends[3];
    for (int level = 0, steps = DECAY_STEPS; level < 3; level++, steps *= 3) {
        ends[level] =
            advanced(problem, run->solver, problem->start, problem->start_time, span, steps)
                .y[DECAY];
    }
    given("coarse|medium|fine", ends);
    const double order = YOURS(verifier_order_of_three, ends[0], ends[1], ends[2], 3.0);
    compare("order", order, 2.0, 0.0);
    const double estimate = YOURS(verifier_richardson, ends[1], ends[2], 3.0, order);
    const double truth = true_solution(run, problem->end_time).y[DECAY];
    compare_within("estimate", estimate, truth, ends[2] - truth, ERROR_LEFT);
}

typedef struct {
    Epidemic epidemic;
    Problem problem;
    Method solver;
} Outbreak;

static State your_slope(const void *epidemic, double t, State state)
{
    (void)t;
    return YOURS(verifier_sir_slope, *(const Epidemic *)epidemic, state);
}

static double your_invariant(const void *epidemic, State state)
{
    return YOURS(verifier_sir_invariant, *(const Epidemic *)epidemic, state);
}

static double head_count(const void *epidemic, State state)
{
    (void)epidemic;
    return state.y[SUSCEPTIBLE] + state.y[INFECTED] + state.y[RECOVERED];
}

static void outbreaks(void)
{
    const Epidemic epidemic = draw_epidemic();
    const double ill = draw(0.02 * epidemic.population, 0.04 * epidemic.population);
    const State start = {{epidemic.population - 3.0 * ill, ill, 2.0 * ill}};
    const Problem problem = {3, your_slope, NULL, start, 0.0, 5.0 / epidemic.recovery_rate};
    CASE("your epidemic, solved by RK4", (Outbreak){epidemic, problem, RK4});
    CASE("your epidemic, solved by hasty RK4", (Outbreak){epidemic, problem, HASTY});
    CASE("your epidemic, solved by Euler", (Outbreak){epidemic, problem, EULER});
}

static const Problem *given_outbreak(Outbreak *outbreak)
{
    given(EPIDEMIC_LABELS, &outbreak->epidemic);
    given("S|I|R", outbreak->problem.start.y);
    given("end_time (s)", &outbreak->problem.end_time);
    given_method("solver", &outbreak->solver);
    outbreak->problem.context = &outbreak->epidemic;
    return &outbreak->problem;
}

/* The value must be above `line` if the tool should find the solver faulty, and otherwise below. */
static void require_verdict(bool exposed, const char *quantity, double measured, double line)
{
    (exposed ? require_above : require_below)(quantity, measured, line);
}

static void second_opinion(void *each)
{
    Outbreak *outbreak = each;
    const Problem *problem = given_outbreak(outbreak);
    const double people = outbreak->epidemic.population;
    const Entrant first = {SOLVERS[outbreak->solver], OUTBREAK_STEPS / CHECKPOINTS};
    const Entrant second = {SOLVERS[MIDPOINT], 4 * first.substeps};
    const double residual = YOURS(verifier_residual, problem, first.solver, OUTBREAK_STEPS);
    require_verdict(outbreak->solver != RK4, "residual per person", residual / people,
                    RESIDUAL_LINE);
    const double gap =
        YOURS(verifier_disagreement, problem, first, second, CHECKPOINTS, 1e-3 * people, 1e-3);
    require_verdict(outbreak->solver != RK4, "disagreement", gap, 1.0);
}

static void epidemic(void *each)
{
    Outbreak *outbreak = each;
    const Problem *problem = given_outbreak(outbreak);
    const Solver solver = SOLVERS[outbreak->solver];
    const double drift =
        YOURS(verifier_drift, problem, solver, OUTBREAK_STEPS, your_invariant, 1.0);
    require_verdict(outbreak->solver == EULER, "invariant's drift", drift, DRIFT_LINE);
    const double total = YOURS(verifier_drift, problem, solver, OUTBREAK_STEPS, head_count, 0.0);
    require_below("drift of S + I + R", total, TOTAL_TOLERANCE);

    SHOW(PLOT_CURVES, "Your epidemic", "t (s)|S|I|R", .y_label = "people");
    const double h = problem->end_time / OUTBREAK_STEPS;
    State state = problem->start;
    for (int step = 0; explaining() && step <= OUTBREAK_STEPS; step++) {
        SHOW_ROW(step * h, state.y[SUSCEPTIBLE], state.y[INFECTED], state.y[RECOVERED]);
        state = solver(problem, step * h, state, h);
    }
}

const LabCheck simulator_checks[] = {
    {CHECK_WITHIN("line-up", suspects, line_up, ORDER_SLACK),
     .functions = "verifier_error verifier_order",
     .meaning = "Your tools must find the true order of five solvers, good and bad.",
     .method = "Your tools measure runs of 160 and 240 steps, and find the order. RK4 with a "
               "stopped clock takes every slope at the start of the step, so its order is 1. "
               "Hasty RK4 goes a tenth too far, so its order is 0."},
    {CHECK_WITHIN("extrapolation", decays, extrapolation, ORDER_SLACK),
     .functions = "verifier_order_of_three verifier_richardson",
     .meaning = "Three runs must give their order, and a far better answer.",
     .method = "Your tools get the end values of three runs, each 3 times finer than the last. "
               "Your order must be near 2. With that order, your estimate must be at least 20 "
               "times closer to the truth than the finest run is."},
    {CHECK("second-opinion", outbreaks, second_opinion),
     .functions = "verifier_residual verifier_disagreement verifier_sir_slope",
     .meaning = "With no known solution, a good solver must pass and a bad one fail.",
     .method = "Your epidemic is solved by RK4, by a hasty RK4 that goes a tenth too far, and "
               "by Euler. Your tools measure the residual of each run, and compare it with a "
               "fine run of the midpoint method. Both results must be small for RK4 alone."},
    {CHECK("epidemic", outbreaks, epidemic),
     .functions = "verifier_sir_slope verifier_sir_invariant verifier_drift",
     .meaning = "Your invariant must stay constant with RK4, and drift with Euler.",
     .method = "S + I + R must stay constant with every solver, so it tests only the model. The "
               "other invariant must drift under Euler alone: hasty RK4 stays on the true curve."},
    {0},
};
