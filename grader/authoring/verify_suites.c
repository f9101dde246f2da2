#include "authoring/verify_suites.h"

#include "base/memory.h"
#include "base/pool.h"
#include "base/scratch.h"
#include "mytests/scoring/score_suite.h"
#include "mytests/scoring/targets.h"
#include "mytests/try_suite.h"

#include <stdio.h>

typedef struct {
    const Judge *judge;
    const char *name;
    Path path;
    /* Prints a remark, or else fails with the problem. */
    bool (*prove)(const Judge *judge, const Text *suite, Error *error);
} Claim;

static bool prove_starter(const Judge *judge, const Text *suite, Error *error)
{
    Text reference = {0};
    Text library = {0};
    Text image = {0};
    Text words = {0};
    TestsOutcome outcome = {0};
    const LibrarySpec spec = judge_library_spec(judge, &reference);
    const SuiteRun run = {
        .programs = judge->lab.kit->programs.text, .suite = &image, .library = &library};
    bool ok = false;
    if (!mytests_compile(judge, suite, &image, &words, error) ||
        !answer_read(lab_path(&judge->lab, LAB_REFERENCE).text, &reference, error) ||
        !compile_image(judge, spec, &library, &words, error)) {
        goto done;
    }
    if (image.length == 0 || library.length == 0) {
        error_format(error, "%s",
                     image.length ? "it cannot be run until the reference compiles"
                                  : text_string(&words));
        goto done;
    }
    if (!run_suite(&run, &outcome, error)) {
        goto done;
    }
    ok = outcome.ending == TESTS_PASSED;
    if (ok) {
        printf("passes on the reference");
    } else {
        text_truncate(&words, 0);
        mytests_outcome(&outcome, suite, &words);
        error_format(error, "it must pass on the reference, but %s", text_string(&words));
    }
done:
    tests_outcome_free(&outcome);
    text_free(&words);
    text_free(&image);
    text_free(&library);
    text_free(&reference);
    return ok;
}

static bool prove_model(const Judge *judge, const Text *suite, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    TestsScore score;
    const bool scored = targets_prepare(judge, folder.text, error) &&
                        score_suite(judge, folder.text, suite, &score, error);
    scratch_remove(&folder);
    if (!scored) {
        return FAILURE(error, "it cannot be scored: %s", error->message);
    }
    if (!score.counted) {
        return FAILURE(error, "%s", score.reason);
    }
    int defects = 0;
    int missed = 0;
    for (size_t i = 0; i < score.stage_count; i++) {
        defects += score.stages[i].defects;
        missed += score.stages[i].missed;
    }
    printf("scores %d", score.score);
    if (missed > 0) {
        printf("; it misses %d of %d defects", missed, defects);
    }
    return true;
}

static int prove_claim(const void *context)
{
    const Claim *claim = context;
    Text suite = {0};
    Error error;
    const bool ok = file_read(claim->path.text, SOURCE_LIMIT, &suite, &error) &&
                    claim->prove(claim->judge, &suite, &error);
    text_free(&suite);
    return job_status(ok, &error);
}

bool verify_suites(const Judge *judge, SuiteProofs *proofs, Error *error)
{
    const Claim claims[] = {
        {judge, "starter suite", lab_path(&judge->lab, LAB_TESTS), prove_starter},
        {judge, "model suite", model_suite_path(&judge->lab), prove_model},
    };
    *proofs = (SuiteProofs){0};
    for (const Claim *claim = claims; claim < claims + COUNT_OF(claims); claim++) {
        if (!is_file(claim->path.text)) {
            continue;
        }
        const Launch launch = {.body = prove_claim, .context = claim, .capture = CAPTURE_OUTPUT};
        Exit exit;
        if (!process_run(&launch, &exit, error)) {
            return false;
        }
        text_add(&exit.output, exit.signal ? "the test of this suite was stopped by a signal" : "");
        proofs->items[proofs->count++] = (SuiteProof){claim->name, exit.status == 0, exit.output};
    }
    return true;
}
