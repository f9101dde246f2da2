/* Which lines of the reference run under the checks, by gcov. */
#ifndef SIMLAB_AUTHORING_REFERENCE_COVERAGE_H
#define SIMLAB_AUTHORING_REFERENCE_COVERAGE_H

#include "judge/judge.h"

/* coverage_free releases it, also after a failure. */
typedef struct {
    size_t lines;      /* that hold code */
    StringList missed; /* "line 12 never runs: ..." */
    Text trace;        /* in lcov's format */
} Coverage;

/* It needs gcc and gcov. The reference runs with no guards. */
bool coverage_measure(const Judge *judge, uint64_t seeds, Coverage *coverage, Error *error);

/* Writes coverage.info into `folder` and, with `as_pages`, lcov's coverage/index.html. */
bool coverage_write(const Coverage *coverage, const char *folder, bool as_pages, Error *error);

void coverage_free(Coverage *coverage);

#endif
