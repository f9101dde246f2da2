/* Runs a student's own Check suite on one compiled lab file, in a new and confined process. That
 * process is a fresh start of simlab, so it knows nothing that its parent knows. */
#ifndef SIMLAB_MYTESTS_RUN_SUITE_H
#define SIMLAB_MYTESTS_RUN_SUITE_H

#include "judge/judge.h"

enum {
    SUITE_SECONDS = 2,
};

typedef struct {
    const char *programs;    /* the folder that holds simlab */
    const Text *suite;       /* from mytests_compile */
    const Text *library;     /* from compile_image */
    const char *counts_name; /* optional: the name of the .gcda file that the library writes */
} SuiteRun;

typedef enum {
    TESTS_PASSED,
    TESTS_FAILED,
    TESTS_NONE_RAN,
    TESTS_EXITED, /* before Check had finished */
    TESTS_CRASHED,
    TESTS_TOO_SLOW,
    TESTS_NOT_LOADED,
} TestsEnding;

/* It comes from Check's own counts, never from the suite's exit status or from what it prints.
 * tests_outcome_free releases it, also after a failure. */
typedef struct {
    TestsEnding ending;
    unsigned run;
    unsigned failed;
    unsigned test_line;      /* of the first test that did not reach its end; 0 if unknown */
    unsigned assertion_line; /* of the first assertion that failed; 0 if unknown */
    Text output;             /* safe to print, but it may reveal the library */
    Text counts;             /* the .gcda file; empty after a crash */
} TestsOutcome;

/* Throughout, false means a fault of the grader or the machine. */

/* Compiles a suite or a lab's file for run_suite. It fills the empty `image` if the file compiles.
 * The warnings, or the reason why it does not compile, are added to `remarks`, safe to print. */
bool compile_image(const Judge *judge, LibrarySpec spec, Text *image, Text *remarks, Error *error);

/* The same in the caller's scratch folder, where the compiler's files stay. */
bool compile_image_in(const char *folder, const Judge *judge, LibrarySpec spec, Text *image,
                      Text *remarks, Error *error);

bool run_suite(const SuiteRun *run, TestsOutcome *outcome, Error *error);
void tests_outcome_free(TestsOutcome *outcome);

#endif
