/* A model suite for hopper.c. It asks only for what hopper.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "hopper.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The numbers here are of size 1 to 10, so this is a thousand roundings or more. */
static const double ROUNDING = 1e-11;
/* Halfway to the neighbouring orders. */
static const double ORDER_SLACK = 0.5;

/* Not on Earth, so that g and HOPPER_G0 differ. */
static const Hopper HOPPER = {
    .gravity = 3.7,
    .specific_impulse = 21.0,
    .engine_arm = 1.3,
    .gyration_radius = 0.8,
    .vane = 0.3,
    .servo_rate = 7.0,
    .gimbal_limit = 0.2,
};
static const HopperState FLYING = {.x = 0.9,
                                   .z = 2.3,
                                   .theta = 0.4,
                                   .vx = 1.7,
                                   .vz = -0.6,
                                   .omega = 0.3,
                                   .m = 1.9,
                                   .gimbal = 0.07};

static double distance(HopperState a, HopperState b)
{
    return fabs(a.x - b.x) + fabs(a.z - b.z) + fabs(a.theta - b.theta) + fabs(a.vx - b.vx) +
           fabs(a.vz - b.vz) + fabs(a.omega - b.omega) + fabs(a.m - b.m) +
           fabs(a.gimbal - b.gimbal);
}

static HopperState scaled(HopperState s, double k)
{
    return (HopperState){k * s.x,  k * s.z,     k * s.theta, k * s.vx,
                         k * s.vz, k * s.omega, k * s.m,     k * s.gimbal};
}

/* ---- Stage 1: model ---- */

START_TEST(the_slope_matches_the_equations_within_and_beyond_the_limit)
{
    const HopperState s = FLYING;
    const double thrust = 11.0;
    const double air =
        HOPPER.vane * hypot(s.vx, s.vz) * (s.vz * sin(s.theta) - s.vx * cos(s.theta));
    const double inertia = s.m * HOPPER.gyration_radius * HOPPER.gyration_radius;
    const double asked[] = {-0.5, 0.13, 0.5};
    const double target[] = {-HOPPER.gimbal_limit, 0.13, HOPPER.gimbal_limit};
    for (int i = 0; i < 3; i++) {
        const HopperState expected = {
            .x = s.vx,
            .z = s.vz,
            .theta = s.omega,
            .vx = thrust * sin(s.theta + s.gimbal) / s.m,
            .vz = thrust * cos(s.theta + s.gimbal) / s.m - HOPPER.gravity,
            .omega = (air - HOPPER.engine_arm * thrust * sin(s.gimbal)) / inertia,
            .m = -thrust / (HOPPER.specific_impulse * HOPPER_G0),
            .gimbal = HOPPER.servo_rate * (target[i] - s.gimbal),
        };
        const HopperCommand command = {.thrust = thrust, .gimbal = asked[i]};
        ck_assert_double_lt(distance(hopper_slope(&HOPPER, command, s), expected), ROUNDING);
    }
}
END_TEST

START_TEST(the_air_does_not_turn_a_hopper_at_rest)
{
    HopperState resting = FLYING;
    resting.vx = 0.0;
    resting.vz = 0.0;
    const HopperState slope = hopper_slope(&HOPPER, (HopperCommand){.thrust = 0.0}, resting);

    ck_assert_double_eq_tol(slope.omega, 0.0, ROUNDING);
}
END_TEST

START_TEST(energy_matches_its_definition)
{
    const HopperState s = FLYING;
    const double energy = s.m * (0.5 * (s.vx * s.vx + s.vz * s.vz) + HOPPER.gravity * s.z);

    ck_assert_double_eq_tol(hopper_energy(&HOPPER, s), energy, ROUNDING);
}
END_TEST

/* ---- Stage 2: stepper ---- */

/* Every field grows at the rate in `context`. */
static HopperState growth(const void *context, double t, HopperState state)
{
    (void)t;
    return scaled(state, *(const double *)context);
}

/* Dependent on time: every field follows exp(t^2 / 2). */
static HopperState surge(const void *context, double t, HopperState state)
{
    (void)context;
    return scaled(state, t);
}

static double advance_error(int substeps)
{
    const double start = 0.3;
    const double end = 1.4;
    const HopperState found = hopper_advance(surge, NULL, start, FLYING, end - start, substeps);
    return distance(found, scaled(FLYING, exp(0.5 * (end * end - start * start))));
}

/* Every method of four stages and fourth order gives the same polynomial on a linear equation. */
START_TEST(a_step_gives_five_terms_of_the_exponential)
{
    const double rate = -1.7;
    const double h = 0.3;
    const double z = rate * h;
    const double factor = 1.0 + z + z * z / 2.0 + z * z * z / 6.0 + z * z * z * z / 24.0;
    const HopperState found = hopper_step(growth, &rate, 0.0, FLYING, h);

    ck_assert_double_lt(distance(found, scaled(FLYING, factor)), ROUNDING);
}
END_TEST

START_TEST(substeps_converge_at_fourth_order)
{
    ck_assert_double_eq_tol(log2(advance_error(32) / advance_error(64)), 4.0, ORDER_SLACK);
}
END_TEST

/* Here round numbers are the hard case, because ten steps of 0.1 add up to just under 1. */
START_TEST(a_period_takes_exactly_its_count_of_substeps)
{
    const double rate = -1.7;
    HopperState expected = FLYING;
    for (int i = 0; i < 10; i++) {
        expected = hopper_step(growth, &rate, i * 0.1, expected, 0.1);
    }
    const HopperState found = hopper_advance(growth, &rate, 0.0, FLYING, 1.0, 10);

    ck_assert_double_lt(distance(found, expected), ROUNDING);
}
END_TEST

/* ---- Stage 3: timing ---- */

START_TEST(the_count_is_the_fewest_within_the_margin)
{
    ck_assert_int_eq(hopper_substeps(0.25, 32.0), 16);
    ck_assert_int_eq(hopper_substeps(0.1, 31.0), 7);
    ck_assert_int_eq(hopper_substeps(0.1, 0.0), 1);
}
END_TEST

/* Each flight is built backwards from its answer. The second starts with a climb, and the third
 * has almost no acceleration. */
START_TEST(touchdown_is_exact_on_a_parabola)
{
    const double h = 0.9;
    const double landing = 0.7;
    const double accelerations[] = {-3.7, -3.7, -3.7e-11};
    const double speeds[] = {-1.1, 0.6, -1.1};
    for (int i = 0; i < 3; i++) {
        const double acceleration = accelerations[i];
        const double vz = speeds[i];
        const double z = -landing * (vz + 0.5 * acceleration * landing);
        const HopperState before = {.z = z, .vz = vz, .m = 1.0};
        const HopperState after = {
            .z = z + h * (vz + 0.5 * acceleration * h), .vz = vz + acceleration * h, .m = 1.0};
        ck_assert_double_eq_tol(hopper_touchdown(before, after, h), landing, 1e-8);
    }
    ck_assert_double_eq(hopper_touchdown(FLYING, FLYING, h), HOPPER_AIRBORNE);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, the_slope_matches_the_equations_within_and_beyond_the_limit);
    tcase_add_test(tests, the_air_does_not_turn_a_hopper_at_rest);
    tcase_add_test(tests, energy_matches_its_definition);
    tcase_add_test(tests, a_step_gives_five_terms_of_the_exponential);
    tcase_add_test(tests, substeps_converge_at_fourth_order);
    tcase_add_test(tests, a_period_takes_exactly_its_count_of_substeps);
    tcase_add_test(tests, the_count_is_the_fewest_within_the_margin);
    tcase_add_test(tests, touchdown_is_exact_on_a_parabola);

    Suite *suite = suite_create("hopper");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
