/* A model suite for verifier.c. It asks only for what verifier.h promises, so it accepts every
 * correct file. Its solvers are rigged, so that each answer can be worked out by hand. */
#include "verifier.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The header allows 1e-10 of terms that are here of size 1 to 10. */
static const double ROUNDING = 1e-9;

/* y = -t^2 from t = 1 to 3. The second term of the slope vanishes on that solution. */
static State slope(const void *context, double t, State state)
{
    (void)context;
    return (State){{-2.0 * t + (state.y[0] + t * t)}};
}

static State solution(const void *context, double t)
{
    (void)context;
    return (State){{-t * t}};
}

static const Problem FALL = {
    .size = 1, .slope = slope, .start = {{-1.0}}, .start_time = 1.0, .end_time = 3.0};

/* Right for any step, if it is given the right time and state. */
static State perfect(const Problem *problem, double t, State state, double h)
{
    (void)problem;
    state.y[0] -= h * (2.0 * t + h);
    return state;
}

/* What `spiked` adds to the solution at t = 2, and nowhere else. */
static double spike;

static State spiked(const Problem *problem, double t, State state, double h)
{
    state = solution(problem->context, t + h);
    state.y[0] += fabs(t + h - 2.0) < 0.01 ? spike : 0.0;
    return state;
}

/* ---- Stage 1: convergence ---- */

START_TEST(the_error_finds_a_dip_in_mid_run)
{
    spike = -0.5;

    ck_assert_double_eq_tol(verifier_error(&FALL, spiked, 4, solution), 0.5, ROUNDING);
}
END_TEST

/* The errors 2.25, 1 and 4/9 are of second order at the ratio 1.5. */
START_TEST(orders_and_limits_hold_at_any_ratio)
{
    ck_assert_double_eq_tol(verifier_order(2.25, 1.0, 1.5), 2.0, ROUNDING);
    ck_assert_double_eq_tol(verifier_order_of_three(5.25, 4.0, 3.0 + 4.0 / 9.0, 1.5), 2.0,
                            ROUNDING);
    ck_assert_double_eq_tol(verifier_richardson(5.25, 4.0, 1.5, 2.0), 3.0, ROUNDING);
    ck_assert_double_nan(verifier_order_of_three(5.0, 3.0, 4.0, 1.5));
}
END_TEST

START_TEST(a_difference_of_zero_shows_no_order)
{
    ck_assert_double_nan(verifier_order_of_three(3.0, 4.0, 4.0, 1.5));
    ck_assert_double_nan(verifier_order_of_three(4.0, 4.0, 5.0, 1.5));
}
END_TEST

/* ---- Stage 2: cross-check ---- */

/* A cubic holds a parabola exactly. In one step of 2 s to a state that is d too high, the cubic is
 * off by 10 d / 64 - 6 d / 64 at the quarter point, and its slope by 9 d / 16 - 5 d / 16. */
static State overshooting(const Problem *problem, double t, State state, double h)
{
    state = perfect(problem, t, state, h);
    state.y[0] += 1.6;
    return state;
}

START_TEST(the_residual_is_zero_only_for_a_true_run)
{
    ck_assert_double_eq_tol(verifier_residual(&FALL, perfect, 4), 0.0, ROUNDING);
    ck_assert_double_eq_tol(verifier_residual(&FALL, overshooting, 1), 0.4 - 0.1, ROUNDING);
}
END_TEST

/* A position and a steady speed. */
static State coasting(const void *context, double t, State state)
{
    (void)context, (void)t;
    return (State){{state.y[1], 0.0}};
}

static State coast(const Problem *problem, double t, State state, double h)
{
    (void)problem, (void)t;
    state.y[0] += h * state.y[1];
    return state;
}

START_TEST(the_residual_uses_the_whole_state)
{
    const Problem glide = {.size = 2, .slope = coasting, .start = {{0.7, 1.3}}, .end_time = 1.0};

    ck_assert_double_eq_tol(verifier_residual(&glide, coast, 3), 0.0, ROUNDING);
}
END_TEST

/* At t = 2 the two read -4.5 and -4. */
START_TEST(solvers_are_compared_at_equal_times)
{
    spike = -0.5;
    const double found =
        verifier_disagreement(&FALL, (Entrant){spiked, 2}, (Entrant){perfect, 3}, 2, 0.1, 0.2);

    ck_assert_double_eq_tol(found, 0.5 / (0.1 + 0.2 * 4.5), ROUNDING);
}
END_TEST

/* For some of these counts, the steps add up to just less than the whole time. */
START_TEST(rounding_adds_no_step)
{
    for (int substeps = 2; substeps <= 20; substeps++) {
        const Entrant fine = {perfect, substeps};
        const double found = verifier_disagreement(&FALL, fine, (Entrant){perfect, 1}, 1, 1.0, 0.0);

        ck_assert_double_eq_tol(found, 0.0, ROUNDING);
    }
}
END_TEST

/* ---- Stage 3: invariants ---- */

static const Epidemic FLU = {.infection_rate = 1.5, .recovery_rate = 0.4, .population = 10.0};

START_TEST(the_epidemic_matches_a_hand_calculation)
{
    const State people = {{6.0, -2.0, 4.0}};
    const State flows = verifier_sir_slope(FLU, people);

    ck_assert_double_eq_tol(flows.y[SUSCEPTIBLE], 1.8, ROUNDING);
    ck_assert_double_eq_tol(flows.y[INFECTED], -1.0, ROUNDING);
    ck_assert_double_eq_tol(flows.y[RECOVERED], -0.8, ROUNDING);
    ck_assert_double_eq_tol(verifier_sir_invariant(FLU, people), log(0.6) + 1.5, ROUNDING);
}
END_TEST

/* -4 at every whole second of the true solution. */
static double whole_seconds(const void *context, State state)
{
    (void)context;
    const double nearest = round(sqrt(-state.y[0]));
    return state.y[0] + nearest * nearest - 4.0;
}

START_TEST(the_drift_finds_a_dip_in_mid_run)
{
    spike = -0.5;

    ck_assert_double_eq_tol(verifier_drift(&FALL, spiked, 2, whole_seconds, 1.0), 0.125, ROUNDING);
    ck_assert_double_eq_tol(verifier_drift(&FALL, spiked, 2, whole_seconds, 5.0), 0.1, ROUNDING);
}
END_TEST

static double height(const void *context, State state)
{
    (void)context;
    return state.y[0];
}

/* The height is no invariant: it falls from -1 to -9, which it reaches at the last node. */
START_TEST(the_drift_follows_a_run_to_its_end)
{
    ck_assert_double_eq_tol(verifier_drift(&FALL, perfect, 4, height, 1.0), 8.0, ROUNDING);
}
END_TEST

/* ---- Every stage ---- */

START_TEST(no_tool_loses_a_nan)
{
    spike = NAN;

    ck_assert_double_nan(verifier_error(&FALL, spiked, 4, solution));
    ck_assert_double_nan(verifier_residual(&FALL, spiked, 4));
    ck_assert_double_nan(
        verifier_disagreement(&FALL, (Entrant){spiked, 2}, (Entrant){perfect, 3}, 2, 0.1, 0.2));
    ck_assert_double_nan(verifier_drift(&FALL, spiked, 2, whole_seconds, 1.0));
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model");
    tcase_add_test(tests, the_error_finds_a_dip_in_mid_run);
    tcase_add_test(tests, orders_and_limits_hold_at_any_ratio);
    tcase_add_test(tests, a_difference_of_zero_shows_no_order);
    tcase_add_test(tests, the_residual_is_zero_only_for_a_true_run);
    tcase_add_test(tests, the_residual_uses_the_whole_state);
    tcase_add_test(tests, solvers_are_compared_at_equal_times);
    tcase_add_test(tests, rounding_adds_no_step);
    tcase_add_test(tests, the_epidemic_matches_a_hand_calculation);
    tcase_add_test(tests, the_drift_finds_a_dip_in_mid_run);
    tcase_add_test(tests, the_drift_follows_a_run_to_its_end);
    tcase_add_test(tests, no_tool_loses_a_nan);

    Suite *suite = suite_create("verifier");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
