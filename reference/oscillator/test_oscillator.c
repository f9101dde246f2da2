/* A model suite for oscillator.c. It asks only for what oscillator.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "oscillator.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The numbers here are of size 1 to 10, so this is a thousand roundings or more. */
static const double ROUNDING = 1e-11;
/* Halfway to the neighbouring orders. */
static const double ORDER_SLACK = 0.5;

static const Oscillator DRIVEN = {.mass = 1.7, .wn = 2.3, .zeta = 0.13, .force = 0.9, .wf = 1.4};
static const State START = {.q = 0.7, .v = -1.1};

static double distance(State a, State b)
{
    return hypot(a.q - b.q, a.v - b.v);
}

/* ---- Stage "model" ---- */

START_TEST(the_model_matches_its_forces)
{
    const double t = 0.8;
    const double spring = -DRIVEN.mass * DRIVEN.wn * DRIVEN.wn * START.q;
    const double damper = -2.0 * DRIVEN.mass * DRIVEN.zeta * DRIVEN.wn * START.v;
    const double drive = DRIVEN.force * cos(DRIVEN.wf * t);
    const State slope = {.q = START.v, .v = (spring + damper + drive) / DRIVEN.mass};
    const double energy = 0.5 * (DRIVEN.mass * START.v * START.v - spring * START.q);

    ck_assert_double_lt(distance(oscillator_slope(&DRIVEN, t, START), slope), ROUNDING);
    ck_assert_double_eq_tol(oscillator_energy(&DRIVEN, START), energy, ROUNDING);
    ck_assert_double_eq_tol(oscillator_damper_power(&DRIVEN, START), damper * START.v, ROUNDING);
    ck_assert_double_eq_tol(oscillator_drive_power(&DRIVEN, t, START), drive * START.v, ROUNDING);
}
END_TEST

START_TEST(a_drive_with_no_frequency_is_a_constant_force)
{
    Oscillator pushed = DRIVEN;
    pushed.wf = 0.0;
    const State slope = oscillator_slope(&pushed, 0.8, (State){.q = 0.0, .v = 0.0});

    ck_assert_double_eq_tol(slope.v, pushed.force / pushed.mass, ROUNDING);
}
END_TEST

/* ---- Stage "stepper" ---- */

/* Both components grow at the rate in `model`. */
static State growth(const void *model, double t, State state)
{
    (void)t;
    const double lambda = *(const double *)model;
    return (State){.q = lambda * state.q, .v = lambda * state.v};
}

static double rk4_factor(double z)
{
    return 1.0 + z + z * z / 2.0 + z * z * z / 6.0 + z * z * z * z / 24.0;
}

/* Coupled, and dependent on time: the state turns through the angle t^2 / 2. */
static State chirp(const void *model, double t, State state)
{
    (void)model;
    return (State){.q = -t * state.v, .v = t * state.q};
}

static State chirped(double t)
{
    return (State){.q = cos(0.5 * t * t), .v = sin(0.5 * t * t)};
}

static double rk4_error(int steps)
{
    const double start = 0.9;
    const double h = 1.0 / steps;
    State state = chirped(start);
    for (int i = 0; i < steps; i++) {
        state = rk4_step(chirp, NULL, start + i * h, state, h);
    }
    return distance(state, chirped(start + 1.0));
}

START_TEST(euler_follows_the_slope_at_the_start)
{
    const double t = 0.7;
    const double h = 0.3;
    const State slope = chirp(NULL, t, START);
    const State expected = {.q = START.q + h * slope.q, .v = START.v + h * slope.v};

    ck_assert_double_lt(distance(euler_step(chirp, NULL, t, START, h), expected), ROUNDING);
}
END_TEST

START_TEST(rk4_gives_five_terms_of_the_exponential)
{
    const double lambda = -1.7;
    const double h = 0.3;
    const double factor = rk4_factor(lambda * h);
    const State expected = {.q = factor * START.q, .v = factor * START.v};

    ck_assert_double_lt(distance(rk4_step(growth, &lambda, 0.0, START, h), expected), ROUNDING);
}
END_TEST

START_TEST(rk4_is_fourth_order)
{
    ck_assert_double_eq_tol(log2(rk4_error(32) / rk4_error(64)), 4.0, ORDER_SLACK);
}
END_TEST

/* ---- Stage "timing" ---- */

/* A stepper that only keeps a clock in q, and adds up in v how far the caller's is from it. */
static State stopwatch(Slope slope, const void *model, double t, State state, double h)
{
    (void)slope;
    (void)model;
    return (State){.q = state.q + h, .v = state.v + fabs(t - state.q)};
}

START_TEST(the_loop_keeps_time_and_stops_at_the_end)
{
    const double start = 0.7;
    const double h = 0.3;
    const double end = start + 4.3 * h;
    const State clock = integrate(stopwatch, chirp, NULL, start, end, (State){.q = start}, h);

    /* Each of five steps may be off by a millionth of h. */
    ck_assert_double_lt(distance(clock, (State){.q = end}), 25e-6 * h);
}
END_TEST

/* Here round numbers are the hard case, because a double cannot hold 0.1 exactly. */
START_TEST(ten_steps_of_a_tenth_end_at_one)
{
    const double h = 0.1;
    const State clock = integrate(stopwatch, chirp, NULL, 0.0, 1.0, (State){.q = 0.0}, h);

    /* Each of ten steps may be off by a millionth of h. */
    ck_assert_double_eq_tol(clock.q, 1.0, 10e-6 * h);
}
END_TEST

START_TEST(an_end_before_the_start_changes_nothing)
{
    const State found = integrate(stopwatch, chirp, NULL, 0.7, 0.5, START, 0.3);

    ck_assert_double_eq(distance(found, START), 0.0);
}
END_TEST

/* The header allows 0.1%, so just beyond that on either side the solution must shrink and grow. */
START_TEST(the_largest_step_is_at_the_edge_of_stability)
{
    const double lambda = -3.7;
    const double z = lambda * max_stable_step(METHOD_RK4, lambda);

    ck_assert_double_eq_tol(lambda * max_stable_step(METHOD_EULER, lambda), -2.0, 2.2e-3);
    ck_assert_double_lt(rk4_factor(0.9989 * z), 1.0);
    ck_assert_double_gt(rk4_factor(1.0011 * z), 1.0);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, the_model_matches_its_forces);
    tcase_add_test(tests, a_drive_with_no_frequency_is_a_constant_force);
    tcase_add_test(tests, euler_follows_the_slope_at_the_start);
    tcase_add_test(tests, rk4_gives_five_terms_of_the_exponential);
    tcase_add_test(tests, rk4_is_fourth_order);
    tcase_add_test(tests, the_loop_keeps_time_and_stops_at_the_end);
    tcase_add_test(tests, ten_steps_of_a_tenth_end_at_one);
    tcase_add_test(tests, an_end_before_the_start_changes_nothing);
    tcase_add_test(tests, the_largest_step_is_at_the_edge_of_stability);

    Suite *suite = suite_create("oscillator");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
