/* Stands between a student's suite and Check, inside the host. It counts the results, and keeps
 * tests apart as Check's own fork would, since the host cannot fork. */
#ifndef SIMLAB_MYTESTS_CHECK_HOOKS_H
#define SIMLAB_MYTESTS_CHECK_HOOKS_H

#include "mytests/host.h"

#include <check.h>

/* A suite is compiled with these, so that it calls the functions below in place of Check's. */
#define CHECK_HOOKS_FLAGS                                                                          \
    "-Dtcase_create=hook_tcase_create -D_tcase_add_test=hook_add_test "                            \
    "-Dsrunner_run_all=hook_run_all -Dsrunner_run=hook_run -Dsrunner_run_tagged=hook_run_tagged "  \
    "-D_mark_point=hook_mark_point"

void check_hooks_count_in(Tally *shared);

/* Takes any address inside the suite, once it is loaded. */
void check_hooks_attach(const void *suite_address);

#pragma GCC visibility push(default)

TCase *hook_tcase_create(const char *name);
void hook_add_test(TCase *tests, const TTest *test, int signal_number, int exit_status, int start,
                   int end);
void hook_run_all(SRunner *runner, enum print_output mode);
void hook_run(SRunner *runner, const char *suite, const char *tcase, enum print_output mode);
void hook_run_tagged(SRunner *runner, const char *suite, const char *tcase, const char *with_tags,
                     const char *without_tags, enum print_output mode);
void hook_mark_point(const char *file, int line);

#pragma GCC visibility pop

#endif
