/* The convergence stage: errors of real and rigged runs, and orders of made-up sequences. */
#include "bench.h"

static void error_runs(void)
{
    every_run();
    CASE("a run with one component", RUN(.size = 1));
    CASE("a run that reaches infinity", RUN(.plants = {{2, WHIRL_Y, INFINITY}}));
    CASE("a run that reaches -infinity", RUN(.plants = {{2, DECAY, -INFINITY}}));
    EXTREME_CASE("a pair of huge spikes", RUN(.plants = {{2, DECAY, 1e40}, {3, DECAY, 2e40}}));
}

static State step_error(const Run *run, const Step *step)
{
    State error = true_solution(run->problem.context, step->t + step->h);
    for (int i = 0; i < run->problem.size; i++) {
        error.y[i] -= step->ends[1].y[i];
    }
    return error;
}

static void error(void *each)
{
    Run *run = each;
    given_integer("steps", &run->steps);
    const Problem *problem = given_run(run, "solver");
    const double yours =
        YOURS(verifier_error, problem, SOLVERS[run->solver], run->steps, true_solution);
    const double known = largest_over(run, step_error, "error");
    compare("error", yours, known, known + run->unit);
}

/* Three runs give limit + errors[level], from the coarse run to the fine one. */
typedef struct {
    double errors[3];
    double ratio;
    double order;
    double limit;
} Ladder;

/* Errors that follow a power of the step exactly. */
static Ladder ladder(double ratio, double order, double limit, double fine_error)
{
    const double growth = pow(ratio, order);
    return (Ladder){
        {growth * growth * fine_error, growth * fine_error, fine_error}, ratio, order, limit};
}

/* Where rounding would swamp the differences, every value is exact in binary. */
static void every_ladder(void)
{
    const double ratio = draw(1.3, 1.45);
    const double order = draw(1.2, 2.8);
    const double limit = draw_signed(1.3, 1.7);
    const double size = draw(0.03, 0.07);
    CASE("a set of ordinary runs", ladder(ratio, order, limit, size));
    CASE("a step that is halved", ladder(2.0, 4.0, 1.0, 6.25e-6));
    CASE("a step that is divided by 3", ladder(3.0, order, -limit, -size));
    CASE("a step that is divided by 10", ladder(10.0, 1.0, 0.0, -0.001));
    CASE("a fine value of zero", ladder(1.75, 2.0, -0.25, 0.25));
    CASE("a set of values that change sign", ladder(2.5, 1.5, -0.2, 0.1));
    CASE("an order below 1", ladder(ratio, 0.7, limit, size));
    EXTREME_CASE("a set of tiny values", ladder(ratio, order, 1e-20 * limit, -1e-20 * size));
    EXTREME_CASE("a set of huge values", ladder(ratio, order, 1e20 * limit, 1e20 * size));
    EXTREME_CASE("a set of nearly converged runs", ladder(2.0, 2.0, 1.0, 0x1p-26));
    EXTREME_CASE("a set of very nearly converged runs", ladder(2.0, 2.0, 1.0, 0x1p-46));
    EXTREME_CASE("a ratio just above 1", ladder(1025.0 / 1024.0, 1.0, 1.0, 1.0));
    EXTREME_CASE("a ratio just above 2", ladder(2.0000001, order, limit, size));
    EXTREME_CASE("a very large ratio", ladder(2000.0, 5.5, 0.0, 1e-18));
    EXTREME_CASE("a high order that is nearly whole", ladder(ratio, 17.00001, limit, 1e-5));
    EXTREME_CASE("an order just above 0", ladder(2.0, 0.0009, limit, 0.5));
}

static void order_ladders(void)
{
    every_ladder();
    CASE("an error that grows", ladder(1.6, -0.7, 1.4, 0.5));
    CASE("a coarse run that reached infinity", (Ladder){{INFINITY, 2.0, 1.0}, 2.0, INFINITY, 0.0});
}

static void error_pairs(void)
{
    order_ladders();
    CASE("an error that stays the same", ladder(2.0, 0.0, 0.0, 0.25));
    EXTREME_CASE("an error that hardly changes", ladder(2.0, 9e-10, 0.0, 0.25));
}

static void two_levels(void *each)
{
    Ladder *runs = each;
    double errors[] = {fabs(runs->errors[0]), fabs(runs->errors[1])};
    given("coarse_error|fine_error", errors);
    given("ratio", &runs->ratio);
    const double yours = YOURS(verifier_order, errors[0], errors[1], runs->ratio);
    compare("order", yours, runs->order, fabs(runs->order) + 1.0);
}

static void value_triples(void)
{
    order_ladders();
    CASE("a pair of equal differences", (Ladder){{3.0, 2.0, 1.0}, 2.0, 0.0, 0.0});
    CASE("a fall and then a rise", (Ladder){{1.5, 1.25, 1.375}, 2.0, NAN, 0.0});
    CASE("a rise and then a fall", (Ladder){{1.25, 1.5, 1.375}, 2.0, NAN, 0.0});
    CASE("a set of equal values", (Ladder){{1.5, 1.5, 1.5}, 2.0, NAN, 0.0});
    for (int sign = -1; sign <= 1; sign += 2) {
        CASE("a fine value equal to the medium one", (Ladder){{sign, 0.0, 0.0}, 2.0, NAN, 1.5});
        CASE("a coarse value equal to the medium one", (Ladder){{0.0, 0.0, sign}, 2.0, NAN, 1.5});
    }
    CASE("a run that gave NaN", (Ladder){{3.0, 2.0, NAN}, 2.0, NAN, 0.0});
    EXTREME_CASE("a pair of nearly equal differences",
                 (Ladder){{3.0 + 0x1p-31, 2.0, 1.0}, 2.0, log2(1.0 + 0x1p-31), 0.0});
    EXTREME_CASE("a fall and then a rise of tiny values",
                 (Ladder){{4e-20, 1e-20, 2e-20}, 2.0, NAN, 0.0});
    EXTREME_CASE("a fall and then a very slight rise",
                 (Ladder){{0.5, 0.0, 0x1p-46}, 2.0, NAN, 1.0});
}

static void three_levels(void *each)
{
    Ladder *runs = each;
    double values[] = {runs->limit + runs->errors[0], runs->limit + runs->errors[1],
                       runs->limit + runs->errors[2]};
    given("coarse|medium|fine", values);
    given("ratio", &runs->ratio);
    const double yours =
        YOURS(verifier_order_of_three, values[0], values[1], values[2], runs->ratio);
    compare("order", yours, runs->order, fabs(runs->order) + 1.0);
}

static void converging_pairs(void)
{
    every_ladder();
    CASE("a pair of equal values", ladder(2.0, 4.0, 1.5, 0.0));
    EXTREME_CASE("a pair of zeros, at a tiny order", ladder(2.0, 5e-10, 0.0, 0.0));
}

static void richardson(void *each)
{
    Ladder *runs = each;
    double values[] = {runs->limit + runs->errors[1], runs->limit + runs->errors[2]};
    given("coarse|fine", values);
    given("ratio", &runs->ratio);
    given("order", &runs->order);
    const double yours = YOURS(verifier_richardson, values[0], values[1], runs->ratio, runs->order);
    compare("estimate", yours, runs->limit, fmax(fabs(runs->limit), fabs(runs->errors[2])));
}

const LabCheck convergence_checks[] = {
    {CHECK_WITHIN("error", error_runs, error, TOOL_TOLERANCE), .functions = "verifier_error",
     .meaning = "The error must be the largest at any node, in any component, or NaN.",
     .method = "The grader makes the same run, and finds its error at each node." RUNS_METHOD,
     .tryouts = {{"problem=follower solver=euler steps=1 T=0.02", "error", 1.25e-5, 1e-10,
                  "The worst of the four steps is the first, which leaves y at 1 where the "
                  "truth is cos 0.005."}}},
    {CHECK_WITHIN("two-levels", error_pairs, two_levels, TOOL_TOLERANCE),
     .functions = "verifier_order",
     .meaning = "Two errors must give the order, at any ratio of the steps.",
     .method = "The two errors are made up to follow a power of the step exactly. Your order is "
               "compared with that power. Most of the ratios are not 2.",
     .tryouts = {{"ratio=3", "order", 4.0, 0.05, "RK4 is a method of order 4."}}},
    {CHECK_WITHIN("three-levels", value_triples, three_levels, TOOL_TOLERANCE),
     .functions = "verifier_order_of_three verifier_order",
     .meaning = "Three values must give the order, or NaN if they do not move one way.",
     .method = "Each value is a limit plus an error that follows a power of the step exactly. "
               "Your order is compared with that power. In some cases the values do not keep "
               "falling or rising, and the result must be NaN.",
     .tryouts = {{"ratio=3", "order_of_three", 4.0, 0.05, "RK4 is a method of order 4."}}},
    {CHECK_WITHIN("richardson", converging_pairs, richardson, TOOL_TOLERANCE),
     .functions = "verifier_richardson",
     .meaning = "Extrapolation must remove an error that is one power of the step.",
     .method = "Each value is a limit plus an error that follows the given order exactly, so "
               "your estimate must be the limit itself.",
     .tryouts = {{"steps=100", "richardson", 0.0791160236, 1e-10,
                  "These runs are so fine that the estimate is the spring's true position."}}},
    {0},
};
