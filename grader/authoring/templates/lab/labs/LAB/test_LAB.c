/* Your own tests. Run them with `make mytests LAB=@lab@`.
 *
 * A good test passes on every file that keeps the header's promises, and fails on one that breaks
 * any. So compare with what the physics says, within a tolerance. */
#include "@lab@.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(rest_at_the_centre_has_no_energy)
{
    ck_assert_double_eq_tol(energy(1.0, (State){.x = 0.0, .v = 0.0}), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, rest_at_the_centre_has_no_energy);
    /* Add each new test here. */

    Suite *suite = suite_create("@lab@");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
