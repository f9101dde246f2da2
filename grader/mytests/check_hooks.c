#include "mytests/check_hooks.h"

#include "base/memory.h"
#include "base/system/loader.h"

#include <stdlib.h>
#include <string.h>

/* Check is handed `stand_in`, whose function finds its way back here by the test's name. */
typedef struct Entry {
    TTest stand_in;
    const TTest *test;
    struct Entry *next;
} Entry;

/* The suite's global and static variables. */
typedef struct {
    Segment segment;
    char *copy;
    bool saved;
} Variables;

static Tally *tally;
static Entry *entries;
static Variables variables;

void check_hooks_count_in(Tally *shared)
{
    tally = shared;
}

void check_hooks_attach(const void *suite_address)
{
    variables.segment = library_variables(suite_address);
    variables.copy = allocate(variables.segment.size + 1, 1);
}

static void restore_variables(void)
{
    if (variables.saved) {
        memcpy(variables.segment.start, variables.copy, variables.segment.size);
        variables.saved = false;
    }
}

/* A failed test skips its teardown, so the next test also restores the variables. */
static void save_variables(void)
{
    restore_variables();
    if (variables.copy) {
        memcpy(variables.copy, variables.segment.start, variables.segment.size);
        variables.saved = true;
    }
}

/* The fixtures that are added first enclose all others. */
TCase *hook_tcase_create(const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_add_unchecked_fixture(tests, restore_variables, NULL);
    tcase_add_checked_fixture(tests, save_variables, restore_variables);
    return tests;
}

static void run_current_test(int index)
{
    const Entry *entry = entries;
    while (entry->test->name != tcase_name()) {
        entry = entry->next;
    }
    const bool all_ended_so_far = tally->test_line == 0;
    if (all_ended_so_far) {
        tally->test_line = (uint32_t)entry->test->line;
    }
    entry->test->fn(index);
    if (all_ended_so_far) {
        tally->test_line = 0;
    }
}

/* A test that expects a signal or an exit would end the host, and no lab promises either. */
void hook_add_test(TCase *tests, const TTest *test, int signal_number, int exit_status, int start,
                   int end)
{
    if (!test || signal_number != 0 || exit_status != 0) {
        return;
    }
    Entry *entry = allocate(1, sizeof *entry);
    *entry = (Entry){.stand_in = *test, .test = test, .next = entries};
    entry->stand_in.fn = run_current_test;
    entries = entry;
    tcase_add_loop_test(tests, &entry->stand_in, start, end);
}

void hook_run_tagged(SRunner *runner, const char *suite, const char *tcase, const char *with_tags,
                     const char *without_tags, enum print_output mode)
{
    const int run_before = srunner_ntests_run(runner);
    const int failed_before = srunner_ntests_failed(runner);
    tally->unfinished++;
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_tagged(runner, suite, tcase, with_tags, without_tags, mode);
    restore_variables();
    if (tally->failed == 0 && srunner_ntests_failed(runner) > 0) {
        TestResult **failures = srunner_failures(runner);
        tally->assertion_line = (uint32_t)tr_lno(failures[0]);
        free((void *)failures);
    }
    tally->run += (uint32_t)(srunner_ntests_run(runner) - run_before);
    tally->failed += (uint32_t)(srunner_ntests_failed(runner) - failed_before);
    tally->unfinished--;
}

void hook_run(SRunner *runner, const char *suite, const char *tcase, enum print_output mode)
{
    hook_run_tagged(runner, suite, tcase, NULL, NULL, mode);
}

void hook_run_all(SRunner *runner, enum print_output mode)
{
    hook_run(runner, NULL, NULL, mode);
}

/* Check would write to its file for each assertion that holds, and a loop may have millions. */
void hook_mark_point(const char *file, int line)
{
    (void)file;
    (void)line;
}
