/* A model suite for adaptive.c. It asks only for what adaptive.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "adaptive.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The numbers here are of size 1 to 10, so this is a thousand roundings or more. */
static const double ROUNDING = 1e-11;

/* ---- Stage 1: steppers ---- */

static int slope_calls;

/* The gap y - t obeys gap' = -gap, but only if each stage has its proper time. */
static AdaptiveVector chase(const void *context, double t, AdaptiveVector y)
{
    (void)context;
    slope_calls++;
    return (AdaptiveVector){{1.0 - (y.at[0] - t), 1.0 - (y.at[1] - t)}};
}

static double rk4_gain(double z)
{
    return 1.0 + z + z * z / 2.0 + pow(z, 3) / 6.0 + pow(z, 4) / 24.0;
}

/* One trial of 0.7 s must multiply the gap by `gain`, and estimate `error` times the gap. */
static void check_trial(AdaptiveStepper stepper, double gain, double error, int most_calls)
{
    const AdaptiveVector y = {{1.7, -0.9}};
    slope_calls = 0;
    const AdaptiveTrial trial = stepper(&(AdaptiveSystem){chase, NULL, 2}, 0.4, y, 0.7);
    for (int i = 0; i < 2; i++) {
        ck_assert_double_eq_tol(trial.value.at[i], 1.1 + gain * (y.at[i] - 0.4), ROUNDING);
        ck_assert_double_eq_tol(trial.error.at[i], error * (y.at[i] - 0.4), ROUNDING);
    }
    ck_assert_int_le(slope_calls, most_calls);
}

START_TEST(doubling_extrapolates_from_two_half_steps)
{
    const double fine = pow(rk4_gain(-0.35), 2);
    const double error = (fine - rk4_gain(-0.7)) / 15.0;
    check_trial(adaptive_doubling, fine + error, error, 12);
}
END_TEST

START_TEST(the_pair_has_its_two_polynomials)
{
    const double z = -0.7;
    check_trial(adaptive_dopri, rk4_gain(z) + pow(z, 5) / 120.0 + pow(z, 6) / 600.0,
                pow(z, 5) * (-97.0 + 39.0 * z - 5.0 * z * z) / 120000.0, 7);
}
END_TEST

/* ---- Stage 2: control ---- */

START_TEST(the_norm_weighs_each_component_by_its_own_tolerance)
{
    /* The components are allowed 0.1 + 0.4, 0.2 + 0.6 and 0.3. */
    const AdaptiveTolerance tolerance = {.atol = {{0.1, 0.2, 0.3, 0.4}}, .rtol = 0.01};
    const AdaptiveVector y = {{-40.0, 5.0, 0.0}};
    const AdaptiveTrial trial = {.value = {{-10.0, -60.0, 0.0}}, .error = {{1.0, -2.4, 1.8, 9.0}}};

    ck_assert_double_eq_tol(adaptive_norm(&tolerance, 3, y, trial), sqrt(49.0 / 3.0), ROUNDING);
}
END_TEST

START_TEST(the_factor_follows_its_law_within_its_limits)
{
    ck_assert_double_eq_tol(adaptive_factor(32.0, 4), 0.45, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(0.125, 2), 1.8, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(1.0, 4), 0.9, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(1.01, 4), 0.5, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(0.0, 4), 2.0, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(1e9, 4), 0.1, ROUNDING);
    ck_assert_double_eq_tol(adaptive_factor(NAN, 4), 0.1, ROUNDING);
}
END_TEST

/* ---- Stage 3: solver ---- */

/* A trial that the solver must make, and the norm that it is then told. */
typedef struct {
    double t;
    double h;
    double norm;
} Cue;

static const Cue *cue;
static int observed;

/* Each value is half of the state before it. A cue with h = 0 ends the script. */
static AdaptiveTrial prompted(const AdaptiveSystem *system, double t, AdaptiveVector y, double h)
{
    (void)system;
    ck_assert_double_gt(cue->h, 0.0);
    ck_assert_double_eq_tol(t, cue->t, ROUNDING);
    ck_assert_double_eq_tol(h, cue->h, ROUNDING);
    const double allowed = 0.001 + 0.01 * y.at[0];
    return (AdaptiveTrial){.value = {{y.at[0] / 2.0}}, .error = {{cue++->norm * allowed}}};
}

/* The state starts at 8, and each accepted trial must already have halved it. */
static void observe(const void *context, double t, AdaptiveVector y)
{
    (void)context;
    observed++;
    ck_assert_double_eq_tol(t, cue[-1].t + cue[-1].h, ROUNDING);
    ck_assert_double_eq_tol(y.at[0], ldexp(8.0, -observed), ROUNDING);
}

/* At order 2, norms of 1e-3, 0.125, 27 and NaN give factors of 2, 1.8, 0.3 and 0.1. */
static AdaptiveResult play(const Cue *script, double end)
{
    const AdaptiveSolver solver = {.stepper = prompted,
                                   .order = 2,
                                   .tolerance = {.atol = {{0.001}}, .rtol = 0.01},
                                   .first_step = 0.4,
                                   .min_step = 0.046,
                                   .max_step = 0.5,
                                   .observer = observe};
    cue = script;
    observed = 0;
    const AdaptiveResult result = adaptive_solve(&solver, &(AdaptiveSystem){chase, NULL, 1},
                                                 script->t, (AdaptiveVector){{8.0}}, end);
    ck_assert_double_eq(cue->h, 0.0);
    ck_assert_double_eq_tol(result.y.at[0], ldexp(8.0, -result.accepted), ROUNDING);
    ck_assert_int_eq(observed, result.accepted);
    return result;
}

START_TEST(trials_follow_their_norms_and_land_on_the_end)
{
    static const Cue script[] = {
        {1.0, 0.4, 1e-3},        {1.4, 0.5, NAN},    {1.4, 0.05, 0.125},   {1.45, 0.09, 1e-3},
        {1.54, 0.18, 1e-3},      {1.72, 0.28, 27.0}, {1.72, 0.084, 0.125}, {1.804, 0.1512, 0.125},
        {1.9552, 0.0448, 0.125}, {0.0, 0.0, 0.0},
    };
    const AdaptiveResult result = play(script, 2.0);

    ck_assert_int_eq(result.status, ADAPTIVE_DONE);
    ck_assert_double_eq(result.t, 2.0);
    ck_assert_int_eq(result.accepted, 7);
    ck_assert_int_eq(result.rejected, 2);
}
END_TEST

/* In double precision, -0.2 + (0.1 + 0.2) is a little more than 0.1. */
START_TEST(rounding_does_not_move_the_end)
{
    static const Cue script[] = {{-0.2, 0.3, 0.125}, {0.0, 0.0, 0.0}};
    const AdaptiveResult result = play(script, 0.1);

    ck_assert_double_eq(result.t, 0.1);
}
END_TEST

START_TEST(underflow_returns_the_last_accepted_state)
{
    static const Cue script[] = {
        {1.0, 0.4, 1e-3}, {1.4, 0.5, 27.0}, {1.4, 0.15, 1e6}, {0.0, 0.0, 0.0}};
    const AdaptiveResult result = play(script, 9.0);

    ck_assert_int_eq(result.status, ADAPTIVE_UNDERFLOW);
    ck_assert_double_eq_tol(result.t, 1.4, ROUNDING);
    ck_assert_int_eq(result.accepted, 1);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, doubling_extrapolates_from_two_half_steps);
    tcase_add_test(tests, the_pair_has_its_two_polynomials);
    tcase_add_test(tests, the_norm_weighs_each_component_by_its_own_tolerance);
    tcase_add_test(tests, the_factor_follows_its_law_within_its_limits);
    tcase_add_test(tests, trials_follow_their_norms_and_land_on_the_end);
    tcase_add_test(tests, rounding_does_not_move_the_end);
    tcase_add_test(tests, underflow_returns_the_last_accepted_state);

    Suite *suite = suite_create("adaptive");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
