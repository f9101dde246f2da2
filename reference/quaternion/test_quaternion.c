/* A model suite for quaternion.c. It asks only for what quaternion.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "quaternion.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The header allows 1e-12 in each of four components, and some results here chain several calls. */
static const double ROUNDING = 1e-11;

/* Of length 1: 2^2 + 4^2 + 5^2 + 6^2 = 9^2. */
static const Quat ATTITUDE = {.w = 2.0 / 9.0, .x = -4.0 / 9.0, .y = 5.0 / 9.0, .z = 6.0 / 9.0};
static const Vec3 AXIS = {.x = 2.0 / 7.0, .y = -3.0 / 7.0, .z = 6.0 / 7.0};

static double distance(Quat a, Quat b)
{
    return hypot(hypot(a.w - b.w, a.x - b.x), hypot(a.y - b.y, a.z - b.z));
}

static Quat pure(Vec3 v)
{
    return (Quat){.x = v.x, .y = v.y, .z = v.z};
}

static Vec3 along_axis(double length)
{
    return (Vec3){.x = length * AXIS.x, .y = length * AXIS.y, .z = length * AXIS.z};
}

static Quat turn_about_axis(double angle)
{
    Quat turn = pure(along_axis(sin(0.5 * angle)));
    turn.w = cos(0.5 * angle);
    return turn;
}

/* ---- Stage 1: algebra. Once the product has passed, the other tests may rely on it. ---- */

START_TEST(the_product_is_hamiltons)
{
    const Quat a = {1.0, 2.0, 3.0, 4.0};
    const Quat b = {5.0, 6.0, 7.0, 8.0};

    ck_assert_double_lt(distance(quat_multiply(a, b), (Quat){-60, 12, 30, 24}), 60 * ROUNDING);
}
END_TEST

START_TEST(conjugate_and_length_match_their_definitions)
{
    const Quat q = {2.0, -4.0, 5.0, 6.0};

    ck_assert_double_lt(distance(quat_conjugate(q), (Quat){2.0, 4.0, -5.0, -6.0}), 9 * ROUNDING);
    ck_assert_double_eq_tol(quat_norm(q), 9.0, 9 * ROUNDING);
    ck_assert_double_lt(distance(quat_normalize(q), ATTITUDE), ROUNDING);
    ck_assert_double_lt(distance(quat_normalize((Quat){0}), (Quat){.w = 1.0}), ROUNDING);
}
END_TEST

START_TEST(a_third_of_a_turn_about_the_diagonal_takes_x_to_y)
{
    const Vec3 found = quat_rotate((Quat){0.5, 0.5, 0.5, 0.5}, (Vec3){0.3, 0.7, 1.1});

    ck_assert_double_lt(distance(pure(found), pure((Vec3){1.1, 0.3, 0.7})), ROUNDING);
}
END_TEST

START_TEST(the_angle_is_the_shorter_way_round_even_when_tiny)
{
    const double full_turn = 2.0 * acos(-1.0);
    const double angles[] = {3e-9, 1.3, 4.1};
    for (int i = 0; i < 3; i++) {
        const Quat turned = quat_multiply(ATTITUDE, turn_about_axis(angles[i]));
        const double shorter = fmin(angles[i], full_turn - angles[i]);
        ck_assert_double_eq_tol(quat_angle(ATTITUDE, turned), shorter, ROUNDING);
    }
}
END_TEST

/* ---- Stage 2: update ---- */

/* A series for small angles is at its worst just below a power of ten. */
START_TEST(a_step_is_exact_for_turns_of_any_size)
{
    const double h = 0.7;
    const double angles[] = {0.0, 3e-9, 0.009, 0.09, 1.3, 4.1, 14.1};
    for (int i = 0; i < 7; i++) {
        const Quat turn = turn_about_axis(angles[i]);
        const Quat stepped = quat_step(ATTITUDE, along_axis(angles[i] / h), h);
        ck_assert_double_lt(distance(quat_from_rotation(along_axis(angles[i])), turn), ROUNDING);
        ck_assert_double_lt(distance(stepped, quat_multiply(ATTITUDE, turn)), ROUNDING);
    }
}
END_TEST

START_TEST(a_step_back_in_time_turns_the_other_way)
{
    const double speed = 1.3;
    const double h = -0.7;
    const Quat expected = quat_multiply(ATTITUDE, turn_about_axis(speed * h));

    ck_assert_double_lt(distance(quat_step(ATTITUDE, along_axis(speed), h), expected), ROUNDING);
}
END_TEST

/* ---- Stage 3: propagator ---- */

/* A rate of t about one axis, which turns through t^2 / 2. */
static Vec3 ramp(const void *context, double t)
{
    (void)context;
    return along_axis(t);
}

START_TEST(a_ramp_is_followed_exactly_with_a_short_last_step)
{
    const RateHistory history = {.at = ramp};
    const double start = 0.7;
    const double h = 0.3;
    const double end = start + 4.3 * h;
    const Quat turn = turn_about_axis(0.5 * (end * end - start * start));
    const Quat found = quat_propagate(quat_step, history, ATTITUDE, start, end, h);
    const Vec3 mean = quat_mean_rate(history, start, h);

    ck_assert_double_lt(distance(pure(mean), pure(along_axis(start + 0.5 * h))), ROUNDING);
    ck_assert_double_lt(distance(found, quat_multiply(ATTITUDE, turn)), ROUNDING);
}
END_TEST

/* A double holds these times exactly, so four whole steps leave nothing over. */
START_TEST(a_ramp_is_followed_exactly_with_a_whole_last_step)
{
    const RateHistory history = {.at = ramp};
    const double start = 0.5;
    const double end = 1.5;
    const Quat turn = turn_about_axis(0.5 * (end * end - start * start));
    const Quat found = quat_propagate(quat_step, history, ATTITUDE, start, end, 0.25);

    ck_assert_double_lt(distance(found, quat_multiply(ATTITUDE, turn)), ROUNDING);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, the_product_is_hamiltons);
    tcase_add_test(tests, conjugate_and_length_match_their_definitions);
    tcase_add_test(tests, a_third_of_a_turn_about_the_diagonal_takes_x_to_y);
    tcase_add_test(tests, the_angle_is_the_shorter_way_round_even_when_tiny);
    tcase_add_test(tests, a_step_is_exact_for_turns_of_any_size);
    tcase_add_test(tests, a_step_back_in_time_turns_the_other_way);
    tcase_add_test(tests, a_ramp_is_followed_exactly_with_a_short_last_step);
    tcase_add_test(tests, a_ramp_is_followed_exactly_with_a_whole_last_step);

    Suite *suite = suite_create("quaternion");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
