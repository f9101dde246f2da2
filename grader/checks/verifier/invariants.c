/* The invariants stage: the epidemic's formulas, and the drift of real and rigged runs. */
#include "bench.h"

#include <float.h>

typedef struct {
    Epidemic epidemic;
    State state;
} Census;

/* Multiplies both rates by `pace`, and each of S, I and R by its own factor. */
static Census scaled(Census census, double pace, double s, double i, double r)
{
    const double *y = census.state.y;
    census.epidemic.infection_rate *= pace;
    census.epidemic.recovery_rate *= pace;
    census.state = (State){{s * y[SUSCEPTIBLE], i * y[INFECTED], r * y[RECOVERED], NAN}};
    return census;
}

/* The people do not add up to the population, except where the numbers are round. */
static void censuses(void)
{
    Census usual = {.epidemic = draw_epidemic(), .state.y[3] = 1e3};
    const double people = usual.epidemic.population;
    for (int part = SUSCEPTIBLE; part <= RECOVERED; part++) {
        usual.state.y[part] = draw(0.5 * people / (1 + part), 0.7 * people / (1 + part));
    }
    CASE("an ordinary epidemic", usual);
    CASE("an epidemic with round numbers", (Census){{0.3, 0.1, 1000.0}, {{990.0, 10.0, 0.0}}});
    CASE("an epidemic with equal rates", (Census){{0.5, 0.5, 1.0}, {{1.0, 0.25, 0.5}}});
    CASE("an epidemic that dies out", usual)->epidemic.infection_rate /= 10.0;
    CASE("a state with nobody ill", scaled(usual, 1.0, 1.0, 0.0, 0.0));
    CASE("a state with a negative S", scaled(usual, 1.0, -1.0, 1.0, 1.0));
    CASE("a state with a negative I", scaled(usual, 1.0, 1.0, -1.0, 1.0));
    CASE("a state with a negative R", scaled(usual, 1.0, 1.0, 1.0, -1.0));
    CASE("a state that is all negative", scaled(usual, 1.0, -1.0, -1.0, -1.0));
    CASE("a state with more people than N", scaled(usual, 1.0, 3.0, 5.0, 7.0));
    EXTREME_CASE("a huge and slow epidemic", scaled(usual, 1e-15, 1e6, 1e6, 1e6))
        ->epidemic.population *= 1e6;
    EXTREME_CASE("a tiny and fast epidemic", scaled(usual, 1e9, 1e-20, 1e-20, 1e-20))
        ->epidemic.population *= 1e-20;
    EXTREME_CASE("an epidemic that hardly spreads",
                 (Census){{8e-10, 1.0, 10.0}, {{9.0, 1.0, 7.0}}});
    EXTREME_CASE("a state with a tiny I", scaled(usual, 1.0, 1.0, 1e-20, 1.0));
    EXTREME_CASE("a state with a tiny S", scaled(usual, 1.0, 1e-20, 1.0, 1.0));
    EXTREME_CASE("a state with a tiny negative S", scaled(usual, 1.0, -1e-20, 1.0, 1.0));
    EXTREME_CASE("a tiny S and R, with a huge beta", scaled(usual, 1.0, 1e-15, 1.0, 1e-15))
        ->epidemic.infection_rate *= 1e15;
    EXTREME_CASE("a state with S just below N", (Census){{0.3, 0.1, 1e10}, {{1e10 - 5.0, 5.0}}});
}

/* The header allows this state for the slope, but not for the invariant. */
static void slope_censuses(void)
{
    censuses();
    CASE("a state with nobody susceptible", (Census){{1.3, 0.6, 900.0}, {{0.0, 250.0, 400.0}}});
}

static Census *given_census(Census *census)
{
    given(EPIDEMIC_LABELS, &census->epidemic);
    given("S|I|R", census->state.y);
    return census;
}

static void sir_slope(void *each)
{
    const Census *census = given_census(each);
    const Epidemic *epidemic = &census->epidemic;
    const double *y = census->state.y;
    const State yours = YOURS(verifier_sir_slope, *epidemic, census->state);
    const double in =
        epidemic->infection_rate * y[SUSCEPTIBLE] * y[INFECTED] / epidemic->population;
    const double out = epidemic->recovery_rate * y[INFECTED];
    /* With nobody ill every term is zero, and DBL_MIN demands that the slopes are zero too. */
    const double terms = fabs(in) + fabs(out) + DBL_MIN;
    compare("slope of S (people/s)", yours.y[SUSCEPTIBLE], -in, terms + fabs(in));
    compare("slope of I (people/s)", yours.y[INFECTED], in - out, terms + fabs(in - out));
    compare("slope of R (people/s)", yours.y[RECOVERED], out, terms + fabs(out));
}

static void sir_invariant(void *each)
{
    const Census *census = given_census(each);
    const Epidemic *epidemic = &census->epidemic;
    const double *y = census->state.y;
    const double yours = YOURS(verifier_sir_invariant, *epidemic, census->state);
    const double contacts = epidemic->infection_rate * y[RECOVERED] / epidemic->population;
    const double known =
        contacts / epidemic->recovery_rate + log(y[SUSCEPTIBLE] / epidemic->population);
    compare("invariant", yours, known, fabs(known) + 1.0);
}

/* Euler makes the invariant rise. In a run from time 0, it starts exactly on its level. */
static void drift_runs(void)
{
    every_run();
    CASE("an invariant that falls", RUN(.plants = {{1, WHIRL_Y, -0.4}}));
    CASE("a negative invariant", RUN(.solver = EULER, .level = -2.5));
    CASE("an invariant that changes sign", RUN(.solver = EULER, .level = -0.1, .scale = 0.05));
    CASE("an invariant that starts at zero", RUN(.times = {0.0, 2.0}))->level = 0.0;
    CASE("an invariant smaller than the scale", RUN(.level = 0.5, .scale = 2.5));
    CASE("a scale of zero", RUN(.size = 2, .level = 0.3))->scale = 0.0;
    CASE("a run that reaches infinity", RUN(.plants = {{2, WHIRL_X, INFINITY}}));
    EXTREME_CASE("a tiny invariant and a scale of zero", RUN(.unit = 1e-20))->scale = 0.0;
    EXTREME_CASE("a tiny scale", RUN(.solver = EULER, .times = {0.0, 2.0}, .scale = 1e-20))->level =
        0.0;
}

static State step_change(const Run *run, const Step *step)
{
    const double initial = whirl_invariant(run->problem.context, run->problem.start);
    return (State){{whirl_invariant(run->problem.context, step->ends[1]) - initial}};
}

static void drift(void *each)
{
    Run *run = each;
    given_integer("steps", &run->steps);
    const Problem *problem = given_run(run, "solver");
    given("scale", &run->scale);
    const double initial = whirl_invariant(problem->context, problem->start);
    note("the invariant at the start", initial, "");
    const double yours = YOURS(verifier_drift, problem, SOLVERS[run->solver], run->steps,
                               whirl_invariant, run->scale);
    const double change = largest_over(run, step_change, "size of the invariant's change");
    const double known = change / worse(fabs(initial), run->scale);
    compare("drift", yours, known, known + 1.0);
}

#define DECAY_ONLY "problem=sir solver=euler steps=1 T=4 gamma=0.5 people="
#define HALVING "Nobody can be infected, so each of the four steps halves I."

const LabCheck invariants_checks[] = {
    {CHECK_WITHIN("sir-slope", slope_censuses, sir_slope, TOOL_TOLERANCE),
     .functions = "verifier_sir_slope",
     .meaning = "The three slopes must follow the SIR model, for any state.",
     .method = "Your slopes of S, I and R are compared with the formulas. In most cases the people "
               "do not add up to N, and in some cases one of S, I and R is negative or tiny.",
     .tryouts = {{DECAY_ONLY "0,160,0", "I", 10.0, 1e-9, HALVING},
                 {DECAY_ONLY "0,-160,0", "I", -10.0, 1e-9, HALVING}}},
    {CHECK_WITHIN("sir-invariant", censuses, sir_invariant, TOOL_TOLERANCE),
     .functions = "verifier_sir_invariant",
     .meaning = "The invariant must be ln(S / N) + (beta / gamma) R / N.",
     .method = "Your value is compared with the formula, since a wrong formula can be constant "
               "too. Where R is zero, only the logarithm is left.",
     .tryouts = {{"problem=sir gamma=0.5 people=500,0,250", "invariant", 0.8068528194, 1e-9,
                  "Nobody is ill, so the invariant stays at ln 0.5 + 1.5."}}},
    {CHECK_WITHIN("drift", drift_runs, drift, TOOL_TOLERANCE), .functions = "verifier_drift",
     .meaning = "The drift must be the largest change at any node, scaled, or NaN.",
     .method = "The grader makes the same run, and follows an invariant of its own, so your SIR "
               "functions are not used." RUNS_METHOD},
    {0},
};
