/* Grades source files on many seeds, in parallel, and counts the results of each check. */
#ifndef SIMLAB_AUTHORING_SWEEP_H
#define SIMLAB_AUTHORING_SWEEP_H

#include "judge/judge.h"

enum {
    MOST_CHECKS = 64,
};

/* The results of one check on one file, over all the seeds. */
typedef struct {
    uint64_t passes;
    uint64_t failures;
    uint64_t first_pass; /* a seed */
    uint64_t first_failure;
    double least_margin;
    double most_margin;
    char why[384];                  /* of the first failure */
    char function[REPLY_NAME_SIZE]; /* of that failure's case, if it has one */
} Tally;

typedef struct {
    LibraryStatus status;
    char diagnostics[1024];
    bool given_up;
    int least_score; /* these three count only the seeds on which every check was run */
    int most_score;
    uint64_t stage_passes[MOST_STAGES];
    Tally checks[MOST_CHECKS]; /* in the suite's order */
    char bad_run[256];         /* what is wrong with the default run; empty if nothing is */
    double largest;            /* the largest absolute value in that run */
    double run_gap;            /* between that run and `known_run` */
    /* The last two are set only if the sample has a driver, and are about the first seed. */
    char bad_hint[256];  /* what is wrong with a tryout or a hint's case, if anything */
    bool hint_has_a_run; /* a tryout shows the first failure */
} Outcome;

/* A file to grade, and how to grade it. */
typedef struct {
    const Judge *judge;
    Text source;
    uint64_t seeds;      /* from 1 to this */
    uint64_t full_seeds; /* on later seeds, only the checks in `only` run, if that is set */
    const char *only;
    /* Optional, to save time when only the score is needed: checks that are likely to fail. They
     * run first. If one of them fails, the rest of its stage is not run. */
    const char *suspects;
    const Text *driver;    /* optional, from driver_compile: for making the default run */
    const char *known_run; /* optional: what the default run should print */
    bool gives_up;   /* stop at a warning, at a timeout, or at a seed on which no check fails */
    bool asks_clang; /* add_clang_warnings looks at this sample */
    Outcome outcome; /* filled by sweep */
} Sample;

/* Grades each sample, and fills in its outcome. `jobs` and `progress` are as in a Pool. */
bool sweep(Sample *samples, size_t count, size_t jobs, const char *progress, Error *error);

/* Grades one sample, and fails unless it scores 100. */
bool sweep_reference(Sample *reference, Error *error);

/* These send a struct from a job of a Pool to its parent. The job returns the result of
 * record_send, and the parent calls record_take. If `ok` is false, the error is sent instead. */
int record_send(bool ok, const void *record, size_t size, const Error *error);
bool record_take(const Exit *exit, void *record, size_t size, Error *error);

#endif
