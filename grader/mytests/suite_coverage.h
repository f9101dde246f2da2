/* Which lines of a student's file their own suite never runs. */
#ifndef SIMLAB_MYTESTS_SUITE_COVERAGE_H
#define SIMLAB_MYTESTS_SUITE_COVERAGE_H

#include "mytests/try_suite.h"

/* Adds those lines to `out`, and writes lcov's pages. `suite` is compiled. A tool that is missing
 * or fails costs a line on standard error, and no more. */
bool suite_coverage(const MyTests *tests, const Text *suite, Text *out, Error *error);

#endif
