#include "mytests/scoring/score_suite.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "defects/catalogue.h"
#include "mytests/run_suite.h"
#include "mytests/scoring/kept_targets.h"
#include "mytests/scoring/targets.h"
#include "mytests/try_suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Correct files get at least this many runs between them. A suite that passes at random with chance
 * p then earns p^24 (1 - p) of the marks on average, which is at most 1.5 in 100. */
enum {
    CORRECT_RUNS = 24,
    REASON_LINES = 8,
};

typedef struct {
    const Judge *judge;
    const Text *source;
    Text suite;
    Targets targets;
    bool *accepted; /* for each target: in any run so far */
    Text reason;
} Scoring;

Path model_suite_path(const Lab *lab)
{
    return path_format("%s/test_%s.c", lab_path(lab, LAB_ANSWERS).text, lab->name);
}

static bool run_on(const Scoring *scoring, const Text *suite, size_t file, TestsOutcome *outcome,
                   Error *error)
{
    Text library = {0};
    const SuiteRun run = {
        .programs = scoring->judge->lab.kit->programs.text,
        .suite = suite,
        .library = &library,
    };
    const bool ok =
        targets_read(&scoring->targets, file, &library, error) && run_suite(&run, outcome, error);
    text_free(&library);
    return ok;
}

/* A lab with no model suite that compiles rejects nothing. */
static bool model_rejects(const Scoring *scoring, size_t file, bool *rejects, Error *error)
{
    Text model = {0};
    Text image = {0};
    Text remarks = {0};
    TestsOutcome outcome = {.ending = TESTS_PASSED};
    Error absent;
    bool ok = true;
    if (file_read(model_suite_path(&scoring->judge->lab).text, SOURCE_LIMIT, &model, &absent)) {
        ok = mytests_compile(scoring->judge, &model, &image, &remarks, error);
    }
    if (ok && image.length > 0) {
        ok = run_on(scoring, &image, file, &outcome, error);
    }
    *rejects = outcome.ending != TESTS_PASSED;
    tests_outcome_free(&outcome);
    text_free(&remarks);
    text_free(&image);
    text_free(&model);
    return ok;
}

/* Nothing that the suite printed is repeated: it could be the reference's machine code. */
static void explain(Scoring *scoring, const char *target, const TestsOutcome *outcome,
                    const char *advice)
{
    text_format(&scoring->reason, "A suite must accept every correct file. On %s: ", target);
    mytests_outcome(outcome, scoring->source, &scoring->reason);
    text_add(&scoring->reason, advice);
}

static bool explain_rejection(Scoring *scoring, size_t file, const TestsOutcome *outcome,
                              Error *error)
{
    if (scoring->accepted[file]) {
        explain(scoring, "a correct file that it had accepted before", outcome,
                " Its verdict must not depend on chance or on the clock.");
        return true;
    }
    TestsOutcome on_reference = {0};
    const bool ok = file == TARGET_REFERENCE ||
                    run_on(scoring, &scoring->suite, TARGET_REFERENCE, &on_reference, error);
    if (file == TARGET_REFERENCE || on_reference.ending != TESTS_PASSED) {
        explain(scoring, "the reference", file == TARGET_REFERENCE ? outcome : &on_reference, "");
    } else {
        explain(scoring, "a correct file that is written differently from the reference", outcome,
                " Ask only for what the header promises, and allow for rounding.");
    }
    tests_outcome_free(&on_reference);
    return ok;
}

/* A near copy may be wrong in a way that the lab's checks miss, so no suite is blamed for rejecting
 * one that the model suite rejects too. */
static bool weigh_rejection(Scoring *scoring, size_t file, const TestsOutcome *outcome,
                            Error *error)
{
    bool excused = false;
    if (targets_is_near_copy(&scoring->targets, file) &&
        !model_rejects(scoring, file, &excused, error)) {
        return false;
    }
    return excused || explain_rejection(scoring, file, outcome, error);
}

/* The caller frees it. In a fixed order, the clock would tell the suite which file it has. */
static size_t *shuffled_runs(const Targets *targets, size_t *count)
{
    const size_t repeats = (CORRECT_RUNS + targets->correct - 1) / targets->correct;
    size_t *runs = allocate(targets->count * repeats, sizeof *runs);
    Random random = unforeseeable_random();
    *count = 0;
    for (size_t file = 0; file < targets->count; file++) {
        for (size_t i = 0; i < (file < targets->correct ? repeats : 1); i++) {
            const size_t place = random_index(&random, *count + 1);
            runs[(*count)++] = runs[place];
            runs[place] = file;
        }
    }
    return runs;
}

static bool run_all(Scoring *scoring, Error *error)
{
    size_t count = 0;
    size_t *runs = shuffled_runs(&scoring->targets, &count);
    bool ok = true;
    for (size_t i = 0; ok && i < count && scoring->reason.length == 0; i++) {
        TestsOutcome outcome = {0};
        ok = run_on(scoring, &scoring->suite, runs[i], &outcome, error);
        if (ok && outcome.ending == TESTS_PASSED) {
            scoring->accepted[runs[i]] = true;
        } else if (ok && runs[i] < scoring->targets.correct) {
            ok = weigh_rejection(scoring, runs[i], &outcome, error);
        }
        tests_outcome_free(&outcome);
    }
    free(runs);
    return ok;
}

static void count_defects(Scoring *scoring, TestsScore *score)
{
    const Targets *targets = &scoring->targets;
    size_t rejected = 0;
    for (size_t file = targets->correct; file < targets->count; file++) {
        TestsStage *stage = &score->stages[targets_stage(targets, file)];
        stage->defects++;
        stage->missed += scoring->accepted[file];
        rejected += !scoring->accepted[file];
    }
    score->counted = scoring->reason.length == 0;
    if (score->counted && rejected > 0) {
        const size_t share = 100 * rejected / (targets->count - targets->correct);
        score->score = share > 0 ? (int)share : 1;
    } else if (score->counted) {
        text_add(&scoring->reason, "The suite accepts every file, wrong ones too. Add a test that "
                                   "a wrong file would fail.");
    }
}

static void keep_reason(const Text *reason, TestsScore *score)
{
    const size_t length = utf8_cut(text_string(reason), sizeof score->reason - 1);
    snprintf(score->reason, sizeof score->reason, "%.*s", (int)length, text_string(reason));
}

bool score_suite(const Judge *judge, const char *folder, const Text *suite, TestsScore *score,
                 Error *error)
{
    *score = (TestsScore){.stage_count = defect_stage_count(judge->suite)};
    for (size_t i = 0; i < score->stage_count; i++) {
        snprintf(score->stages[i].name, sizeof score->stages[i].name, "%s",
                 judge->suite->stages[i]->name);
    }
    Scoring scoring = {.judge = judge, .source = suite};
    Text remarks = {0};
    bool ok = false;
    if (!targets_open(folder, &scoring.targets, error) ||
        !mytests_compile(judge, suite, &scoring.suite, &remarks, error)) {
        goto done;
    }
    if (scoring.suite.length == 0) {
        text_quote(&scoring.reason, text_string(&remarks), 0, REASON_LINES);
    }
    scoring.accepted = allocate(scoring.targets.count, sizeof *scoring.accepted);
    if (!run_all(&scoring, error)) {
        goto done;
    }
    count_defects(&scoring, score);
    keep_reason(&scoring.reason, score);
    ok = true;
done:
    free(scoring.accepted);
    targets_free(&scoring.targets);
    text_free(&scoring.reason);
    text_free(&scoring.suite);
    text_free(&remarks);
    return ok;
}

void mytests_describe(const TestsScore *score, Text *out)
{
    text_format(out, "Score of the suite: %d / 100\n", score->score);
    for (size_t i = 0; score->counted && i < score->stage_count; i++) {
        const TestsStage *stage = &score->stages[i];
        text_format(out, "  %-14s missed %d of %d defects\n", stage->name, stage->missed,
                    stage->defects);
    }
    if (score->reason[0]) {
        text_wrap(out, score->reason, 2);
    }
}

bool mytests_report(const Judge *judge, const Text *suite, Text *out, Error *error)
{
    if (!has_answer_key(&judge->lab)) {
        text_add(out, "The suite gets no score here, because only staff have the answer key.\n");
        return true;
    }
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    TestsScore score;
    Path targets;
    const bool ok = kept_targets_find(judge, &folder, &targets, error) &&
                    score_suite(judge, targets.text, suite, &score, error);
    if (ok) {
        mytests_describe(&score, out);
    }
    scratch_remove(&folder);
    return ok;
}
