#include "authoring/sweep.h"

#include "authoring/run_gap.h"
#include "base/pool.h"
#include "student/run_driver.h"
#include "student/tryout.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void describe_case(const CheckResult *check, Tally *tally)
{
    const char *function = check->failing->finding.function;
    snprintf(tally->function, sizeof tally->function, "%s", function ? function : "");
    snprintf(tally->why, sizeof tally->why, "%s, needs %s. %s", text_string(&check->found),
             text_string(&check->required), text_string(&check->message));
}

static void count_check(const CheckResult *check, uint64_t seed, Tally *tally)
{
    if (check->status == CHECK_SKIP) {
        return;
    }
    const bool first = tally->passes + tally->failures == 0;
    tally->least_margin = first ? check->margin : fmin(tally->least_margin, check->margin);
    tally->most_margin = first ? check->margin : fmax(tally->most_margin, check->margin);
    if (check->status == CHECK_PASS && tally->passes++ == 0) {
        tally->first_pass = seed;
    }
    if (check->status == CHECK_FAIL && tally->failures++ == 0) {
        tally->first_failure = seed;
        if (check->failing) {
            describe_case(check, tally);
        } else if (check->ending == ENDING_FINISHED) {
            snprintf(tally->why, sizeof tally->why, "%s, needs %s", text_string(&check->found),
                     text_string(&check->required));
        } else {
            snprintf(
                tally->why, sizeof tally->why, "%s%s", text_string(&check->message),
                check->ending == ENDING_GARBLED
                    ? " If the file is right, the counts that the check gives to observe are wrong."
                    : "");
        }
    }
}

static void count_score(const Result *result, Outcome *outcome)
{
    const int score = result_score(result);
    outcome->least_score = score < outcome->least_score ? score : outcome->least_score;
    outcome->most_score = score > outcome->most_score ? score : outcome->most_score;
    for (size_t stage = 0; stage < stage_count(result->suite); stage++) {
        outcome->stage_passes[stage] += stage_passed(result, stage);
    }
}

static bool find_lost_stages(const Sample *sample, const Library *library, JudgeOptions *options,
                             Error *error)
{
    const LabSuite *suite = sample->judge->suite;
    const JudgeOptions first = {.seed = options->seed, .only = sample->suspects};
    Result result;
    const bool ok = judge_library(sample->judge, library, &first, &result, error);
    for (size_t i = 0; i < result.check_count; i++) {
        if (result.checks[i].status == CHECK_FAIL) {
            /* The last stage is lost too: it is either this stage or the whole simulator. */
            options->lost_stages |= 1U << result.checks[i].stage | 1U << (stage_count(suite) - 1);
        }
    }
    result_free(&result);
    return ok;
}

static bool judge_seeds(const Sample *sample, const Library *library, Outcome *outcome,
                        Error *error)
{
    bool ok = true;
    outcome->given_up = sample->gives_up && library->diagnostics.length > 0;
    for (uint64_t seed = 1; ok && !outcome->given_up && seed <= sample->seeds; seed++) {
        JudgeOptions options = {.seed = seed,
                                .only = seed > sample->full_seeds ? sample->only : NULL};
        if (sample->suspects && !find_lost_stages(sample, library, &options, error)) {
            return false;
        }
        Result result;
        ok = judge_library(sample->judge, library, &options, &result, error);
        if (ok && result.check_count > MOST_CHECKS) {
            error_format(error, "a lab may have %d checks at most", MOST_CHECKS);
            ok = false;
        }
        for (size_t i = 0; ok && i < result.check_count; i++) {
            count_check(&result.checks[i], seed, &outcome->checks[i]);
            outcome->given_up |= sample->gives_up && (result.checks[i].ending == ENDING_TIMEOUT ||
                                                      !result_first_failure(&result));
        }
        if (!options.only) {
            count_score(&result, outcome);
        }
        result_free(&result);
    }
    return ok;
}

static bool find_largest(const char *csv, double *largest, Error *error)
{
    const char *cell = strchr(csv, '\n');
    if (!cell || !cell[1]) {
        return FAILURE(error, "it prints no row");
    }
    for (; cell; cell = strpbrk(cell + 1, ",\n")) {
        const double value = strtod(cell + 1, NULL);
        *largest = fmax(*largest, fabs(value));
        if (!isfinite(value)) {
            return FAILURE(error, "it reaches NaN or infinity");
        }
    }
    return true;
}

static void run_default(const Sample *sample, const Library *library, Outcome *outcome)
{
    Text csv = {0};
    Error error;
    Driver driver;
    if (!driver_open_compiled(sample->judge, sample->driver, library, &driver, &error) ||
        !driver_capture(&driver, &(StringList){0}, &csv, &error) ||
        !find_largest(text_string(&csv), &outcome->largest, &error)) {
        snprintf(outcome->bad_run, sizeof outcome->bad_run, "the default run goes wrong: %.200s",
                 error.message);
    } else if (sample->known_run) {
        outcome->run_gap = run_gap(text_string(&csv), sample->known_run);
    }
    driver_close(&driver);
    text_free(&csv);
}

static void make_every_tryout(const Sample *sample, const Library *library, const Result *result,
                              Outcome *outcome)
{
    for (size_t i = 0; i < result->check_count; i++) {
        const LabCheck *check = result->checks[i].check;
        for (const Tryout *tryout = check->tryouts; tryout < check->tryouts + tryout_count(check);
             tryout++) {
            double value = NAN;
            Error error;
            if (tryout_run(sample->judge, sample->driver, library, tryout, &value, &error)) {
                error_format(&error, "it gives %s = %.15g, not %.15g", tryout->column, value,
                             tryout->value);
            }
            if (!tryout_is_right(tryout, value)) {
                snprintf(outcome->bad_hint, sizeof outcome->bad_hint,
                         "the tryout '%.80s' of %.30s is wrong: %.100s", tryout->arguments,
                         check->name, error.message);
            }
        }
    }
}

/* A correct file must get every tryout right. A wrong file's hint must show a case that fails when
 * it is run as `make debug` runs it. */
static bool try_hints(const Sample *sample, const Library *library, Outcome *outcome, Error *error)
{
    Result verdict;
    Result again = {0};
    bool ok = judge_library(sample->judge, library, &(JudgeOptions){.seed = 1}, &verdict, error);
    const CheckResult *first = result_first_failure(&verdict);
    if (ok && !first) {
        make_every_tryout(sample, library, &verdict, outcome);
    } else if (ok && first->cases) {
        const char *name = first->check->name;
        double value = NAN;
        outcome->hint_has_a_run =
            tryout_could_show(first) &&
            tryout_that_shows(sample->judge, sample->driver, library, first->check, &value);
        const JudgeOptions options = {.seed = 1, .explain = true, .only = name};
        ok = judge_library(sample->judge, library, &options, &again, error);
        if (ok && !result_check(&again, name)->repeats) {
            snprintf(outcome->bad_hint, sizeof outcome->bad_hint,
                     "the case in the hint for %s passes when it is run alone", name);
        }
    }
    result_free(&again);
    result_free(&verdict);
    return ok;
}

static int judge_sample(size_t index, const void *context)
{
    const Sample *sample = (const Sample *)context + index;
    const LibrarySpec spec = judge_library_spec(sample->judge, &sample->source);
    Outcome outcome = {.least_score = FULL_MARKS};
    Library library;
    Error error;
    bool ok =
        library_build(&spec, &library, &error) && judge_seeds(sample, &library, &outcome, &error);
    outcome.status = library.status;
    if (ok && !outcome.given_up && sample->driver && library.status == LIBRARY_BUILT) {
        run_default(sample, &library, &outcome);
        ok = try_hints(sample, &library, &outcome, &error);
    }
    snprintf(outcome.diagnostics, sizeof outcome.diagnostics, "%s",
             text_string(library.diagnostics.length ? &library.diagnostics : &library.message));
    library_free(&library);
    return record_send(ok, &outcome, sizeof outcome, &error);
}

static bool take_outcome(size_t index, const Exit *exit, void *context, Error *error)
{
    return record_take(exit, &((Sample *)context)[index].outcome, sizeof(Outcome), error);
}

bool sweep(Sample *samples, size_t count, size_t jobs, const char *progress, Error *error)
{
    return pool_run(&(Pool){count, jobs, judge_sample, take_outcome, samples, progress}, error);
}

bool sweep_reference(Sample *reference, Error *error)
{
    if (!sweep(reference, 1, 1, NULL, error)) {
        return false;
    }
    if (reference->outcome.least_score != FULL_MARKS) {
        return FAILURE(error, "the reference of %s scores %d; `make verify` says why",
                       reference->judge->lab.name, reference->outcome.least_score);
    }
    return true;
}

int record_send(bool ok, const void *record, size_t size, const Error *error)
{
    if (ok) {
        fwrite(record, size, 1, stdout);
    }
    return job_status(ok, error);
}

bool record_take(const Exit *exit, void *record, size_t size, Error *error)
{
    if (exit->signal) {
        return FAILURE(error, "the judge crashed; look for a bad index or pointer in the checks");
    }
    if (exit->status != EXIT_DONE || exit->output.length != size) {
        return FAILURE(error, "%s",
                       exit->status == EXIT_DONE
                           ? "a check printed to standard output; use standard error"
                           : text_string(&exit->output));
    }
    memcpy(record, exit->output.data, size);
    return true;
}
