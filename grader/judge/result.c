#include "judge/result.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Result result_begin(const char *lab, const LabSuite *suite, uint64_t seed, const Library *library)
{
    Result result = {
        .suite = suite, .seed = seed, .status = library->status, .guards = library->guards};
    snprintf(result.lab, sizeof result.lab, "%s", lab);
    text_add(&result.message, text_string(&library->message));
    text_add(&result.diagnostics, text_string(&library->diagnostics));
    for (size_t stage = 0; stage < stage_count(suite); stage++) {
        for (const LabCheck *check = suite->stages[stage]->checks; check->name; check++) {
            result.checks = grow_by_one(result.checks, result.check_count, sizeof(CheckResult));
            result.checks[result.check_count++] = (CheckResult){
                .check = check,
                .stage = stage,
                .measurement = {.value = NAN, .low = -HUGE_VAL, .high = HUGE_VAL},
                .margin = HUGE_VAL,
                .ending = ENDING_FINISHED,
            };
        }
    }
    return result;
}

bool stage_passed(const Result *result, size_t stage)
{
    for (size_t i = 0; i < result->check_count; i++) {
        if (result->checks[i].stage == stage && result->checks[i].status != CHECK_PASS) {
            return false;
        }
    }
    return result->check_count > 0;
}

int stage_points(const Result *result, size_t stage)
{
    /* The whole simulator's points are given only if every stage passes. */
    for (size_t i = is_whole_simulator(result->suite, stage) ? 0 : stage; i <= stage; i++) {
        if (!stage_passed(result, i)) {
            return 0;
        }
    }
    return stage_max_points(result->suite, stage);
}

int result_score(const Result *result)
{
    int score = 0;
    for (size_t stage = 0; stage < stage_count(result->suite); stage++) {
        score += stage_points(result, stage);
    }
    return score;
}

const CheckResult *result_check(const Result *result, const char *name)
{
    for (size_t i = 0; i < result->check_count; i++) {
        if (strcmp(result->checks[i].check->name, name) == 0) {
            return &result->checks[i];
        }
    }
    return NULL;
}

const CheckResult *result_first_failure(const Result *result)
{
    for (size_t i = 0; i < result->check_count; i++) {
        if (result->checks[i].status == CHECK_FAIL) {
            return &result->checks[i];
        }
    }
    return NULL;
}

const char *result_status_name(const Result *result)
{
    static const char *const names[] = {
        [LIBRARY_BUILT] = "graded",
        [LIBRARY_COMPILE_ERROR] = "compile_error",
        [LIBRARY_REFUSED] = "refused",
    };
    return names[result->status];
}

const char *check_status_name(CheckStatus status)
{
    return status == CHECK_PASS ? "pass" : status == CHECK_FAIL ? "fail" : "skip";
}

void result_free(Result *result)
{
    for (size_t i = 0; i < result->check_count; i++) {
        CheckResult *check = &result->checks[i];
        text_free(&check->found);
        text_free(&check->required);
        text_free(&check->message);
        evidence_free(&check->evidence);
        for (size_t each = 0; each < check->case_count; each++) {
            free(check->cases[each].inputs);
        }
        free(check->cases);
        list_free(&check->words);
    }
    free(result->checks);
    text_free(&result->message);
    text_free(&result->diagnostics);
    text_free(&result->output);
    *result = (Result){0};
}
