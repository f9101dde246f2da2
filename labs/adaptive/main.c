/* Solves one of three problems with adaptive steps, and prints the steps or the trials as CSV. */
#include "adaptive.h"
#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const long MOST_TRIALS = 1000000;
static const double MOON_SHARE = 0.012277471; /* the Moon's part of the total mass */

typedef struct {
    const char *name;
    const char *columns;
    AdaptiveSystem system;
    AdaptiveVector start;
    double end;
} Problem;

/* The run. It is global because a stepper has no context of its own. */
static struct {
    Problem problem;
    AdaptiveSolver solver;
    AdaptiveStepper method;
    double wn;
    double zeta;
    bool by_trial;
    double last_step;
    long trials;
} run = {.wn = 4.0, .zeta = 0.05};

static AdaptiveVector oscillator(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t;
    return (AdaptiveVector){{y.at[1], -run.wn * (2.0 * run.zeta * y.at[1] + run.wn * y.at[0])}};
}

/* A probe between Earth and Moon, in the frame that turns with them. */
static AdaptiveVector arenstorf(const void *context, double t, AdaptiveVector state)
{
    (void)context, (void)t;
    const double x = state.at[0], y = state.at[1], vx = state.at[2], vy = state.at[3];
    const double from_earth = x + MOON_SHARE, from_moon = from_earth - 1.0;
    const double earth = (1.0 - MOON_SHARE) / pow(hypot(from_earth, y), 3.0);
    const double moon = MOON_SHARE / pow(hypot(from_moon, y), 3.0);
    return (AdaptiveVector){{vx, vy, x + 2.0 * vy - earth * from_earth - moon * from_moon,
                             y - 2.0 * vx - (earth + moon) * y}};
}

/* The solution 1 / (1 - t) ends at t = 1. */
static AdaptiveVector blowup(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t;
    return (AdaptiveVector){{y.at[0] * y.at[0]}};
}

static const Problem PROBLEMS[] = {
    {"oscillator", "t,h,q,v", {oscillator, NULL, 2}, {{1.0, 0.0}}, 12.0},
    {"arenstorf",
     "t,h,x,y,vx,vy",
     {arenstorf, NULL, 4},
     {{0.994, 0.0, 0.0, -2.00158510637908252}},
     17.0652165601579626},
    {"blowup", "t,h,y", {blowup, NULL, 1}, {{1.0}}, 2.0},
};

static AdaptiveTrial watched_step(const AdaptiveSystem *system, double t, AdaptiveVector y,
                                  double h)
{
    if (++run.trials > MOST_TRIALS) {
        driver_refuse("gave up at t=%g s, after %ld trials", t, MOST_TRIALS);
    }
    const AdaptiveTrial trial = run.method(system, t, y, h);
    run.last_step = h;
    if (run.by_trial) {
        const double norm = adaptive_norm(&run.solver.tolerance, system->size, y, trial);
        DRIVER_ROW(t, h, trial.value.at[0], trial.error.at[0], norm, adaptive_factor(norm, 4));
    }
    return trial;
}

static void print_step(const void *context, double t, AdaptiveVector y)
{
    (void)context;
    if (!run.by_trial) {
        const double row[] = {t, run.last_step, y.at[0], y.at[1], y.at[2], y.at[3]};
        driver_row(row, 2 + (size_t)run.problem.system.size);
    }
}

static void read_run(int argc, char *const *argv)
{
    AdaptiveSolver *solver = &run.solver;
    *solver = (AdaptiveSolver){.stepper = watched_step,
                               .order = 4,
                               .tolerance.rtol = 1e-6,
                               .first_step = 0.1,
                               .min_step = 1e-8,
                               .max_step = 0.2,
                               .observer = print_step};
    const char *problem = "oscillator", *method = "doubling", *rows = "steps";
    double atol = 1e-9, end = PROBLEMS[0].end;
    bool end_given = false, first_given = false;
    const Parameter parameters[] = {
        {"problem", "the equation", .word = &problem, .choices = "oscillator|arenstorf|blowup"},
        {"method", "the stepper", .word = &method, .choices = "doubling|dopri"},
        {"rows", "accepted steps, or every trial with its first component", .word = &rows,
         .choices = "steps|trials"},
        {"rtol", "relative tolerance", .number = &solver->tolerance.rtol, .range = NOT_NEGATIVE},
        {"atol", "absolute tolerance of every component", .number = &atol, .range = POSITIVE},
        {"h", "first step, s", .number = &solver->first_step, .range = POSITIVE,
         .given = &first_given},
        {"hmin", "shortest step, s", .number = &solver->min_step, .range = POSITIVE},
        {"hmax", "longest step, s", .number = &solver->max_step, .range = POSITIVE},
        {"T", "end time, s; one period for arenstorf and 2 for blowup, unless named",
         .number = &end, .range = NOT_NEGATIVE, .given = &end_given},
        {"wn", "the oscillator's natural frequency, rad/s", .number = &run.wn, .range = POSITIVE},
        {"zeta", "its damping ratio", .number = &run.zeta, .range = NOT_NEGATIVE},
        {0},
    };
    driver_start(argc, argv, parameters);

    if (!first_given) {
        solver->first_step = fmin(fmax(solver->first_step, solver->min_step), solver->max_step);
    }
    if (solver->first_step < solver->min_step || solver->first_step > solver->max_step) {
        driver_refuse("the steps must keep hmin <= h <= hmax, but are %g, %g and %g",
                      solver->min_step, solver->first_step, solver->max_step);
    }
    for (size_t i = 0; i < sizeof PROBLEMS / sizeof *PROBLEMS; i++) {
        if (strcmp(problem, PROBLEMS[i].name) == 0) {
            run.problem = PROBLEMS[i];
        }
    }
    run.problem.end = end_given ? end : run.problem.end;
    solver->tolerance.atol = (AdaptiveVector){{atol, atol, atol, atol}};
    run.method = strcmp(method, "dopri") == 0 ? adaptive_dopri : adaptive_doubling;
    run.by_trial = strcmp(rows, "trials") == 0;
}

int main(int argc, char **argv)
{
    read_run(argc, argv);
    const Problem *problem = &run.problem;
    driver_header(run.by_trial ? "t,h,value,error,norm,factor" : problem->columns);
    print_step(NULL, 0.0, problem->start);
    const AdaptiveResult result =
        adaptive_solve(&run.solver, &problem->system, 0.0, problem->start, problem->end);

    const int status = driver_finish();
    fprintf(stderr, "%d accepted, %d rejected\n", result.accepted, result.rejected);
    if (result.status != ADAPTIVE_DONE) {
        driver_refuse("step underflow at t=%.10g s: the tolerance needs a step below hmin=%g s",
                      result.t, run.solver.min_step);
    }
    return status;
}
