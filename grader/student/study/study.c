#include "student/study/study.h"

#include "base/memory.h"
#include "base/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NUMBERS_TO_DRAW = 6000, /* of each run */
    COARSE_STEP_COUNT = 4,
};

/* A program that fails after printing a number this large has met an overflow. */
static const double NEAR_OVERFLOW = 1e30;

/* The common times must cover this share of each run. */
static const double LEAST_COVER = 2.0 / 3.0;

/* What is needed while the rows of one run are being read. */
typedef struct {
    const StudyPlan *plan;
    Study *study;
    Level *level;
} Reading;

const Level *study_finest(const Study *study)
{
    return &study->levels[study->level_count - 1];
}

double level_size(const Level *level, size_t column)
{
    return fmax(fabs(level->columns[column].low), fabs(level->columns[column].high));
}

bool starts_at_zero(const Study *study, size_t column)
{
    const Figures *finest = &study_finest(study)->columns[column];
    return fabs(finest->start) <= 1e-3 * fabs(finest->departure);
}

double level_drift(const Study *study, const Level *level, size_t column)
{
    const Figures *figures = &level->columns[column];
    return figures->departure / (starts_at_zero(study, column) ? 1.0 : fabs(figures->start));
}

static bool mark_columns(const StudyPlan *plan, Study *study, Error *error)
{
    for (size_t i = 1; plan->lab_ignored && i < study->names.count; i++) {
        study->columns[i].ignored = list_contains(plan->lab_ignored, study->names.items[i]);
        study->columns[i].conserved =
            plan->conserved.count == 0 && list_contains(plan->lab_conserved, study->names.items[i]);
    }
    size_t column = 0;
    for (size_t i = 0; i < plan->ignored.count; i++) {
        if (!column_find(&study->names, plan->ignored.items[i], &column, error)) {
            return false;
        }
        study->columns[column].ignored = true;
    }
    for (size_t i = 0; i < plan->conserved.count; i++) {
        if (!column_find(&study->names, plan->conserved.items[i], &column, error)) {
            return false;
        }
        study->columns[column].conserved = true;
    }
    for (column = 1; column < study->names.count; column++) {
        if (!study->columns[column].ignored) {
            return true;
        }
    }
    return FAILURE(error, "there is no column to compare. The first column is the time, so at "
                          "least one more is needed.");
}

static bool take_first_row(const Rows *rows, Reading *reading, Error *error)
{
    Study *study = reading->study;
    const size_t width = rows->names.count;
    if (study->names.count == 0) {
        list_add_all(&study->names, &rows->names);
        study->columns = allocate(width, sizeof(Column));
        if (!mark_columns(reading->plan, study, error)) {
            return false;
        }
    }
    if (width != study->names.count) {
        return FAILURE(error, "the run has %zu columns, but the first run had %zu.", width,
                       study->names.count);
    }
    Level *level = reading->level;
    level->first_time = level->last_time = rows->latest[0];
    level->columns = allocate(width, sizeof(Figures));
    for (size_t column = 0; column < width; column++) {
        const double start = rows->latest[column];
        level->columns[column] = (Figures){start, start, start, .difference = NAN};
    }
    return true;
}

static bool take_value(const Rows *rows, size_t column, Reading *reading, Error *error)
{
    const double value = rows->latest[column];
    Level *level = reading->level;
    Column *about = &reading->study->columns[column];
    if (!isfinite(value) && (column == 0 || about->conserved || !about->ignored)) {
        level->overflowed = true;
        return FAILURE(error, "the simulator printed %s in %s at time %g.",
                       isnan(value) ? "NaN" : "infinity", rows->names.items[column],
                       rows->latest[0]);
    }
    Figures *figures = &level->columns[column];
    figures->low = fmin(figures->low, value);
    figures->high = fmax(figures->high, value);
    if (fabs(value - figures->start) > fabs(figures->departure)) {
        figures->departure = value - figures->start;
    }
    about->digits = rows->digits[column] > about->digits ? rows->digits[column] : about->digits;
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    level->fingerprint = 31 * level->fingerprint + (about->ignored ? 0 : bits ^ (bits >> 32));
    return true;
}

static bool take_row(const Rows *rows, void *context, Error *error)
{
    Reading *reading = context;
    Level *level = reading->level;
    if (rows->count == 1 && !take_first_row(rows, reading, error)) {
        return false;
    }
    if (rows->latest[0] < level->last_time) {
        return FAILURE(error,
                       "the first column must be the time, but it goes back from %g to %g in row "
                       "%zu.",
                       level->last_time, rows->latest[0], rows->count);
    }
    for (size_t column = 0; column < rows->names.count; column++) {
        if (!take_value(rows, column, reading, error)) {
            return false;
        }
    }
    level->last_time = rows->latest[0];
    level->rows = rows->count;
    sample_add(&level->sample, rows);
    return common_times_add(&reading->study->times, rows, error);
}

static bool came_near_overflow(const Study *study, const Level *level)
{
    for (size_t column = 1; level->columns && column < study->names.count; column++) {
        const double size = level_size(level, column);
        if (size > NEAR_OVERFLOW && size > 1e20 * fabs(level->columns[column].start)) {
            return true;
        }
    }
    return false;
}

/* False if the run did not end well. If it overflowed, the next run has none to be compared with.
 */
static bool run_level(const StudyPlan *plan, Study *study, Level *level, double seconds,
                      Error *error)
{
    char step[32];
    snprintf(step, sizeof step, "%.15g", level->step);
    if (strtod(step, NULL) != level->step) {
        snprintf(step, sizeof step, "%.17g", level->step);
    }
    Reading reading = {plan, study, level};
    Rows rows = {.take = take_row, .context = &reading};
    level->sample.most_numbers = NUMBERS_TO_DRAW;
    common_times_begin(&study->times, level->step);
    const bool ok = plan->simulate(plan->simulator, step, seconds, &rows, error);
    if (ok) {
        common_times_end(&study->times);
        for (size_t column = 0; study->times.comparing && column < study->names.count; column++) {
            level->columns[column].difference = study->times.differences[column];
        }
    } else {
        error_format(error, "with the step %s, %s", step, error->message);
        level->overflowed |= came_near_overflow(study, level);
        common_times_free(&study->times);
    }
    if (rows.skipped > study->skipped) {
        study->skipped = rows.skipped;
        text_truncate(&study->first_skipped, 0);
        text_add(&study->first_skipped, text_string(&rows.first_skipped));
    }
    rows_free(&rows);
    return ok;
}

static bool covers(const Level *level, double time)
{
    return time - level->first_time >= LEAST_COVER * (level->last_time - level->first_time);
}

/* `offered` is how many times of the run before could have been shared. */
static bool check_common_times(const Study *study, const Level *before, const Level *level,
                               size_t offered, Error *error)
{
    if (!covers(before, level->last_time) || !covers(level, before->last_time)) {
        return FAILURE(
            error,
            "the run with the step %g ends at time %g, but the one with %g ends at %g. "
            "Every run must end at the same time. Check that a shorter step takes more steps, "
            "that the last step is printed, and that the time is the first column.",
            before->step, before->last_time, level->step, level->last_time);
    }
    const size_t shared = study->times.count;
    const size_t most = offered < level->rows ? offered : level->rows;
    if (shared == 0 || 2 * shared < most || !covers(level, common_times_last(&study->times))) {
        return FAILURE(
            error,
            "the runs with the steps %g and %g have rows at the same time in only %zu of %zu "
            "cases, which is too few to compare them. Check these:\n"
            "- The time is printed with all its digits, and is worked out as i * h in a double.\n"
            "- The rows are those of every step, or of the steps 0, k, 2k and so on.\n"
            "- Each step has exactly the given length, and STEP divides the end time.",
            before->step, level->step, shared, before->rows);
    }
    return true;
}

/* Stops early if the rows double with each run, and the finest run would exceed their limit. */
static bool check_growth(const Level *level, size_t runs_left, Error *error)
{
    const double finest_rows = ldexp((double)level->rows - 1.0, (int)runs_left);
    if (level->rows + 2 >= 2 * level[-1].rows && finest_rows > MOST_ROWS_IN_A_RUN) {
        return FAILURE(error,
                       "the finest run would print about %.0f rows, but the limit is %d. Use fewer "
                       "LEVELS or a larger STEP, or print fewer rows.",
                       finest_rows, MOST_ROWS_IN_A_RUN);
    }
    return true;
}

bool study_run(const StudyPlan *plan, Study *study, Error *error)
{
    *study = (Study){.level_count = plan->level_count};
    double seconds = plan->seconds;
    for (size_t i = 0; i < plan->level_count; i++) {
        Level *level = &study->levels[i];
        level->step = ldexp(plan->step, -(int)i);
        const size_t offered = study->times.count;
        const double began = clock_seconds();
        const bool ok = run_level(plan, study, level, seconds, error);
        seconds = plan->seconds + 4.0 * (clock_seconds() - began);
        if (!ok && !level->overflowed) {
            return false;
        }
        if (!ok && i + 1 == plan->level_count) {
            return FAILURE(error,
                           "%s\nThat was the shortest step tried. Either the method is unstable "
                           "even there, so try a smaller STEP, or the simulator has a fault such "
                           "as 0/0.",
                           error->message);
        }
        if (!ok || i == 0 || level[-1].overflowed) {
            continue;
        }
        if (!check_common_times(study, level - 1, level, offered, error) ||
            !check_growth(level, plan->level_count - 1 - i, error)) {
            return false;
        }
    }
    study->common_count = study->times.count;
    study->common_end = common_times_last(&study->times);
    return true;
}

const Level *study_try_coarse_step(const StudyPlan *plan, Study *study)
{
    const Level *first = &study->levels[0];
    Level *coarse = &study->levels[study->level_count];
    coarse->step = first->step;
    while (2.0 * coarse->step * COARSE_STEP_COUNT <= first->last_time - first->first_time) {
        coarse->step *= 2.0;
    }
    Error unusable;
    const bool compared = run_level(plan, study, coarse, plan->seconds, &unusable) &&
                          common_times_last(&study->times) > first->first_time;
    return compared ? coarse : NULL;
}

void study_free(Study *study)
{
    for (size_t i = 0; i < COUNT_OF(study->levels); i++) {
        free(study->levels[i].columns);
        sample_free(&study->levels[i].sample);
    }
    free(study->columns);
    list_free(&study->names);
    text_free(&study->first_skipped);
    common_times_free(&study->times);
}
