/* Your own tests of verifier.c. Run them with `make mytests LAB=verifier`.
 *
 * A good test passes on every file that keeps the promises in verifier.h, however it is written,
 * and fails on a file that breaks one. So compare with what the theory says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "verifier.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: equal values hide most mistakes. */
START_TEST(equal_values_extrapolate_to_themselves)
{
    ck_assert_double_eq_tol(verifier_richardson(1.0, 1.0, 2.0, 4.0), 1.0, 1e-10);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, equal_values_extrapolate_to_themselves);
    /* Add each new test here. */

    Suite *suite = suite_create("verifier");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
