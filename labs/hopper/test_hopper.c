/* Your own tests of hopper.c. Run them with `make mytests LAB=hopper`.
 *
 * A good test passes on every file that keeps the promises in hopper.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "hopper.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_hopper_at_rest_on_the_ground_has_no_energy)
{
    const Hopper hopper = {
        .gravity = 9.81,
        .specific_impulse = 200.0,
        .gyration_radius = 1.0,
        .gimbal_limit = 0.1,
    };
    const HopperState rest = {.m = 100.0};

    ck_assert_double_eq_tol(hopper_energy(&hopper, rest), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_hopper_at_rest_on_the_ground_has_no_energy);
    /* Add each new test here. */

    Suite *suite = suite_create("hopper");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
