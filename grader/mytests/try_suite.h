/* A student's own Check suite, tried on their own file and on the issued one. */
#ifndef SIMLAB_MYTESTS_TRY_SUITE_H
#define SIMLAB_MYTESTS_TRY_SUITE_H

#include "judge/judge.h"
#include "mytests/run_suite.h"

/* Adds the suite's score to `out`. Only the kit's program has one: see cli/edition.h. */
typedef bool (*TestsScorer)(const Judge *judge, const Text *suite, Text *out, Error *error);

/* The texts are files as they were saved. */
typedef struct {
    const Judge *judge;
    const Text *suite;
    const Text *current;
    const Text *issued;
    const char *pages;  /* the folder for lcov's pages */
    TestsScorer scorer; /* optional */
} MyTests;

/* Adds the whole report to `out`. False means a fault of the grader, never of a student's file. */
bool try_suite(const MyTests *tests, Text *out, Error *error);

/* Fills the empty `image` if the suite compiles, and adds warnings or errors to `remarks`. */
bool mytests_compile(const Judge *judge, const Text *suite, Text *image, Text *remarks,
                     Error *error);

/* Adds a sentence or two on how a run ended. They quote the suite's source, never its output. */
void mytests_outcome(const TestsOutcome *outcome, const Text *suite, Text *out);

#endif
