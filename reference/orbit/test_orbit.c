/* A model suite for orbit.c. It asks only for what orbit.h promises, so it accepts every correct
 * file, and it avoids the unit mass and unit radius that hide mistakes. */
#include "orbit.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The header allows 1e-10 at most, of terms that are here of size 1 to 10. */
static const double ROUNDING = 1e-9;
/* The header allows 1e-12 for one step, and a float leaves 1e-8. */
static const double STEP_ROUNDING = 1e-11;

static const double TURN = 6.283185307179586;
static const Satellite PROBE = {.mu = 10.0, .mass = 3.0};
/* At a radius of 5, going clockwise. */
static const OrbitState STATE = {.position = {3.0, 4.0}, .momentum = {2.0, -1.0}};

/* ---- Stage 1: model ---- */

START_TEST(the_model_matches_a_hand_calculation)
{
    const Vec2 force = orbit_gravity(PROBE, STATE.position);

    ck_assert_double_eq_tol(force.x, -1.2 * 0.6, ROUNDING);
    ck_assert_double_eq_tol(force.y, -1.2 * 0.8, ROUNDING);
    ck_assert_double_eq_tol(orbit_energy(PROBE, STATE), 5.0 / 6.0 - 6.0, ROUNDING);
    ck_assert_double_eq_tol(orbit_angular_momentum(STATE), -11.0, ROUNDING);
}
END_TEST

START_TEST(gravity_pulls_inwards_on_the_far_side_too)
{
    const Vec2 force = orbit_gravity(PROBE, (Vec2){-3.0, -4.0});

    ck_assert_double_eq_tol(force.x, 1.2 * 0.6, ROUNDING);
    ck_assert_double_eq_tol(force.y, 1.2 * 0.8, ROUNDING);
}
END_TEST

START_TEST(a_circle_takes_its_length_over_its_speed)
{
    const OrbitState circle = {{2.5, 0.0}, {0.0, 2.0 * PROBE.mass}};

    ck_assert_double_eq_tol(orbit_period(PROBE, circle), TURN * 2.5 / 2.0, ROUNDING);
}
END_TEST

START_TEST(escape_speed_is_enough_to_escape)
{
    const Satellite satellite = {.mu = 2.0, .mass = 4.0};

    ck_assert(orbit_period(satellite, (OrbitState){{1.0, 0.0}, {0.0, 8.0}}) == INFINITY);
}
END_TEST

/* ---- Stage 2: stepper ---- */

static int forces;

static Vec2 spring(const void *context, Vec2 position)
{
    const double stiffness = *(const double *)context;
    forces++;
    return (Vec2){-stiffness * position.x, -stiffness * position.y};
}

/* From rest on a spring, Verlet gives exactly cos(n theta), with sin(theta / 2) = omega h / 2. */
static void assert_swung(OrbitState end, double omega, double h, int steps, double tolerance)
{
    const double theta = 2.0 * asin(omega * h / 2.0);
    const double speed = -sin(steps * theta) * sin(theta) / h;

    ck_assert_double_eq_tol(end.position.x, 3.0 * cos(steps * theta), tolerance);
    ck_assert_double_eq_tol(end.position.y, 4.0 * cos(steps * theta), tolerance);
    ck_assert_double_eq_tol(end.momentum.x, 3.0 * PROBE.mass * speed, tolerance);
    ck_assert_double_eq_tol(end.momentum.y, 4.0 * PROBE.mass * speed, tolerance);
}

START_TEST(steps_swing_a_spring_as_theory_says)
{
    const double stiffness = 1.7;
    const double omega = sqrt(stiffness / PROBE.mass);
    const double h = -0.37;
    const OrbitState rest = {.position = STATE.position};

    assert_swung(orbit_verlet_step(spring, &stiffness, PROBE.mass, rest, h), omega, h, 1,
                 STEP_ROUNDING);
    forces = 0;
    assert_swung(orbit_verlet_run(spring, &stiffness, PROBE.mass, rest, h, 9), omega, h, 9,
                 ROUNDING);
    ck_assert_int_le(forces, 10);
}
END_TEST

START_TEST(a_run_of_no_steps_changes_nothing)
{
    const double stiffness = 1.7;
    const OrbitState rest = {.position = STATE.position};

    assert_swung(orbit_verlet_run(spring, &stiffness, PROBE.mass, rest, 0.37, 0),
                 sqrt(stiffness / PROBE.mass), 0.37, 0, ROUNDING);
}
END_TEST

/* ---- Stage 3: diagnostics ---- */

START_TEST(the_fastest_mode_sets_the_step)
{
    const double rates[] = {3.0, 2.0, 7.0};

    ck_assert_double_eq_tol(orbit_step_size(rates, 3, 12.5), TURN / 87.5, ROUNDING);
}
END_TEST

/* Three turns clockwise, a third of a turn at a time, while 0.9 of a turn was due. */
START_TEST(the_phase_error_keeps_whole_turns)
{
    Vec2 positions[10];
    for (int i = 0; i < 10; i++) {
        positions[i] = (Vec2){cos(i * TURN / 3.0), -sin(i * TURN / 3.0)};
    }

    ck_assert_double_eq_tol(orbit_phase_error(positions, 10, 0.2, 2.0), 2.1, ROUNDING);
}
END_TEST

START_TEST(a_steady_loss_reads_as_growth)
{
    const double energies[] = {-1.0, -1.5, -2.0, -2.5, -3.0};

    ck_assert_double_eq_tol(orbit_band_growth(energies, 5, 2), 4.0, ROUNDING);
}
END_TEST

START_TEST(the_first_sample_of_the_late_window_counts)
{
    const double energies[] = {-1.0, -1.5, -9.0, -2.5, -1.25};

    ck_assert_double_eq_tol(orbit_band_growth(energies, 5, 2), 3.0, ROUNDING);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model");
    tcase_add_test(tests, the_model_matches_a_hand_calculation);
    tcase_add_test(tests, gravity_pulls_inwards_on_the_far_side_too);
    tcase_add_test(tests, a_circle_takes_its_length_over_its_speed);
    tcase_add_test(tests, escape_speed_is_enough_to_escape);
    tcase_add_test(tests, steps_swing_a_spring_as_theory_says);
    tcase_add_test(tests, a_run_of_no_steps_changes_nothing);
    tcase_add_test(tests, the_fastest_mode_sets_the_step);
    tcase_add_test(tests, the_phase_error_keeps_whole_turns);
    tcase_add_test(tests, a_steady_loss_reads_as_growth);
    tcase_add_test(tests, the_first_sample_of_the_late_window_counts);

    Suite *suite = suite_create("orbit");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
