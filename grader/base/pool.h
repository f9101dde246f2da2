/* Runs many jobs, a few processes at a time. */
#ifndef SIMLAB_BASE_POOL_H
#define SIMLAB_BASE_POOL_H

#include "base/process.h"

typedef struct {
    size_t count;
    size_t at_once; /* 0: one more than there are cores */
    /* Runs in a forked child and returns its exit status. What it prints is captured. */
    int (*job)(size_t index, const void *context);
    /* Runs in the caller as each job ends, in any order. False starts no further jobs. */
    bool (*done)(size_t index, const Exit *exit, void *context, Error *error);
    void *context;
    const char *progress; /* optional: labels a count of finished jobs on standard error */
} Pool;

bool pool_run(const Pool *pool, Error *error);

/* Returns the exit status for a job. Unless `ok`, it prints the error first, for `done` to read. */
int job_status(bool ok, const Error *error);

#endif
