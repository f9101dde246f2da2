/* The result of one case of a check. Its strings belong to the suite or to the check's result. */
#ifndef SIMLAB_JUDGE_CASE_RESULT_H
#define SIMLAB_JUDGE_CASE_RESULT_H

#include "sandbox/reply.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CHECK_SKIP,
    CHECK_PASS,
    CHECK_FAIL,
} CheckStatus;

/* A measurement, and the range that it must lie in. One end may be infinite. */
typedef struct {
    char quantity[48];
    double value; /* NaN if nothing could be measured */
    double low;
    double high;
    bool is_count; /* for a count, a value equal to `high` passes too */
} Measurement;

/* The name of one number. */
typedef struct {
    const char *text;    /* labels between bars, as in "q (m)|v (m/s)"; NULL for no label */
    int index;           /* which of those labels, or which element of an array */
    bool is_array;       /* if so, `text` is the one label of the whole array */
    const char *choices; /* optional: a word for each value, between bars */
} Label;

typedef struct {
    Label label;
    double value;
    int round; /* the number of the rehearsal that changes this input */
} CaseInput;

/* Where in a run something happened. */
typedef struct {
    CaseInput at; /* it has no label if the place is not known */
    int step;     /* in a motion: which step ended there, from 1; otherwise 0 */
    int steps;
} RunPlace;

/* A finding is the result of one comparison or one requirement. */
typedef struct {
    Label label; /* empty for a requirement, which uses the name of its measurement */
    double got;
    double expected;
    Measurement measurement; /* its name is empty for an exact comparison */
    bool holds;
    bool stopped;         /* the call went over the limit of give_up_after */
    double margin;        /* the factor by which it held; below 1 if it failed */
    const char *function; /* the student's function that gave the result */
    size_t call;          /* which call of the case that was, from 1 */
    RunPlace place;
    Ending ending; /* ENDING_UNKNOWN, unless the code gave no result at all */
} Finding;

typedef struct {
    const char *name;
    bool extreme;
    CheckStatus status; /* skipped if an earlier case crashed or hung */
    CaseInput *inputs;
    size_t input_count;
    int round_count;
    const char *first_function;
    /* The first finding that failed, or the first of all if none did. Its measurement is the worst
     * one of the same quantity. */
    Finding finding;
    double margin; /* the smallest margin of all findings */
} CaseResult;

/* A rehearsal is an extra run of a case, whose results are not judged. Rehearsal number n, from 0
 * up, changes input number n. The others have these names. */
enum {
    REHEARSAL_NONE = -3,
    REHEARSAL_LEADING_UP = -2,
    REHEARSAL_BY_A_HAIR = -1, /* every input changes very slightly */
};

/* What one child runs: an optional rehearsal of case `first`, then `count` cases from there. */
typedef struct {
    size_t first;
    size_t count;
    int rehearsal;
    size_t stop_at; /* optional: the call of the last case that a debugger waits for */
} CasePlan;

#endif
