#include "scripts.h"

#include "measure/budget.h"

#include <string.h>

enum {
    LOGGED_TRIALS = 32,  /* later ones are only counted */
    MOST_TRIALS = 15000, /* then a solve is stopped */
};

/* A remainder below this fraction of `end` is rounding, which the header lets a solver ignore. */
#define SLIVER 1e-14

/* What happened in a solve. */
typedef struct {
    Point tried[LOGGED_TRIALS];
    Point observed[LOGGED_TRIALS];
    int trials;
    int observations;
    AdaptiveResult result;
} Log;

/* A solve in progress. It is the context of the system. */
typedef struct {
    const Script *script;
    Log *log;
} Solve;

static void add_point(Point *points, int *count, Point point)
{
    if (*count < LOGGED_TRIALS) {
        points[*count] = point;
    }
    ++*count;
}

static double scripted_norm(const Script *script, int trial)
{
    const int count = script->norm_count;
    return script->norms[trial < count || script->cycles ? trial % count : count - 1];
}

/* Large and small values alternate. This reveals a norm that is taken with the wrong state. */
static AdaptiveVector scripted_value(const Script *script, int trial)
{
    const bool lost = script->blows_up && !isfinite(scripted_norm(script, trial));
    const double factor = (trial + 2.0) * (trial % 2 ? 1 : -4);
    return TIMES(lost ? scripted_norm(script, trial) : factor, script->y);
}

/* Returns a trial that has the scripted norm. If there are several components, the first has no
 * error, and the errors of the others are larger to make up for that. */
static AdaptiveTrial scripted_step(const AdaptiveSystem *system, double t, AdaptiveVector y,
                                   double h)
{
    const Solve *solve = system->context;
    const Script *script = solve->script;
    const int index = solve->log->trials, first = script->size > 1;
    add_point(solve->log->tried, &solve->log->trials, (Point){t, y, h});
    budget_spend();
    const AdaptiveTolerance *tolerance = &script->solver.tolerance;
    const double share =
        scripted_norm(script, index) * sqrt((double)script->size / (script->size - first));
    AdaptiveTrial trial = {.value = scripted_value(script, index)};
    for (int i = first; i < ADAPTIVE_MAX_SIZE; i++) {
        const double larger = worse(fabs(y.at[i]), fabs(trial.value.at[i]));
        trial.error.at[i] = share * (tolerance->rtol * larger + tolerance->atol.at[i]);
    }
    return trial;
}

static void watch(const void *context, double t, AdaptiveVector y)
{
    Log *log = ((const Solve *)context)->log;
    add_point(log->observed, &log->observations, (Point){.t = t, .y = y});
}

static AdaptiveVector standstill(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t, (void)y;
    return (AdaptiveVector){0};
}

static void solve_script(void *argument)
{
    const Solve *solve = argument;
    const Script *script = solve->script;
    const AdaptiveSystem system = {standstill, solve, script->size};
    solve->log->result =
        YOURS(adaptive_solve, &script->solver, &system, script->start, script->y, script->end);
}

/* Follows the header's rules. A tiny last remainder gets a trial only if the student's did. */
static Log known_log(const Script *script, int your_trials)
{
    const AdaptiveSolver *solver = &script->solver;
    Log log = {.result = {.status = ADAPTIVE_DONE, .t = script->start, .y = script->y}};
    AdaptiveResult *run = &log.result;
    for (double wanted = solver->first_step; run->t < script->end && log.trials < MOST_TRIALS;) {
        const double left = script->end - run->t, step = fmin(wanted, left);
        if (left < SLIVER * fabs(script->end) && log.trials == your_trials) {
            break;
        }
        if (wanted < solver->min_step) {
            run->status = ADAPTIVE_UNDERFLOW;
            break;
        }
        const double norm = scripted_norm(script, log.trials);
        add_point(log.tried, &log.trials, (Point){run->t, run->y, step});
        if (norm <= 1.0) {
            run->t = wanted < left ? run->t + wanted : script->end;
            run->y = scripted_value(script, log.trials - 1);
            add_point(log.observed, &run->accepted, (Point){.t = run->t, .y = run->y});
        }
        wanted = fmin(solver->max_step, known_factor(norm, solver->order) * step);
    }
    run->rejected = log.trials - run->accepted;
    log.observations = solver->observer ? run->accepted : 0;
    return log;
}

static double size_of_times(const Script *script)
{
    return fabs(script->start) + fabs(script->end) + script->solver.first_step;
}

static void compare_point(const Script *script, const Point *yours, const Point *known)
{
    compare("t (s)", yours->t, known->t, size_of_times(script));
    compare_array("y", yours->y.at, known->y.at, script->size, known->y.at[0]);
    compare("h (s)", yours->h, known->h, size_of_times(script));
}

static void compare_trials(const Script *script, const Log *yours, const Log *known)
{
    SHOW(PLOT_NONE, "The trials (an empty cell means a norm of NaN)",
         "trial|your t (s)|right t (s)|your h (s)|right h (s)|norm");
    for (int i = 0; i < yours->trials && i < known->trials && i < LOGGED_TRIALS; i++) {
        const Point *got = &yours->tried[i], *right = &known->tried[i];
        SHOW_ROW(i + 1, got->t, right->t, got->h, right->h, scripted_norm(script, i));
        where("trial", i + 1);
        compare_point(script, got, right);
    }
    where(NULL, 0.0);
    if (yours->trials > known->trials) {
        compare_exactly(yours->trials > MOST_TRIALS ? "trial count, when stopped," : "trial count",
                        yours->trials, known->trials);
    }
}

static void compare_endings(const Script *script, const Log *yours, const Log *known)
{
    const AdaptiveResult *got = &yours->result, *right = &known->result;
    compare_choice("status", (int)got->status, (int)right->status, "DONE|UNDERFLOW");
    if (right->t == script->end) {
        compare_exactly("final t (s)", got->t, right->t);
    }
    compare("final t (s)", got->t, right->t, size_of_times(script));
    compare_exactly("trial count", yours->trials, known->trials);
    compare_array("final y", got->y.at, right->y.at, script->size, right->y.at[0]);
    compare_exactly("accepted count", got->accepted, right->accepted);
    compare_exactly("rejected count", got->rejected, right->rejected);
}

void follow_script(void *each)
{
    Script *script = each;
    given("start (s)|end (s)", &script->start);
    given("first_step (s)|min_step (s)|max_step (s)", &script->solver.first_step);
    given_integer("order", &script->solver.order);
    given_integer("size", &script->size);
    given_array("y", script->y.at, script->size);
    given_array("atol", script->solver.tolerance.atol.at, script->size);
    given("rtol", &script->solver.tolerance.rtol);
    if (leading_up()) {
        script->end = script->start;
        script->start -= 1.0;
    }
    /* Unlike give_up_after, a budget keeps the log of a solve that never ends. */
    Log yours = {0};
    (void)AS_YOURS(adaptive_solve, budget_run(solve_script, &(Solve){script, &yours}, MOST_TRIALS));
    READ_BACK(yours);
    const Log known = known_log(script, yours.trials);
    compare_trials(script, &yours, &known);
    compare_endings(script, &yours, &known);
    compare_exactly("observer call count", yours.observations, known.observations);
    for (int i = 0; i < known.observations && i < LOGGED_TRIALS; i++) {
        where("observer call", i + 1);
        compare_point(script, &yours.observed[i], &known.observed[i]);
    }
}

Script draw_script(int size, double unit, double length, const double *norms, size_t count)
{
    const double first = draw(0.11, 0.14) * unit;
    Script script = {.size = size, .y = {{0.7, -1.3, 2.1, -3.4}}, .norm_count = (int)count};
    script.solver = (AdaptiveSolver){
        .stepper = scripted_step,
        .order = 4,
        .tolerance = {.atol = {{1e-4, 2e-4, 3e-4, 4e-4}}, .rtol = draw(1e-3, 2e-3)},
        .first_step = first,
        .min_step = 1.5e-3 * first,
        .max_step = 1.4 * first,
        .observer = watch,
    };
    script.start = draw(0.5, 0.9) * unit;
    script.end = script.start + length * first;
    memcpy(script.norms, norms, count * sizeof *norms);
    return script;
}
