/* A model suite for stiff.c. It asks only for what stiff.h promises, so it accepts every correct
 * file, and it avoids the symmetry and the round numbers that hide mistakes. */
#include "stiff.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The loosest accuracy in the header, for numbers of size 1 to 10. */
static const double TOLERANCE = 1e-9;

static double distance(State a, State b)
{
    return hypot(a.y1 - b.y1, a.y2 - b.y2);
}

/* ---- Stage "stiffness" ---- */

START_TEST(only_a_decay_counts)
{
    /* The eigenvalues are -2 and -7; 2 and 7; and -1 +- 6i. */
    ck_assert_double_eq_tol(fastest_decay((Matrix){-3.0, 1.0, 4.0, -6.0}), 7.0, TOLERANCE);
    ck_assert_double_eq_tol(fastest_decay((Matrix){3.0, 1.0, 4.0, 6.0}), 0.0, TOLERANCE);
    ck_assert_double_eq_tol(fastest_decay((Matrix){-1.0, 4.0, -9.0, -1.0}), 1.0, TOLERANCE);
}
END_TEST

START_TEST(the_onset_is_the_start_of_an_unbroken_streak)
{
    const Sample mild = {{-2.0, 0.0, 0.0, -1.0}, 0.4};
    const Sample stiff = {{-9.0, 0.0, 0.0, -1.0}, 0.4};
    const Sample run[] = {mild, stiff, mild, stiff, stiff};

    ck_assert_double_eq_tol(stiffness_index(stiff.jacobian, 0.4), 3.6 / RK4_REACH, TOLERANCE);
    ck_assert_int_eq(stiffness_onset(run, 5, 2), 3);
    ck_assert_int_eq(stiffness_onset(run, 5, 3), -1);
}
END_TEST

/* ---- Stage "newton" ---- */

START_TEST(the_kinetics_match_a_calculation_by_hand)
{
    const Kinetics rates = {2.0, 3.0, 5.0};
    const State y = {0.3, 0.1};
    const Matrix j = kinetics_jacobian(&rates, 0.0, y);

    ck_assert_double_lt(distance(kinetics_slope(&rates, 0.0, y), (State){-0.42, 0.37}), TOLERANCE);
    ck_assert_double_lt(distance((State){j.a11, j.a12}, (State){-2.3, 1.5}), TOLERANCE);
    ck_assert_double_lt(distance((State){j.a21, j.a22}, (State){2.3, -2.5}), TOLERANCE);
}
END_TEST

static int calls;

/* y1 follows y2 at the rate in `model`, and y2 is nonlinear and forced. */
static State slope(const void *model, double t, State y)
{
    calls++;
    return (State){*(const double *)model * (y.y2 - y.y1), t - y.y2 * y.y2};
}

static Matrix jacobian(const void *model, double t, State y)
{
    (void)t;
    const double rate = *(const double *)model;
    return (Matrix){-rate, rate, 0.0, -2.0 * y.y2};
}

/* With t = 3 and gamma = 0.5, y2 = 2.5 + 0.5 (3 - y2^2) has the root 2, and y1 joins it. */
START_TEST(newton_finds_a_root_quickly)
{
    static const double rates[] = {0.0, 1e4};
    for (int i = 0; i < 2; i++) {
        const System system = {slope, jacobian, &rates[i]};
        calls = 0;
        const Solution root = newton_solve(&system, 3.0, (State){2.0, 2.5}, 0.5, (State){2.0, 5.0});

        ck_assert(root.converged);
        ck_assert_double_lt(distance(root.y, (State){2.0, 2.0}), TOLERANCE);
        ck_assert_int_le(calls, 10);
    }
}
END_TEST

/* The matrix in `model`, times y. */
static State linear_slope(const void *model, double t, State y)
{
    (void)t;
    const Matrix *m = model;
    calls++;
    return (State){m->a11 * y.y1 + m->a12 * y.y2, m->a21 * y.y1 + m->a22 * y.y2};
}

static Matrix linear_jacobian(const void *model, double t, State y)
{
    (void)t, (void)y;
    return *(const Matrix *)model;
}

/* One iteration solves it and one confirms it. The header allows two more calls. */
START_TEST(newton_solves_a_coupled_linear_equation_at_once)
{
    const Matrix coupled = {-3.0, 1.0, 4.0, -6.0};
    const System system = {linear_slope, linear_jacobian, &coupled};
    calls = 0;
    const Solution root = newton_solve(&system, 0.0, (State){1.5, 6.0}, 0.5, (State){3.0, 5.0});

    ck_assert_double_lt(distance(root.y, (State){1.0, 2.0}), TOLERANCE);
    ck_assert_int_le(calls, 4);
}
END_TEST

START_TEST(newton_gives_up_where_there_is_no_root)
{
    const double rate = 1.0;
    const System system = {slope, jacobian, &rate};

    ck_assert(!newton_solve(&system, 0.0, (State){1.0, -3.0}, 1.0, (State){1.0, 0.3}).converged);
}
END_TEST

START_TEST(newton_gives_up_on_a_slope_that_is_not_a_number)
{
    const double rate = NAN;
    const System system = {slope, jacobian, &rate};

    ck_assert(!newton_solve(&system, 3.0, (State){2.0, 2.5}, 0.5, (State){2.0, 5.0}).converged);
}
END_TEST

/* ---- Stage "stepper" ---- */

/* Not a real solver: each thing that a step hands it shows in the result. It fails at t = 2. */
static Solution echo(const System *system, double t, State known, double gamma, State guess)
{
    (void)system;
    (void)guess;
    return (Solution){{known.y1 + t, known.y2 + gamma}, fabs(t - 2.0) > 0.1};
}

START_TEST(each_step_hands_over_its_formula)
{
    const double rate = 2.0;
    const System system = {slope, jacobian, &rate};
    const State y = {1.5, 3.0};

    const State euler = backward_euler_step(echo, &system, 4.0, y, 0.6).y;
    const State trapezoid = trapezoid_step(echo, &system, 4.0, y, 0.6).y;
    const State bdf2 = bdf2_step(echo, &system, 4.0, (State){3.0, 6.0}, y, 0.6).y;

    ck_assert_double_lt(distance(euler, (State){1.5 + 4.6, 3.0 + 0.6}), TOLERANCE);
    ck_assert_double_lt(distance(trapezoid, (State){2.4 + 4.6, 1.5 + 0.3}), TOLERANCE);
    ck_assert_double_lt(distance(bdf2, (State){1.0 + 4.6, 2.0 + 0.4}), TOLERANCE);
}
END_TEST

static Solution keep_guess(const System *system, double t, State known, double gamma, State guess)
{
    (void)system, (void)t, (void)known, (void)gamma;
    return (Solution){guess, true};
}

START_TEST(the_trapezoid_guesses_the_old_state)
{
    const double rate = 2.0;
    const System system = {slope, jacobian, &rate};
    const State y = {1.5, 3.0};

    ck_assert_double_lt(distance(trapezoid_step(keep_guess, &system, 4.0, y, 0.6).y, y), TOLERANCE);
}
END_TEST

START_TEST(a_run_starts_with_backward_euler_and_stops_at_a_failure)
{
    const double rate = 2.0;
    const System system = {slope, jacobian, &rate};
    const State start = {1.5, 3.0};
    const State first = backward_euler_step(echo, &system, 4.0, start, 0.6).y;
    const State second = bdf2_step(echo, &system, 4.6, start, first, 0.6).y;
    const State third = bdf2_step(echo, &system, 5.2, first, second, 0.6).y;

    ck_assert_double_lt(distance(bdf2_run(echo, &system, 4.0, start, 0.6, 3).y, third), TOLERANCE);
    ck_assert(!bdf2_run(echo, &system, 0.8, start, 0.6, 4).converged);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, only_a_decay_counts);
    tcase_add_test(tests, the_onset_is_the_start_of_an_unbroken_streak);
    tcase_add_test(tests, the_kinetics_match_a_calculation_by_hand);
    tcase_add_test(tests, newton_finds_a_root_quickly);
    tcase_add_test(tests, newton_solves_a_coupled_linear_equation_at_once);
    tcase_add_test(tests, newton_gives_up_where_there_is_no_root);
    tcase_add_test(tests, newton_gives_up_on_a_slope_that_is_not_a_number);
    tcase_add_test(tests, each_step_hands_over_its_formula);
    tcase_add_test(tests, the_trapezoid_guesses_the_old_state);
    tcase_add_test(tests, a_run_starts_with_backward_euler_and_stops_at_a_failure);

    Suite *suite = suite_create("stiff");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
