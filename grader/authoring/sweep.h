/* Judges source files on many seeds, several at a time, and keeps how each check fared. */
#ifndef SIMLAB_AUTHORING_SWEEP_H
#define SIMLAB_AUTHORING_SWEEP_H

#include "judge/judge.h"

enum {
    MOST_CHECKS = 64,
};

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
    char bad_run[256];         /* what is wrong with the default run, if anything */
    double largest;            /* the largest size of a number in that run */
    double run_gap;            /* between that run and `known_run` */
    /* These need the driver too, and are about the first seed. */
    char
        bad_hint[256]; /* a tryout that a correct file gets wrong, or a case that will not repeat */
    bool hint_has_a_run; /* a tryout shows the first failure */
} Outcome;

typedef struct {
    const Judge *judge;
    Text source;
    uint64_t seeds;      /* from 1 to this */
    uint64_t full_seeds; /* after these, only the checks of `only` are run, unless that is NULL */
    const char *only;
    /* Optional, where only the score is wanted: checks that are likely to fail. They are run first,
     * and a stage that one of them fails is not run any further. */
    const char *suspects;
    const Text *driver;    /* optional, from driver_compile: makes the default run too */
    const char *known_run; /* optional: what the default run should print */
    bool gives_up;   /* at a warning, at a seed on which no check fails, or at an endless loop */
    bool asks_clang; /* add_clang_warnings looks at this sample */
    Outcome outcome; /* filled by sweep */
} Sample;

/* `jobs` may be 0, and `progress` NULL, as in a Pool. */
bool sweep(Sample *samples, size_t count, size_t jobs, const char *progress, Error *error);

/* Sweeps one sample, and fails unless it scores full marks: else no failure would mean a thing. */
bool sweep_reference(Sample *reference, Error *error);

/* How a job of a pool hands a struct to its parent, which is this same program. The job returns
 * what record_send does; unless `ok`, the error goes instead. */
int record_send(bool ok, const void *record, size_t size, const Error *error);
bool record_take(const Exit *exit, void *record, size_t size, Error *error);

#endif
