/* Your own tests of quaternion.c. Run them with `make mytests LAB=quaternion`.
 *
 * A good test passes on every file that keeps the promises in quaternion.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "quaternion.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros and ones hide most mistakes. */
START_TEST(the_identity_has_length_one)
{
    const Quat identity = {.w = 1.0, .x = 0.0, .y = 0.0, .z = 0.0};

    ck_assert_double_eq_tol(quat_norm(identity), 1.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, the_identity_has_length_one);
    /* Add each new test here. */

    Suite *suite = suite_create("quaternion");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
