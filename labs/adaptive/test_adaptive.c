/* Your own tests of adaptive.c. Run them with `make mytests LAB=adaptive`.
 *
 * A good test passes on every file that keeps the promises in adaptive.h, however it is written,
 * and fails on a file that breaks one. So compare with what the mathematics says, within a
 * tolerance, and never with the digits that your own file prints. */
#include "adaptive.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_trial_with_no_error_has_a_norm_of_zero)
{
    const AdaptiveTolerance tolerance = {.atol = {{1e-6}}, .rtol = 1e-6};
    const AdaptiveVector y = {{1.0}};
    const AdaptiveTrial perfect = {.value = y};

    ck_assert_double_eq_tol(adaptive_norm(&tolerance, 1, y, perfect), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_trial_with_no_error_has_a_norm_of_zero);
    /* Add each new test here. */

    Suite *suite = suite_create("adaptive");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
