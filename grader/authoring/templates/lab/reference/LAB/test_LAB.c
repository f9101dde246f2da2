/* A model suite: it accepts every correct file, and rejects every defect. */
#include "@lab@.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

static const double ROUNDING = 1e-11;
static const double WN = 1.7;
static const double X = -1.2;
static const double V = 0.6;

START_TEST(the_acceleration_follows_the_law)
{
    ck_assert_double_eq_tol(acceleration(WN, X), -WN * WN * X, ROUNDING);
}
END_TEST

START_TEST(the_energy_has_both_parts)
{
    const double stored = WN * WN * X * X / 2.0;
    ck_assert_double_eq_tol(energy(WN, (State){.x = X, .v = V}), V * V / 2.0 + stored, ROUNDING);
}
END_TEST

/* x grows in proportion to itself, and v follows a cubic in time. */
static State growth(const void *context, double t, State state)
{
    return (State){.x = *(const double *)context * state.x, .v = 4.0 * t * t * t};
}

/* Any fourth-order method gives five terms of the exponential, and integrates a cubic exactly. */
START_TEST(a_step_is_of_fourth_order)
{
    const double t = 0.9;
    const double h = 0.3;
    const double z = WN * h;
    const State next = rk4_step(growth, &WN, t, (State){.x = X, .v = V}, h);

    const double gain = 1.0 + z + z * z / 2.0 + pow(z, 3.0) / 6.0 + pow(z, 4.0) / 24.0;
    ck_assert_double_eq_tol(next.x, gain * X, ROUNDING);
    ck_assert_double_eq_tol(next.v, V + pow(t + h, 4.0) - pow(t, 4.0), ROUNDING);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model");
    tcase_add_test(tests, the_acceleration_follows_the_law);
    tcase_add_test(tests, the_energy_has_both_parts);
    tcase_add_test(tests, a_step_is_of_fourth_order);

    Suite *suite = suite_create("@lab@");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
