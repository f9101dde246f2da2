/* Your own tests of heat.c. Run them with `make mytests LAB=heat`.
 *
 * A good test passes on every file that keeps the promises in heat.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "heat.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_rod_at_zero_stays_at_zero)
{
    const Rod rod = {.length = 2.0, .diffusivity = 0.5};
    const double u[3] = {0.0, 0.0, 0.0};
    double rate[3];

    rod_slope(&rod, 3, u, rate);

    ck_assert_double_eq_tol(rate[1], 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_rod_at_zero_stays_at_zero);
    /* Add each new test here. */

    Suite *suite = suite_create("heat");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
