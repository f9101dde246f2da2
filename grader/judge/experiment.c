#include "judge/experiment.h"

#include "base/memory.h"
#include "judge/case_run.h"
#include "judge/current.h"
#include "judge/wording.h"
#include "measure/random.h"
#include "sandbox/trial.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    GradingRun *grading;
    CheckResult *check;
    Random random;
    Observation *observations; /* they own the numbers of the check's tables */
    size_t observation_count;
} Current;

static Current current;

void current_end(CheckStatus status)
{
    current.check->status = status;
    ck_abort_msg("%s", current.check->check->name);
    abort();
}

void current_open(GradingRun *grading, CheckResult *check)
{
    current_close();
    current = (Current){
        .grading = grading,
        .check = check,
        .random = random_stream(grading->result->seed, check->check->name),
    };
}

void current_close(void)
{
    for (size_t i = 0; i < current.observation_count; i++) {
        observation_free(&current.observations[i]);
    }
    free(current.observations);
    case_run_close();
    case_list_free();
    current = (Current){0};
}

const GradingRun *current_grading(void)
{
    return current.grading;
}

CheckResult *current_check(void)
{
    return current.check;
}

void current_fault(const char *cause)
{
    error_format(&current.grading->fault, "in the check %s, %s", current.check->check->name, cause);
    current.grading->faulted = true;
    current_end(CHECK_SKIP);
}

double draw(double low, double high)
{
    if (case_running() && case_running()->playback) {
        current_fault("an experiment draws a number, which only .cases may do");
    }
    return current.check->check->cases ? random_short(&current.random, low, high)
                                       : random_between(&current.random, low, high);
}

double draw_signed(double low, double high)
{
    const double size = draw(low, high);
    return random_index(&current.random, 2) ? size : -size;
}

int draw_integer(int low, int high)
{
    return low + (int)random_index(&current.random, (size_t)(high - low) + 1);
}

const Observation *current_attempt(Experiment experiment, const void *setup)
{
    current.observations =
        grow_by_one(current.observations, current.observation_count, sizeof(Observation));
    Observation *seen = &current.observations[current.observation_count++];
    const Trial trial = {current.grading->library, experiment, setup, current.grading->explain};
    Error error;
    if (!current.check->check->cases) {
        simlab_case_reached(); /* a check without cases cannot say which call failed */
    }
    if (!trial_run(&trial, seen, &error)) {
        current_fault(error.message);
    }
    return seen;
}

void current_keep_output(const Observation *seen, bool failed)
{
    Text *output = &current.grading->result->output;
    if (current.grading->explain && failed && seen->output.length > 0) {
        text_truncate(output, 0);
    }
    if (output->length == 0) {
        text_add(output, text_string(&seen->output));
    }
}

void current_hung(void)
{
    current.grading->hung = current.check;
}

void current_skip_if_hung(void)
{
    if (current.grading->hung) {
        text_format(&current.check->message, "fix %s first", current.grading->hung->check->name);
        current_end(CHECK_SKIP);
    }
}

static Observation attempt(Experiment experiment, const void *setup, size_t rows, size_t columns)
{
    if (columns == 0) {
        current_fault("a table has no columns");
    }
    Observation seen = *current_attempt(experiment, setup);
    const bool shaped = rows == ANY_ROWS ? seen.count > 0 && seen.count % columns == 0
                                         : seen.count == rows * columns;
    if (seen.ending == ENDING_FINISHED && !shaped) {
        seen.ending = ENDING_GARBLED;
    }
    return seen;
}

Table observe(Experiment experiment, const void *setup, size_t rows, size_t columns)
{
    CheckResult *check = current.check;
    current_skip_if_hung();
    const Observation seen = attempt(experiment, setup, rows, columns);
    current_keep_output(&seen, seen.ending != ENDING_FINISHED);
    if (seen.ending == ENDING_TIMEOUT) {
        current_hung();
    }
    if (seen.ending != ENDING_FINISHED) {
        check->ending = seen.ending;
        check->good_rows = seen.finite_count / columns;
        check->measurement = (Measurement){.value = NAN, .low = -HUGE_VAL, .high = HUGE_VAL};
        check->margin = 0.0;
        word_mishap(check, seen.name);
        if (seen.ending == ENDING_GARBLED) {
            text_format(&check->message, " RECORD sent %zu numbers, for ", seen.count);
            text_format(&check->message, rows == ANY_ROWS ? "rows" : "%zu rows", rows);
            text_format(&check->message, " of %zu.", columns);
        }
        current_end(CHECK_FAIL);
    }
    return (Table){seen.count / columns, columns, seen.values};
}

Table observe_aside(Experiment experiment, const void *setup, size_t rows, size_t columns)
{
    const Observation seen = attempt(experiment, setup, rows, columns);
    const size_t usable = seen.ending == ENDING_FINISHED ? seen.count / columns : 0;
    return (Table){usable, columns, seen.values};
}

void current_require(Measurement measurement, bool holds, double margin)
{
    if (case_running()) {
        const bool two_ends = isfinite(measurement.low) && isfinite(measurement.high);
        const double limit = isfinite(measurement.low) ? measurement.low : measurement.high;
        case_run_find(&(Finding){.got = measurement.value,
                                 .expected = two_ends ? (limit + measurement.high) / 2.0 : limit,
                                 .measurement = measurement,
                                 .holds = holds,
                                 .margin = margin});
        return;
    }
    CheckResult *check = current.check;
    if (!holds || check->found.length == 0) {
        check->measurement = measurement;
        word_measurement(check);
    }
    check->margin = fmin(check->margin, isnan(margin) ? 0.0 : margin);
    if (!holds) {
        text_add(&check->message, check->check->meaning);
        current_end(CHECK_FAIL);
    }
}

static Measurement measurement_of(const char *quantity, double value, double low, double high)
{
    Measurement measurement = {.value = value, .low = low, .high = high};
    snprintf(measurement.quantity, sizeof measurement.quantity, "%s", quantity);
    return measurement;
}

/* large / small if both are positive. Otherwise infinity if small <= large, and 0 if not. */
static double ratio(double small, double large)
{
    return small > 0.0 && large > 0.0 ? large / small : small <= large ? HUGE_VAL : 0.0;
}

void require_below(const char *quantity, double measured, double limit)
{
    current_require(measurement_of(quantity, measured, -HUGE_VAL, limit), measured < limit,
                    ratio(measured, limit));
}

void require_above(const char *quantity, double measured, double limit)
{
    current_require(measurement_of(quantity, measured, limit, HUGE_VAL), measured > limit,
                    ratio(limit, measured));
}

void require_between(const char *quantity, double measured, double low, double high)
{
    current_require(measurement_of(quantity, measured, low, high),
                    measured >= low && measured <= high,
                    ratio(fabs(measured - (low + high) / 2.0), (high - low) / 2.0));
}

void require_at_most(const char *quantity, double count, int most)
{
    Measurement measurement = measurement_of(quantity, count, -HUGE_VAL, most);
    measurement.is_count = true;
    current_require(measurement, count <= most, ratio(count, most + 0.5));
}

bool explaining(void)
{
    return case_running() ? case_running()->explain : current.grading->explain;
}

void note(const char *name, double value, const char *unit)
{
    if (explaining()) {
        evidence_add_note(&current.check->evidence, name, value, unit);
    }
}

void show(ExhibitStyle style)
{
    if (explaining()) {
        evidence_add_exhibit(&current.check->evidence, &style);
    }
}

void show_row(const double *values, size_t count)
{
    if (explaining()) {
        evidence_add_row(&current.check->evidence, values, count);
    }
}
