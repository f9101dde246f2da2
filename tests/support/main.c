#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only a backstop against a hang: no test measures time. */
static const double TIMEOUT_SECONDS = 3600.0;

static int left_out;

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && strcmp(value, "1") == 0;
}

bool is_sweep(void)
{
    return is_set("SWEEP");
}

bool is_full(void)
{
    return is_set("FULL") || is_sweep();
}

void add_row(TCase *tests, const TTest *test, int row, bool is_long)
{
    if (is_long && !is_full()) {
        left_out++;
    } else {
        tcase_add_loop_test(tests, test, row, row + 1);
    }
}

void add_slow_rows(TCase *tests, const TTest *test, size_t count)
{
    for (int row = 0; row < (int)count; row++) {
        add_row(tests, test, row, row > 0);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    check_set_max_msg_size(1 << 16);

    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run(runner, argv[0], "tests", CK_NORMAL);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    printf("tally %d %d %d\n", run - failed, failed, left_out);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
