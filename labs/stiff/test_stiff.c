/* Your own tests of stiff.c. Run them with `make mytests LAB=stiff`.
 *
 * A good test passes on every file that keeps the promises in stiff.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "stiff.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_system_that_never_changes_is_not_stiff)
{
    const Matrix jacobian = {.a11 = 0.0, .a12 = 0.0, .a21 = 0.0, .a22 = 0.0};

    ck_assert_double_eq_tol(stiffness_index(jacobian, 0.1), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_system_that_never_changes_is_not_stiff);
    /* Add each new test here. */

    Suite *suite = suite_create("stiff");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
