/* The outcome of grading one file. Every text in it is valid UTF-8 and safe on a terminal. */
#ifndef SIMLAB_JUDGE_RESULT_H
#define SIMLAB_JUDGE_RESULT_H

#include "judge/case_result.h"
#include "judge/exhibit.h"
#include "judge/stages.h"
#include "kit/kit.h"
#include "sandbox/library.h"
#include "sandbox/reply.h"

/* Describes the recorded rows of a motion: one for the start and one for each step. A second run
 * with twice as many steps may follow. */
typedef struct {
    size_t steps;
    double duration;
} Stepping;

typedef struct {
    const LabCheck *check;
    size_t stage;
    CheckStatus status;
    Measurement measurement;
    double margin;     /* the factor by which the tightest requirement held; below 1 if it failed */
    Ending ending;     /* ENDING_FINISHED, unless the student's code gave no usable numbers */
    size_t good_rows;  /* if it gave none: how many rows were recorded before that */
    Stepping stepping; /* if it gave none: what the rows were, if they were a motion's */
    Text found;        /* "error 1.4", "crashed" */
    Text required;     /* "below 1e-6" */
    Text message;      /* why it failed or was skipped */
    Evidence evidence;
    /* The rest is for a check that lists cases. */
    CaseResult *cases;
    size_t case_count;
    const CaseResult *failing; /* the most ordinary one that fails, or NULL */
    bool remembers;            /* that case is wrong only after other calls */
    bool repeats;              /* for `explain`: it failed again when `plan` was run */
    CasePlan plan;             /* how to run that case again */
    StringList words;          /* owns the strings that `words` returned */
} CheckResult;

/* Borrows the suite. result_free releases the rest, also after a failure. */
typedef struct {
    char lab[LAB_NAME_SIZE];
    const LabSuite *suite;
    uint64_t seed;
    LibraryStatus status;
    Guards guards;
    Text message;     /* why the file was not run */
    Text diagnostics; /* from the compiler */
    Text output;      /* from the first experiment in which the file printed anything */
    CheckResult *checks;
    size_t check_count;
} Result;

/* Returns a result in which every check is marked as skipped. */
Result result_begin(const char *lab, const LabSuite *suite, uint64_t seed, const Library *library);

bool stage_passed(const Result *result, size_t stage);
int stage_points(const Result *result, size_t stage);
int result_score(const Result *result);

/* NULL if there is none. */
const CheckResult *result_check(const Result *result, const char *name);
const CheckResult *result_first_failure(const Result *result);

const char *result_status_name(const Result *result); /* graded, compile_error or refused */
const char *check_status_name(CheckStatus status);    /* pass, fail or skip */

void result_free(Result *result);

#endif
