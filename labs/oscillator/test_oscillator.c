/* Your own tests of oscillator.c. Run them with `make mytests LAB=oscillator`.
 *
 * A good test passes on every file that keeps the promises in oscillator.h, however it is written,
 * and fails on a file that breaks one. So compare with what the physics says, within a tolerance,
 * and never with the digits that your own file prints. */
#include "oscillator.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* An example to copy. It is too simple to catch anything: zeros hide most mistakes. */
START_TEST(a_mass_at_rest_has_no_energy)
{
    const Oscillator oscillator = {.mass = 2.0, .wn = 3.0, .zeta = 0.1};
    const State rest = {.q = 0.0, .v = 0.0};

    ck_assert_double_eq_tol(oscillator_energy(&oscillator, rest), 0.0, 1e-12);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("mine");
    tcase_add_test(tests, a_mass_at_rest_has_no_energy);
    /* Add each new test here. */

    Suite *suite = suite_create("oscillator");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
