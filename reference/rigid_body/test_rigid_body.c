/* A model suite for rigid_body.c. It asks only for what rigid_body.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "rigid_body.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The header allows 1e-12 of the size of a formula's terms, and those here are of size 1 to 10. */
static const double ROUNDING = 1e-11;
/* Halfway to the neighbouring orders. */
static const double ORDER_SLACK = 0.5;

static const Vec3 INERTIA = {.x = 1.3, .y = 2.9, .z = 3.7};
static const Vec3 RATE = {.x = 0.7, .y = -1.1, .z = 0.4};
static const Vec3 ZERO = {.x = 0.0, .y = 0.0, .z = 0.0};

static Vec3 scaled(Vec3 vector, double factor)
{
    return (Vec3){.x = factor * vector.x, .y = factor * vector.y, .z = factor * vector.z};
}

static double distance(Vec3 a, Vec3 b)
{
    return hypot(a.x - b.x, hypot(a.y - b.y, a.z - b.z));
}

/* ---- Stage 1: model ---- */

/* Only the ratios of the moments count, so a tiny body must tumble like a large one. */
START_TEST(acceleration_obeys_eulers_equations_at_any_size)
{
    const Vec3 expected = {
        .x = (INERTIA.y - INERTIA.z) * RATE.y * RATE.z / INERTIA.x,
        .y = (INERTIA.z - INERTIA.x) * RATE.z * RATE.x / INERTIA.y,
        .z = (INERTIA.x - INERTIA.y) * RATE.x * RATE.y / INERTIA.z,
    };
    const Vec3 inertia = scaled(INERTIA, pow(1000.0, _i));

    ck_assert_double_lt(distance(rigid_body_acceleration(inertia, RATE), expected), ROUNDING);
}
END_TEST

/* The rate circles the axis of symmetry, whichever of the three that is. */
START_TEST(a_body_that_is_symmetric_about_y_precesses)
{
    const Vec3 inertia = {.x = INERTIA.x, .y = INERTIA.y, .z = INERTIA.x};
    const double precession = (inertia.y / inertia.x - 1.0) * RATE.y;
    const Vec3 expected = {.x = precession * RATE.z, .y = 0.0, .z = -precession * RATE.x};

    ck_assert_double_lt(distance(rigid_body_acceleration(inertia, RATE), expected), ROUNDING);
}
END_TEST

START_TEST(a_body_at_rest_stays_at_rest)
{
    ck_assert_double_lt(distance(rigid_body_acceleration(INERTIA, ZERO), ZERO), ROUNDING);
}
END_TEST

/* ---- Stage 2: stepper ---- */

/* Each component grows at the rate in `context`. */
static Vec3 growth(const void *context, double t, Vec3 state)
{
    (void)t;
    return scaled(state, *(const double *)context);
}

/* Nonlinear and dependent on time. Each component follows y = y0 / (1 + y0 t^2 / 2). */
static Vec3 quench(const void *context, double t, Vec3 state)
{
    (void)context;
    return (Vec3){-t * state.x * state.x, -t * state.y * state.y, -t * state.z * state.z};
}

static Vec3 quenched(double t)
{
    const double half_square = 0.5 * t * t;
    return (Vec3){1.0 / (0.8 + half_square), 1.0 / (1.3 + half_square), 1.0 / (2.1 + half_square)};
}

static double rk4_error(int steps)
{
    const double start = 0.3;
    const double h = 1.0 / steps;
    Vec3 state = quenched(start);
    for (int i = 0; i < steps; i++) {
        state = rigid_body_rk4_step(quench, NULL, start + i * h, state, h);
    }
    return distance(state, quenched(start + 1.0));
}

START_TEST(euler_follows_the_slope_at_the_start)
{
    const double t = 0.7;
    const double h = 0.3;
    const Vec3 slope = quench(NULL, t, RATE);
    const Vec3 expected = {RATE.x + h * slope.x, RATE.y + h * slope.y, RATE.z + h * slope.z};
    const Vec3 found = rigid_body_euler_step(quench, NULL, t, RATE, h);

    ck_assert_double_lt(distance(found, expected), ROUNDING);
}
END_TEST

/* Every method of four stages and fourth order gives the same polynomial on a linear equation. */
START_TEST(rk4_gives_five_terms_of_the_exponential)
{
    const double rate = -1.7;
    const double h = 0.3;
    const double z = rate * h;
    const double factor = 1.0 + z + z * z / 2.0 + z * z * z / 6.0 + z * z * z * z / 24.0;
    const Vec3 found = rigid_body_rk4_step(growth, &rate, 0.0, RATE, h);

    ck_assert_double_lt(distance(found, scaled(RATE, factor)), ROUNDING);
}
END_TEST

START_TEST(rk4_is_fourth_order)
{
    ck_assert_double_eq_tol(log2(rk4_error(32) / rk4_error(64)), 4.0, ORDER_SLACK);
}
END_TEST

/* The slope is the time multiplied by RATE, so it is zero at time 0. */
static Vec3 ramp(const void *context, double t, Vec3 state)
{
    (void)context;
    (void)state;
    return scaled(RATE, t);
}

START_TEST(rk4_moves_on_from_a_slope_of_zero)
{
    const double h = 0.3;
    const Vec3 found = rigid_body_rk4_step(ramp, NULL, 0.0, ZERO, h);

    ck_assert_double_lt(distance(found, scaled(RATE, 0.5 * h * h)), ROUNDING);
}
END_TEST

/* ---- Stage 3: diagnostics ---- */

/* A wrong invariant may be conserved too, so both are compared with their definitions. */
START_TEST(energy_and_momentum_match_their_definitions)
{
    const Vec3 spin = {INERTIA.x * RATE.x, INERTIA.y * RATE.y, INERTIA.z * RATE.z};
    const double energy = 0.5 * (spin.x * RATE.x + spin.y * RATE.y + spin.z * RATE.z);
    const double momentum = distance(spin, ZERO);

    ck_assert_double_eq_tol(rigid_body_energy(INERTIA, RATE), energy, ROUNDING);
    ck_assert_double_eq_tol(rigid_body_momentum(INERTIA, RATE), momentum, ROUNDING);
}
END_TEST

START_TEST(a_body_at_rest_has_no_energy_or_momentum)
{
    ck_assert_double_eq_tol(rigid_body_energy(INERTIA, ZERO), 0.0, ROUNDING);
    ck_assert_double_eq_tol(rigid_body_momentum(INERTIA, ZERO), 0.0, ROUNDING);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_loop_test(tests, acceleration_obeys_eulers_equations_at_any_size, -3, 3);
    tcase_add_test(tests, a_body_that_is_symmetric_about_y_precesses);
    tcase_add_test(tests, a_body_at_rest_stays_at_rest);
    tcase_add_test(tests, euler_follows_the_slope_at_the_start);
    tcase_add_test(tests, rk4_gives_five_terms_of_the_exponential);
    tcase_add_test(tests, rk4_is_fourth_order);
    tcase_add_test(tests, rk4_moves_on_from_a_slope_of_zero);
    tcase_add_test(tests, energy_and_momentum_match_their_definitions);
    tcase_add_test(tests, a_body_at_rest_has_no_energy_or_momentum);

    Suite *suite = suite_create("rigid_body");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
