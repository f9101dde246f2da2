#include "judge/judge.h"

#include "base/system/system.h"
#include "judge/current.h"
#include "judge/load.h"
#include "judge/try_cases.h"

#include <check.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The checks that Check is about to run, in its order. Its fixtures take no arguments. */
typedef struct {
    GradingRun *grading;
    CheckResult *next;
    const char *only;
    struct sigaction on_interrupt; /* as they were before Check ran */
    struct sigaction on_terminate;
} Queue;

static Queue queue;

static bool is_wanted(const CheckResult *check, const char *only)
{
    return !only || has_word(only, check->check->name);
}

static void open_next_check(void)
{
    /* Check's own handlers would kill the whole process group, and so the caller's script. */
    sigaction(SIGINT, &queue.on_interrupt, NULL);
    sigaction(SIGTERM, &queue.on_terminate, NULL);
    while (!is_wanted(queue.next, queue.only)) {
        queue.next++;
    }
    /* It stands as failed unless it ends as skipped, or Check reports a pass. */
    queue.next->status = CHECK_FAIL;
    current_open(queue.grading, queue.next++);
}

START_TEST(every_case_is_right)
{
    try_cases();
}
END_TEST

/* Check obeys CK_ variables, and makes two files for every check, in TEMP. */
static void settle_environment(void)
{
    StringList names = {0};
    for (char **entry = environ; *entry; entry++) {
        if (starts_with(*entry, "CK_")) {
            list_format(&names, "%.*s", (int)strcspn(*entry, "="), *entry);
        }
    }
    for (size_t i = 0; i < names.count; i++) {
        unsetenv(names.items[i]);
    }
    list_free(&names);
    setenv("TEMP", memory_folder(), 1);
}

static bool take_verdict(CheckResult *check, TestResult *verdict, Error *error)
{
    if (check->status == CHECK_SKIP) {
        return true;
    }
    if (tr_rtype(verdict) == CK_PASS) {
        check->status = CHECK_PASS;
        if (check->found.length == 0) {
            return FAILURE(error, "the check %s requires nothing", check->check->name);
        }
    } else if (check->message.length == 0) {
        /* One of Check's own assertions ended it, so the check doubts itself. */
        return FAILURE(error, "the check %s broke: %s", check->check->name, tr_msg(verdict));
    }
    return true;
}

static bool take_verdicts(SRunner *runner, CheckResult *first, size_t count, const char *only,
                          Error *error)
{
    if ((size_t)srunner_ntests_run(runner) != count) {
        return FAILURE(error, "Check ran %d of %zu checks", srunner_ntests_run(runner), count);
    }
    TestResult **verdicts = srunner_results(runner);
    bool ok = true;
    for (size_t taken = 0; ok && taken < count; first++) {
        if (is_wanted(first, only)) {
            ok = take_verdict(first, verdicts[taken++], error);
        }
    }
    free(verdicts);
    return ok;
}

static bool run_stage(GradingRun *grading, size_t stage, const char *only, Error *error)
{
    Result *result = grading->result;
    Suite *suite = suite_create(result->suite->stages[stage]->name);
    CheckResult *first = NULL;
    size_t count = 0;
    for (CheckResult *check = result->checks; check < result->checks + result->check_count;
         check++) {
        if (check->stage == stage && is_wanted(check, only)) {
            TCase *test = tcase_create(check->check->name);
            tcase_add_checked_fixture(test, open_next_check, NULL);
            tcase_add_test(test, check->check->cases ? every_case_is_right : *check->check->test);
            suite_add_tcase(suite, test);
            first = first ? first : check;
            count++;
        }
    }
    grading->hung = NULL;
    queue = (Queue){.grading = grading, .next = first, .only = only};
    sigaction(SIGINT, NULL, &queue.on_interrupt);
    sigaction(SIGTERM, NULL, &queue.on_terminate);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    if (count > 0) {
        srunner_run_all(runner, CK_SILENT);
    }
    current_close();
    queue = (Queue){0};
    bool ok = false;
    if (grading->faulted) {
        *error = grading->fault;
    } else {
        ok = take_verdicts(runner, first, count, only, error);
    }
    srunner_free(runner);
    return ok;
}

/* Adds what has to be fixed before this stage can be run, if anything. */
static void add_obstacles(const Result *result, size_t stage, Text *out)
{
    if (result->status != LIBRARY_BUILT) {
        text_add(out,
                 result->status == LIBRARY_COMPILE_ERROR ? "the compile error" : "the file's size");
        return;
    }
    const char *needs = result->suite->stages[stage]->needs;
    for (size_t i = 0; needs && i < stage; i++) {
        const char *name = result->suite->stages[i]->name;
        if (has_word(needs, name) && !stage_passed(result, i)) {
            text_format(out, "%s%s", out->length > 0 ? " and " : "", name);
        }
    }
}

static void skip_stage(Result *result, size_t stage, const char *reason)
{
    for (size_t i = 0; i < result->check_count; i++) {
        if (result->checks[i].stage == stage) {
            text_format(&result->checks[i].message, "fix %s first", reason);
        }
    }
}

bool judge_library(const Judge *judge, const Library *library, const JudgeOptions *options,
                   Result *result, Error *error)
{
    *result = result_begin(judge->lab.name, judge->suite, options->seed, library);
    GradingRun grading = {
        .library = library, .result = result, .explain = options->explain, .plan = options->plan};
    settle_environment();
    for (size_t stage = 0; stage < stage_count(judge->suite); stage++) {
        Text reason = {0};
        add_obstacles(result, stage, &reason);
        const bool skipped =
            reason.length > 0 && (!options->only || library->status != LIBRARY_BUILT);
        if (skipped) {
            skip_stage(result, stage, reason.data);
        }
        text_free(&reason);
        const bool lost = options->lost_stages >> stage & 1;
        if (!skipped && !lost && !run_stage(&grading, stage, options->only, error)) {
            return false;
        }
    }
    return true;
}

bool judge_open(const Lab *lab, const char *compiler, Judge *judge, Error *error)
{
    judge->lab = *lab;
    judge->header = lab_path(lab, LAB_HEADER);
    return compiler_find(compiler, &judge->compiler, error) &&
           suite_load(lab, &judge->suite, error);
}

LibrarySpec judge_library_spec(const Judge *judge, const Text *source)
{
    return (LibrarySpec){
        .compiler = &judge->compiler,
        .guards = guards_probe(),
        .name = judge->lab.name,
        .header = judge->header.text,
        .source = source,
    };
}

bool judge_source(const Judge *judge, const Text *source, const JudgeOptions *options,
                  Result *result, Error *error)
{
    *result = (Result){0};
    const LibrarySpec spec = judge_library_spec(judge, source);
    Library library;
    const bool ok = library_build(&spec, &library, error) &&
                    judge_library(judge, &library, options, result, error);
    library_free(&library);
    return ok;
}
