/* Grades one file: compiles it, and runs the lab's Check suite on it. */
#ifndef SIMLAB_JUDGE_JUDGE_H
#define SIMLAB_JUDGE_JUDGE_H

#include "judge/result.h"

enum {
    DEFAULT_SEED = 1,
};

/* All that grading in one lab needs. It holds nothing to release. */
typedef struct {
    Lab lab;
    const LabSuite *suite;
    Compiler compiler;
    Path header;
} Judge;

typedef struct {
    uint64_t seed;
    bool explain;     /* keep the evidence */
    const char *only; /* optional: run just these checks, whatever their stage needs */
    /* Optional, for a sanitizer or a debugger: run just these cases, and judge nothing. */
    const CasePlan *plan;
    unsigned lost_stages; /* a bit for each stage that is known to fail, and so is not run */
} JudgeOptions;

/* Throughout, false means a fault of the grader, which must never be taken for a grade. */

/* `compiler` names a program, or is NULL. */
bool judge_open(const Lab *lab, const char *compiler, Judge *judge, Error *error);

bool judge_source(const Judge *judge, const Text *source, const JudgeOptions *options,
                  Result *result, Error *error);

/* judge_source in parts, to judge one library many times. The spec borrows both arguments. */
LibrarySpec judge_library_spec(const Judge *judge, const Text *source);
bool judge_library(const Judge *judge, const Library *library, const JudgeOptions *options,
                   Result *result, Error *error);

#endif
