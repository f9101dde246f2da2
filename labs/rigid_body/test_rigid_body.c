/* Your own tests of rigid_body.c. Run them with `make mytests LAB=rigid_body`.
 *
 * A good test passes on every file that keeps the promises in rigid_body.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "rigid_body.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_body_at_rest_has_no_energy)
{
    const Vec3 inertia = {.x = 1.0, .y = 2.0, .z = 3.0};
    const Vec3 rate = {.x = 0.0, .y = 0.0, .z = 0.0};

    ck_assert_double_eq_tol(rigid_body_energy(inertia, rate), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_body_at_rest_has_no_energy);
    /* Add each new test here. */

    Suite *suite = suite_create("rigid_body");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
