/* Your own tests of events.c. Run them with `make mytests LAB=events`.
 *
 * A good test passes on every file that keeps the promises in events.h, however it is written,
 * and fails on a file that breaks one. So compare with what the mathematics says, within a
 * tolerance, and never with the digits that your own file prints. */
#include "events.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_state_at_rest_stays_put_within_a_step)
{
    const EventsStep step = {.t0 = 0.0, .t1 = 1.0, .y0 = {{2.0}}, .y1 = {{2.0}}};

    ck_assert_double_eq_tol(events_interpolate(&step, 0.5).at[0], 2.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_state_at_rest_stays_put_within_a_step);
    /* Add each new test here. */

    Suite *suite = suite_create("events");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
