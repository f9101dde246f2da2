#include "judge/motion_runs.h"

#include "judge/case_run.h"
#include "judge/cases.h"
#include "judge/compare.h"
#include "judge/current.h"
#include "judge/label.h"
#include "measure/runge_kutta.h"

#include <string.h>

static size_t width_of(const Motion *motion)
{
    if (label_count(motion->labels) > MOTION_MAX_WIDTH) {
        current_fault("a motion has more labels than MOTION_MAX_WIDTH");
    }
    return (size_t)label_count(motion->labels);
}

static size_t rows_of(const Runs *runs)
{
    return (size_t)runs->steps * (((size_t)1 << runs->levels) - 1) + (size_t)runs->levels;
}

Motion solved_finely(Motion motion, AnySlope true_slope, int steps)
{
    const size_t width = width_of(&motion);
    const double h = motion.duration / steps;
    if (motion_only_recorded()) {
        return motion;
    }
    double *state = case_run_allocate(((size_t)steps + 1) * width);
    motion.true_slope = true_slope;
    motion.fine_run = (Table){(size_t)steps + 1, width, state};
    memcpy(state, motion.initial, width * sizeof(double));
    for (int step = 0; step < steps; step++) {
        state = memcpy(state + width, state, width * sizeof(double));
        runge_kutta_step(true_slope, motion.problem, step * h, h, state, width);
    }
    return motion;
}

bool motion_known(const Motion *motion, double t, double *state)
{
    if (motion->true_slope) {
        const Table *run = &motion->fine_run;
        const size_t row = (size_t)lround(t / motion_time(motion, run, 1));
        const double nearest = motion_time(motion, run, row);
        memcpy(state, table_row(run, row), run->columns * sizeof(double));
        runge_kutta_step(motion->true_slope, motion->problem, nearest, t - nearest, state,
                         run->columns);
    } else if (motion->exact) {
        motion->exact(motion->problem, t, state);
    }
    return motion->true_slope || motion->exact;
}

static void require_finite(const Motion *motion, double t, const double *state, size_t width)
{
    for (size_t i = 0; i < width && case_running()->result->status != CHECK_FAIL; i++) {
        if (!isfinite(state[i])) {
            double exact[MOTION_MAX_WIDTH] = {0};
            const bool known = motion_known(motion, t, exact);
            const Label label = {.text = motion->labels, .index = (int)i};
            Finding finding = error_finding(label, state[i], known ? exact[i] : NAN, NAN, 1);
            case_run_find(&finding);
        }
    }
}

void motion_where(const Motion *motion, int step, int steps)
{
    const CaseInput time = {.label.text = "time (s)", .value = motion->duration * step / steps};
    case_run_needed()->place = (RunPlace){time, step, steps};
}

static void step_along(const Motion *motion, int steps, double *state)
{
    const size_t width = width_of(motion);
    const double h = motion->duration / steps;
    if (motion->initial) {
        memcpy(state, motion->initial, width * sizeof(double));
    } else {
        motion->exact(motion->problem, 0.0, state);
    }
    for (int step = 0; step < steps; step++) {
        state = memcpy(state + width, state, width * sizeof(double));
        motion_where(motion, step + 1, steps);
        if (motion->step) {
            motion->step(motion->problem, step * h, h, state);
        } else {
            runge_kutta_step(motion->slope, motion->problem, step * h, h, state, width);
        }
        require_finite(motion, (step + 1) * h, state, width);
    }
    where(NULL, 0.0);
}

static Table step_runs(const Runs *runs)
{
    const size_t width = width_of(runs->motion);
    double *values = case_run_allocate(rows_of(runs) * width);
    for (int level = 0; level < runs->levels; level++) {
        const size_t earlier = rows_of(&(Runs){runs->motion, runs->steps, level});
        step_along(runs->motion, runs->steps << level, values + earlier * width);
    }
    return (Table){rows_of(runs), width, values};
}

static void simulate_runs(const void *setup)
{
    const Runs *runs = setup;
    for (int level = 0; level < runs->levels; level++) {
        runs->motion->simulate(runs->motion->problem, runs->steps << level);
    }
}

Table motion_runs(const Runs *runs)
{
    if (case_running()) {
        return step_runs(runs);
    }
    current_check()->stepping = (Stepping){(size_t)runs->steps, runs->motion->duration};
    const Table states = observe(simulate_runs, runs, rows_of(runs), width_of(runs->motion));
    current_check()->stepping = (Stepping){0};
    return states;
}

Table motion_runs_aside(const Runs *runs)
{
    return case_running()
               ? step_runs(runs)
               : observe_aside(simulate_runs, runs, rows_of(runs), width_of(runs->motion));
}

bool motion_only_recorded(void)
{
    return case_running() && !case_running()->playback;
}

double motion_time(const Motion *motion, const Table *states, size_t row)
{
    return motion->duration * (double)row / (double)(states->rows - 1);
}

double motion_distance(const Motion *motion, const Table *states, size_t row, double *exact)
{
    const double *state = table_row(states, row);
    motion_known(motion, motion_time(motion, states, row), exact);
    return motion->distance ? motion->distance(motion->problem, state, exact)
                            : scaled_distance(state, exact, motion->scale, states->columns);
}

double motion_largest_distance(const Motion *motion, const Table *states)
{
    double error = 0.0;
    for (size_t row = 0; row < states->rows && !motion_only_recorded(); row++) {
        double exact[MOTION_MAX_WIDTH] = {0};
        error = worse(error, motion_distance(motion, states, row, exact));
    }
    return error;
}
