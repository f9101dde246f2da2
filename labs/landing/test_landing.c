/* Your own tests of landing.c. Run them with `make mytests LAB=landing`.
 *
 * A good test passes on every file that keeps the promises in landing.h, however it is written,
 * and fails on a file that breaks one. You need not leave anything to chance: a Source of your own
 * can give whatever numbers you choose. */
#include "landing.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

static double always_zero(void *context)
{
    (void)context;
    return 0.0;
}

/* An example to copy. It is too simple to catch much: draws of zero hide every wrong spread. */
START_TEST(draws_of_zero_give_the_mean_wind)
{
    const Source calm = {.next = always_zero};
    const Weather weather = {.mean = {.x = 2.0}, .deviation = {.x = 1.0}, .time = 1.0};

    ck_assert_double_eq_tol(landing_first_wind(calm, weather).x, 2.0, 1e-9);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, draws_of_zero_give_the_mean_wind);
    /* Add each new test here. */

    Suite *suite = suite_create("landing");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
