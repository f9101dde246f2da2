/* Each test file is a program of its own: it defines add_tests, and main is supplied. */
#ifndef SIMLAB_TESTS_SUITE_H
#define SIMLAB_TESTS_SUITE_H

#include "base/memory.h"

#include <check.h>
#include <stdbool.h>

void add_tests(TCase *tests);

/* Whether SWEEP=1 asks for the longest runs, which take hours. */
bool is_sweep(void);

/* Whether FULL=1 or SWEEP=1 asks for the long tests. A test is long if it waits for a time limit,
 * takes several seconds, or repeats for a further lab or case what it has shown for one. */
bool is_full(void);

/* Adds one row of a loop test. A long one is counted and left out, unless is_full(). */
void add_row(TCase *tests, const TTest *test, int row, bool is_long);

/* Adds `count` rows of a loop test that is slow. All rows but the first are long. */
void add_slow_rows(TCase *tests, const TTest *test, size_t count);

#define add_long_test(tests, test) add_row(tests, test, 0, true)

/* For a loop test over the elements of an array. */
#define add_test_for_each(tests, test, array)                                                      \
    tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(array))

#endif
