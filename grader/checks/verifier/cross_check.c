/* The cross-check stage: the tools that need no known solution. */
#include "bench.h"

/* The weights of Hermite's cubic a quarter of the way along, and of its derivative, on the first
 * state, h times its slope, the second state, and h times its slope. */
static const double VALUE_WEIGHTS[] = {54.0 / 64.0, 9.0 / 64.0, 10.0 / 64.0, -3.0 / 64.0};
static const double RATE_WEIGHTS[] = {-18.0 / 16.0, 3.0 / 16.0, 18.0 / 16.0, -5.0 / 16.0};

/* A single infinity is not tried, because a correct cubic may then be either infinite or NaN. */
static void residual_runs(void)
{
    every_run();
    CASE("a run with one component", RUN(.size = 1));
    EXTREME_CASE("a pair of huge spikes", RUN(.plants = {{2, DECAY, 1e30}, {6, DECAY, 2e30}}));
}

static State step_residual(const Run *run, const Step *step)
{
    const Problem *problem = &run->problem;
    const double t = step->t, h = step->h;
    State value = {{0.0}}, rate = {{0.0}};
    for (size_t end = 0; end < 2; end++) {
        const State slope = problem->slope(problem->context, end ? t + h : t, step->ends[end]);
        for (int i = 0; i < problem->size; i++) {
            const double y = step->ends[end].y[i], dy = h * slope.y[i];
            value.y[i] += VALUE_WEIGHTS[2 * end] * y + VALUE_WEIGHTS[2 * end + 1] * dy;
            rate.y[i] += (RATE_WEIGHTS[2 * end] * y + RATE_WEIGHTS[2 * end + 1] * dy) / h;
        }
    }
    State miss = problem->slope(problem->context, t + h / 4.0, value);
    for (int i = 0; i < problem->size; i++) {
        miss.y[i] -= rate.y[i];
    }
    return miss;
}

static void residual(void *each)
{
    Run *run = each;
    given_integer("steps", &run->steps);
    const Problem *problem = given_run(run, "solver");
    const double yours = YOURS(verifier_residual, problem, SOLVERS[run->solver], run->steps);
    const double known = largest_over(run, step_residual, "residual");
    compare("residual", yours, known, known + run->unit / run->second);
}

static void matches(void)
{
    CASE("a run of RK4 against Euler", RUN(.solver = RK4, .rival = EULER));
    every_run();
    CASE("a run with one component", RUN(.size = 1));
    CASE("a pair with many substeps", RUN(.solver = HASTY, .rival = EULER, .substeps = {40, 7}));
    CASE("a pair with the same substeps", RUN(.solver = RK4, .rival = EULER, .substeps = {1, 1}));
    CASE("a pair that both give zeros", RUN(.solver = ALL_ZEROS, .rival = ALL_ZEROS));
    CASE("a second solver that gives zeros", RUN(.rival = ALL_ZEROS));
    CASE("an rtol of zero", RUN(.rival = EULER, .substeps = {3, 1}))->rtol = 0.0;
    CASE("a dip in the second run", RUN(.rival = RIGGED, .steps = 9, .plants = {{9, DECAY, -0.5}}));
    CASE("a spike in the second run", RUN(.rival = RIGGED, .plants = {{3, WHIRL_Y, 0.5}}));
    CASE("a NaN in the second run", RUN(.rival = RIGGED, .plants = {{3, FOLLOWER, NAN}}));
    CASE("a spike between two checkpoints", RUN(.plants = {{2.5, WHIRL_X, 0.5}}));
    CASE("a NaN only between two checkpoints", RUN(.plants = {{2.5, WHIRL_X, NAN}}));
    CASE("an infinity, divided by infinity", RUN(.plants = {{3, DECAY, INFINITY}}));
    EXTREME_CASE("a pair of tiny tolerances", RUN(.atol = 1e-11, .rtol = 5e-11));
    EXTREME_CASE("a huge atol", RUN(.atol = 1e10));
    EXTREME_CASE("an rtol above 1", RUN(.rtol = 2.5));
    EXTREME_CASE("a pair that very nearly agree",
                 RUN(.solver = RK4, .rival = RK4, .substeps = {40, 50}));
    /* No other component comes near zero so early. */
    EXTREME_CASE(
        "a mistake in one tiny component",
        RUN(.times = {0.1, 0.5}, .decay = -3e-18, .atol = 1e-20, .plants = {{2, DECAY, 1e-18}}));
}

static State step_disagreement(const Run *run, const Step *step)
{
    State gap = {{0.0}};
    for (int i = 0; i < run->problem.size; i++) {
        const double a = step->ends[1].y[i], b = step->rival.y[i];
        gap.y[i] = (b - a) / (run->rtol * worse(fabs(a), fabs(b)) + run->atol);
    }
    return gap;
}

static void agreement(void *each)
{
    Run *run = each;
    if (run->substeps[0] == 0) { /* the case leaves them to the check */
        run->substeps[0] = 2;
        run->substeps[1] = 3;
    }
    given_integer("checkpoints", &run->steps);
    given("atol", &run->atol);
    given("rtol", &run->rtol);
    const Problem *problem = given_run(run, "first.solver");
    given_integer("first.substeps", &run->substeps[0]);
    given_method("second.solver", &run->rival);
    given_integer("second.substeps", &run->substeps[1]);
    const Entrant first = {SOLVERS[run->solver], run->substeps[0]};
    const Entrant second = {SOLVERS[run->rival], run->substeps[1]};
    const double yours =
        YOURS(verifier_disagreement, problem, first, second, run->steps, run->atol, run->rtol);
    const double known = largest_over(run, step_disagreement, "disagreement");
    /* The error is judged by the size of the values divided by their tolerance. Where atol is far
     * too small to matter, the relative tolerance sets their size. */
    const double least =
        run->atol < 1e-9 * run->rtol * run->unit ? run->rtol * run->unit : run->atol;
    compare("disagreement", yours, known, known + run->unit / least);
}

const LabCheck cross_check_checks[] = {
    {CHECK_WITHIN("residual", residual_runs, residual, TOOL_TOLERANCE),
     .functions = "verifier_residual",
     .meaning = "The residual must be the largest error in the cubic's slope, or NaN.",
     .method = "The grader makes the same run, and tests its own cubic a quarter of the way "
               "through each step." RUNS_METHOD,
     .tryouts = {{"solver=hasty steps=1 T=0.0001", "residual", 0.54, 1e-3,
                  "The slope stays near 16 in size and each chord is 3% too steep, which makes "
                  "the cubic 9/8 of 3% too steep at its quarter point."}}},
    {CHECK_WITHIN("agreement", matches, agreement, TOOL_TOLERANCE),
     .functions = "verifier_disagreement",
     .meaning = "The result must be the largest scaled gap at any checkpoint, or NaN.",
     .method = "The grader runs each solver on its own, and compares the two at each "
               "checkpoint." RUNS_METHOD,
     .tryouts = {{"solver=hasty steps=1 T=0.001", "disagreement", 0.0472, 2e-4,
                  "The two speeds end near -0.01648 and -0.016, and both tolerances are 0.01."}}},
    {0},
};
