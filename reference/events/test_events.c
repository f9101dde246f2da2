/* A model suite for events.c. It asks only for what events.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "events.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

/* The header's accuracy for turns and events, and room for it to add up over a run. */
static const double TIME_SLACK = 1e-9;
static const double RUN_SLACK = 1e-6;

/* Crosses 0.7 at 1.4, 1.5 and 1.9: rising, falling, rising. */
static double wave(double t)
{
    return 0.7 + 9.0 * (t - 1.4) * (t - 1.5) * (t - 1.9);
}

static double wave_slope(double t)
{
    return 9.0 * ((t - 1.4) * (t - 1.5) + (t - 1.4) * (t - 1.9) + (t - 1.5) * (t - 1.9));
}

/* The wave is component 2. */
static EventsStep wave_step(double t0, double t1)
{
    return (EventsStep){t0,
                        t1,
                        {{[2] = wave(t0)}},
                        {{[2] = wave(t1)}},
                        {{[2] = wave_slope(t0)}},
                        {{[2] = wave_slope(t1)}}};
}

/* ---- Stage 1: dense ---- */

START_TEST(a_cubic_is_reproduced)
{
    const EventsStep step = wave_step(1.3, 2.0);
    ck_assert_double_eq_tol(events_interpolate(&step, 1.47).at[2], wave(1.47), 1e-11);
    ck_assert_double_eq(events_interpolate(&step, 2.0).at[2], step.y1.at[2]);
}
END_TEST

/* The rise from 700 to 0.1 is rounded, so adding it to 700 does not give 0.1. */
START_TEST(a_step_ends_exactly_on_its_last_state)
{
    const EventsStep step = {.t0 = 1.3, .t1 = 2.0, .y0 = {{700.0}}, .y1 = {{0.1}}};
    ck_assert_double_eq(events_interpolate(&step, 2.0).at[0], 0.1);
}
END_TEST

START_TEST(turns_of_a_cubic_and_of_a_parabola_are_found)
{
    const EventsStep cubic = wave_step(1.3, 1.8);
    const EventsStep parabola = {2.0, 3.0, {{1.0}}, {{-1.0}}, {{2.0}}, {{-6.0}}};
    double times[2];

    ck_assert_int_eq(events_turns(&cubic, 2, times), 2);
    ck_assert_double_eq_tol(times[0], 1.6 - sqrt(0.07 / 3.0), TIME_SLACK);
    ck_assert_double_eq_tol(times[1], 1.6 + sqrt(0.07 / 3.0), TIME_SLACK);
    ck_assert_int_eq(events_turns(&parabola, 0, times), 1);
    ck_assert_double_eq_tol(times[0], 2.25, TIME_SLACK);
}
END_TEST

/* ---- Stage 2: root ---- */

START_TEST(only_signs_decide_a_crossing)
{
    for (int before = -1; before <= 1; before++) {
        for (int after = -1; after <= 1; after++) {
            const bool falls = before == 1 && after != 1;
            const bool rises = before == -1 && after != -1;
            ck_assert(events_crosses(EVENTS_FALLING, before * 1e-200, after * 1e-200) == falls);
            ck_assert(events_crosses(EVENTS_RISING, before * 1e-200, after * 1e-200) == rises);
            ck_assert(events_crosses(EVENTS_EITHER, before, after) == (falls || rises));
        }
    }
}
END_TEST

/* size (exp(pace x) - 1)^power, where x is the time since 2.3 s. */
typedef struct {
    double size;
    double pace;
    int power;
    int most_calls;
} Curve;

static int calls;

static double curve_at(const void *context, double t)
{
    const Curve *curve = context;
    calls++;
    ck_assert_int_le(calls, curve->most_calls);
    ck_assert(t >= 1.1 && t <= 6.0);
    return curve->size * pow(expm1(curve->pace * (t - 2.3)), curve->power);
}

START_TEST(roots_are_found_within_their_budgets)
{
    static const Curve curves[] = {
        {1.0, 0.1, 1, 30}, {1.0, -0.1, 1, 30}, {1.0, 7.0, 1, 150}, {-1.0, 0.1, 5, 150}};
    for (int i = 0; i < 4; i++) {
        calls = 0;
        ck_assert_double_eq_tol(events_root(curve_at, &curves[i], 1.1, 6.0), 2.3,
                                1.05 * EVENTS_TOLERANCE);
    }
}
END_TEST

static double line_at(const void *context, double t)
{
    (void)context;
    return t - 2.0;
}

/* The chord and the middle of this bracket both land exactly on the root. */
START_TEST(a_root_that_is_hit_exactly_is_kept)
{
    ck_assert_double_eq_tol(events_root(line_at, NULL, 1.0, 3.0), 2.0, 1.05 * EVENTS_TOLERANCE);
}
END_TEST

/* ---- Stage 3: restart ---- */

START_TEST(both_crossings_of_a_hump_are_found)
{
    const EventsStep step = wave_step(1.3, 1.7);
    const Event rising = {.component = 2, .level = 0.7, .direction = EVENTS_RISING};
    const Event falling = {.component = 2, .level = 0.7, .direction = EVENTS_FALLING};

    ck_assert_double_eq_tol(events_locate(&step, &rising), 1.4, TIME_SLACK);
    ck_assert_double_eq_tol(events_locate(&step, &falling), 1.5, TIME_SLACK);
}
END_TEST

/* Height and velocity, under a gravity of 4. */
static EventsStep fall(const void *context, double t0, EventsState y0, double t1)
{
    (void)context;
    const double h = t1 - t0;
    const EventsState y1 = {{y0.at[0] + h * (y0.at[1] - 2.0 * h), y0.at[1] - 4.0 * h}};
    return (EventsStep){t0, t1, y0, y1, {{y0.at[1], -4.0}}, {{y1.at[1], -4.0}}};
}

static EventsState bounce(const void *context, double t, EventsState y)
{
    (void)context, (void)t;
    ck_assert_double_eq(y.at[0], 0.3);
    y.at[1] *= -0.5;
    return y;
}

/* The ball bounces at 1.1, 2.2 and 2.75 s. Only a ball that missed the floor meets the cellar. */
static EventsResult drop(int most_events, double end)
{
    static const Event events[] = {{0, 0.3, EVENTS_EITHER, bounce}, {0, 0.2, EVENTS_FALLING, NULL}};
    const EventsSystem system = {fall, NULL, 0.43, events, 2, most_events};
    return events_run(&system, 0.0, (EventsState){{0.3 + 2.42}}, end);
}

START_TEST(a_ball_bounces_until_the_end)
{
    const EventsResult result = drop(9, 2.9);

    ck_assert_int_eq(result.status, EVENTS_FINISHED);
    ck_assert_int_eq(result.count, 3);
    ck_assert_double_eq_tol(result.t, 2.9, RUN_SLACK);
    ck_assert_double_eq_tol(result.y.at[1], 0.55 - 4.0 * 0.15, RUN_SLACK);
}
END_TEST

START_TEST(a_run_stops_after_its_most_events)
{
    const EventsResult result = drop(2, 2.9);

    ck_assert_int_eq(result.status, EVENTS_TOO_MANY);
    ck_assert_double_eq_tol(result.t, 2.2, RUN_SLACK);
}
END_TEST

static EventsState lift(const void *context, double t, EventsState y)
{
    (void)context, (void)t;
    y.at[0] += 5.0;
    return y;
}

START_TEST(a_reaction_may_move_the_watched_component)
{
    const Event floor_reached = {0, 0.3, EVENTS_FALLING, lift};
    const EventsSystem system = {fall, NULL, 0.43, &floor_reached, 1, 1};
    const EventsResult result = events_run(&system, 0.0, (EventsState){{0.3 + 2.42}}, 2.9);

    ck_assert_double_eq_tol(result.y.at[0], 5.3, RUN_SLACK);
}
END_TEST

START_TEST(an_event_that_stops_the_run_is_counted)
{
    const Event floor_reached = {0, 0.3, EVENTS_FALLING, NULL};
    const EventsSystem system = {fall, NULL, 0.43, &floor_reached, 1, 9};
    const EventsResult result = events_run(&system, 0.0, (EventsState){{0.3 + 2.42}}, 2.9);

    ck_assert_int_eq(result.status, EVENTS_STOPPED);
    ck_assert_int_eq(result.count, 1);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, a_cubic_is_reproduced);
    tcase_add_test(tests, a_step_ends_exactly_on_its_last_state);
    tcase_add_test(tests, turns_of_a_cubic_and_of_a_parabola_are_found);
    tcase_add_test(tests, only_signs_decide_a_crossing);
    tcase_add_test(tests, roots_are_found_within_their_budgets);
    tcase_add_test(tests, a_root_that_is_hit_exactly_is_kept);
    tcase_add_test(tests, both_crossings_of_a_hump_are_found);
    tcase_add_test(tests, a_ball_bounces_until_the_end);
    tcase_add_test(tests, a_run_stops_after_its_most_events);
    tcase_add_test(tests, a_reaction_may_move_the_watched_component);
    tcase_add_test(tests, an_event_that_stops_the_run_is_counted);

    Suite *suite = suite_create("events");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
