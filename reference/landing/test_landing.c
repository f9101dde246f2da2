/* A model suite for landing.c. It asks only for what landing.h promises, so it accepts every
 * correct file, and it avoids the round numbers that hide mistakes. */
#include "landing.h"

#include <check.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ASSERT_CLOSE(found, wanted, share)                                                         \
    ck_assert_double_le(fabs((found) - (wanted)), (share)*fabs(wanted))

/* The header gives these accuracies. The first three are relative. */
static const double ACCURACY = 1e-10;
static const double FAR_VARIANCE_ACCURACY = 1e-5;
static const double BOUND_ACCURACY = 1e-6;
static const double QUANTILE_ACCURACY = 0.003;
/* This is for a number that the suite builds from many results, whose errors may add up. */
static const double COMBINED_ACCURACY = 1e-8;
/* By chance alone, an average strays by this many standard errors less than once in a million. */
static const double STANDARD_ERRORS = 5.0;

/* It is below the ground, past a full turn and of negative mass, to show any limit or wrap. */
static const State START = {{1.9, -2.3, 7.4, 3.7, -4.6, 2.8, -5.1, 3.3}};
static const State ZERO = {{0.0}};

/* ---- Stage 1: loop ---- */

/* A made-up vehicle. Its callbacks follow the flight and test each call as it comes. */
typedef struct {
    int substeps, last_step;    /* The flight is over after `last_step` sub-steps. */
    int steps, senses, answers; /* These count the calls so far. */
    State truth, report;
} Rig;

static const double PERIOD = 0.1;

/* Every period has its own command. That of period 0 is `first`. */
static Command command_for(int period)
{
    return (Command){.thrust = 1.3 - 0.7 * period, .gimbal = 0.4 + 0.1 * period};
}

/* It is coupled and not linear, so other Runge-Kutta methods give other answers. The count of
 * sub-steps plays the part of the weather. */
static State slope(void *context, State state, Command command)
{
    const Rig *rig = context;
    State result;
    for (int i = 0; i < STATE_SIZE; i++) {
        result.at[i] = command.thrust * cos(state.at[(i + 1) % STATE_SIZE]) +
                       command.gimbal * state.at[i] + 0.01 * rig->steps;
    }
    return result;
}

static State moved(State state, State rate, double time)
{
    for (int i = 0; i < STATE_SIZE; i++) {
        state.at[i] += time * rate.at[i];
    }
    return state;
}

static State classical_step(Rig *rig, State state, Command command, double h)
{
    const State k1 = slope(rig, state, command);
    const State k2 = slope(rig, moved(state, k1, h / 2.0), command);
    const State k3 = slope(rig, moved(state, k2, h / 2.0), command);
    const State k4 = slope(rig, moved(state, k3, h), command);
    return moved(moved(moved(moved(state, k1, h / 6.0), k2, h / 3.0), k3, h / 3.0), k4, h / 6.0);
}

static void assert_state(State found, State wanted)
{
    for (int i = 0; i < STATE_SIZE; i++) {
        ASSERT_CLOSE(found.at[i], wanted.at[i], ACCURACY);
    }
}

static State sense(void *context, State truth)
{
    Rig *rig = context;
    ck_assert_msg(rig->steps == rig->senses * rig->substeps, "sense is called at the wrong time");
    assert_state(truth, rig->truth);
    rig->senses++;
    rig->report = moved(truth, START, 0.3);
    return rig->report;
}

static Command control(void *context, State measured)
{
    Rig *rig = context;
    ck_assert_msg(rig->steps == rig->answers * rig->substeps,
                  "control is called at the wrong time");
    assert_state(measured, rig->report);
    rig->answers++;
    return command_for(rig->answers);
}

static bool stepped(void *context, State state, double h)
{
    Rig *rig = context;
    ASSERT_CLOSE(h, PERIOD / rig->substeps, ACCURACY);
    const Command held = command_for(rig->steps / rig->substeps);
    assert_state(state, classical_step(rig, rig->truth, held, h));
    rig->truth = state;
    rig->steps++;
    return rig->steps == rig->last_step;
}

/* The short step starts from zero, so that its small change is not lost in rounding. */
START_TEST(a_step_is_classical_runge_kutta_and_calls_only_the_slope)
{
    Rig rig = {.substeps = 3};
    const Loop loop = {slope, sense, control, stepped, &rig, PERIOD, rig.substeps};
    const Command held = command_for(0);
    assert_state(landing_step(&loop, START, held, 0.37), classical_step(&rig, START, held, 0.37));
    assert_state(landing_step(&loop, ZERO, held, 3e-13), classical_step(&rig, ZERO, held, 3e-13));
    ck_assert_int_eq(rig.senses + rig.answers + rig.steps, 0);
}
END_TEST

START_TEST(a_flight_holds_each_answer_one_period_late_and_ends_when_told)
{
    enum {
        NEVER = -1
    };
    const struct {
        int periods, substeps, last_step, steps, periods_begun;
    } cases[] = {
        {0, 3, NEVER, 0, 0}, {1, 3, NEVER, 3, 1}, {5, 1, NEVER, 5, 5}, {4, 7, NEVER, 28, 4},
        {5, 3, 1, 1, 1},     {5, 3, 8, 8, 3},     {5, 3, 9, 9, 3},     {2, 10, NEVER, 20, 2},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Rig rig = {.substeps = cases[i].substeps, .last_step = cases[i].last_step, .truth = START};
        const Loop loop = {slope, sense, control, stepped, &rig, PERIOD, rig.substeps};
        const State last = landing_fly(&loop, START, command_for(0), cases[i].periods);
        assert_state(last, rig.truth);
        ck_assert_int_eq(rig.steps, cases[i].steps);
        ck_assert_int_eq(rig.senses, cases[i].periods_begun);
        ck_assert_int_eq(rig.answers, cases[i].periods_begun);
    }
}
END_TEST

/* ---- Stage 2: disturbances ---- */

enum {
    SAMPLES = 150000,
    MOST_DRAWS = 16
};
static const uint64_t SEED = 20240607;

/* A source that gives its listed numbers first, and uniform random numbers after them. */
typedef struct {
    double listed[MOST_DRAWS];
    int length, drawn;
    uint64_t seed;
} Script;

/* The random numbers are the top 52 bits of a linear congruential generator. */
static double next(void *context)
{
    Script *script = context;
    if (script->drawn++ < script->length) {
        return script->listed[script->drawn - 1];
    }
    script->seed = script->seed * 6364136223846793005u + 1442695040888963407u;
    return ((double)(script->seed >> 12) + 0.5) * 0x1p-52;
}

static double normal_share_below(double z)
{
    return 0.5 * erfc(-z / sqrt(2.0));
}

/* The sum is of terms that should average 0, and have the given variance. `shift` is the most that
 * their average moves if each normal number moves by 1, so it scales the header's allowance. */
#define ASSERT_AVERAGES_ZERO(sum, variance, shift)                                                 \
    ck_assert_double_eq_tol((sum) / SAMPLES, 0.0,                                                  \
                            STANDARD_ERRORS * sqrt((variance) / SAMPLES) +                         \
                                (shift)*QUANTILE_ACCURACY)

START_TEST(normal_numbers_have_the_right_shape_and_are_independent)
{
    static double z[SAMPLES + 1];
    Script script = {.seed = SEED};
    for (int i = 0; i <= SAMPLES; i++) {
        z[i] = landing_normal((Source){next, &script});
    }
    ck_assert_msg(script.drawn > 0, "the uniform source is never used");

    double mean = 0.0, spread = 0.0, kurtosis = 0.0, neighbours = 0.0, neighbour_squares = 0.0;
    double lowest = 0.0, highest = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        const double square = z[i] * z[i];
        mean += z[i];
        spread += square - 1.0;
        kurtosis += square * square - 6.0 * square + 3.0;
        neighbours += z[i] * z[i + 1];
        neighbour_squares += (square - 1.0) * (z[i + 1] * z[i + 1] - 1.0);
        lowest = fmin(lowest, z[i]);
        highest = fmax(highest, z[i]);
    }
    ASSERT_AVERAGES_ZERO(mean, 1.0, 1.0);
    ASSERT_AVERAGES_ZERO(spread, 2.0, 1.6);
    ASSERT_AVERAGES_ZERO(kurtosis, 24.0, 6.1);
    ASSERT_AVERAGES_ZERO(neighbours, 1.0, 0.0);
    ASSERT_AVERAGES_ZERO(neighbour_squares, 4.0, 0.0);
    /* About 35 numbers should lie beyond 3.5 on each side. */
    ck_assert_msg(lowest < -3.5 && highest > 3.5, "a tail is cut off");

    for (int k = -6; k <= 6; k++) {
        const double edge = 0.5 * k;
        const double share = normal_share_below(edge);
        const double height = exp(-0.5 * edge * edge) / sqrt(2.0 * acos(-1.0));
        int below = 0;
        for (int i = 0; i < SAMPLES; i++) {
            below += z[i] < edge;
        }
        ASSERT_AVERAGES_ZERO(below - share * SAMPLES, share * (1.0 - share), height);
    }
}
END_TEST

/* Two halves in a row are the centre of the polar method's circle. Several calls are made, because
 * one may return a spare. */
START_TEST(normal_numbers_are_finite_for_awkward_uniform_numbers)
{
    const double awkward[] = {0x1p-53, 0.5, 1.0 - 0x1p-53};
    for (int i = 0; i < COUNT(awkward); i++) {
        Script script = {.listed = {awkward[i], awkward[i]}, .length = 2, .seed = SEED};
        for (int call = 0; call < 4; call++) {
            ck_assert_double_finite(landing_normal((Source){next, &script}));
        }
    }
}
END_TEST

/* An experiment calls one function, and returns its results in the first places of a State.
 * `setting` is the one input that a test varies. */
typedef State (*Experiment)(Source normal, double setting);

static State with_one_draw(Experiment experiment, double setting, int draw, double value)
{
    Script script = {.length = MOST_DRAWS};
    script.listed[draw] = value;
    const State result = experiment((Source){next, &script}, setting);
    ck_assert_int_le(script.drawn, MOST_DRAWS);
    return result;
}

/* A result is its mean plus a multiple of each draw, so no statistics are needed. Draws of 0 give
 * the mean, and one draw at a time gives its multiples. The products of the multiples add up to the
 * covariances, whatever the order and the signs of the draws. */
static void assert_scatter(Experiment experiment, double setting, State mean, State deviation)
{
    const double large = 1000.0; /* It is far beyond any place where a file might clip. */
    assert_state(with_one_draw(experiment, setting, 0, 0.0), mean);
    double covariance[STATE_SIZE][STATE_SIZE] = {{0.0}};
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        const State change = moved(with_one_draw(experiment, setting, draw, large), mean, -1.0);
        assert_state(with_one_draw(experiment, setting, draw, -large), moved(mean, change, -1.0));
        for (int i = 0; i < STATE_SIZE; i++) {
            for (int j = 0; j < STATE_SIZE; j++) {
                covariance[i][j] += change.at[i] * change.at[j] / (large * large);
            }
        }
    }
    for (int i = 0; i < STATE_SIZE; i++) {
        for (int j = i; j < STATE_SIZE; j++) {
            const double scale = deviation.at[i] * deviation.at[j];
            ck_assert_double_eq_tol(covariance[i][j], i == j ? scale : 0.0,
                                    COMBINED_ACCURACY * scale + ACCURACY);
        }
    }
}

static const State DENSITY = {{0.3, 0.7, 0.11, 1.3, 0.9, 0.17, 2.1, 0.23}};
static const Weather WEATHER = {.mean = {4.3, -0.8}, .deviation = {1.7, 0.6}, .time = 2.9};
static const Wind NOW = {.x = -1.2, .z = -1.9};

static State measure(Source normal, double period)
{
    return landing_measure(normal, START, DENSITY, period);
}

static State first_wind(Source normal, double deviation_x)
{
    Weather weather = WEATHER;
    weather.deviation.x = deviation_x;
    const Wind wind = landing_first_wind(normal, weather);
    return (State){{wind.x, wind.z}};
}

static State next_wind(Source normal, double h)
{
    const Wind wind = landing_next_wind(normal, WEATHER, NOW, h);
    return (State){{wind.x, wind.z}};
}

static State calm_wind(Source normal, double h)
{
    const Weather calm = {.mean = WEATHER.mean, .time = WEATHER.time};
    const Wind wind = landing_next_wind(normal, calm, NOW, h);
    return (State){{wind.x, wind.z}};
}

static State disperse(Source normal, double mass_tolerance)
{
    const Build nominal = {.mass = 23.0, .engine = 1.07, .skew = -0.02, .drag = 0.4};
    const Build tolerance = {.mass = mass_tolerance, .engine = 0.21, .skew = 0.09, .drag = 0.15};
    const Build build = landing_disperse(normal, nominal, tolerance);
    return (State){{build.mass, build.engine, build.skew, build.drag}};
}

START_TEST(each_sensor_has_its_own_noise_which_falls_with_the_root_of_the_period)
{
    assert_scatter(measure, 0.02, START, moved(ZERO, DENSITY, 1.0 / sqrt(0.02)));
    assert_scatter(measure, 3.1, START, moved(ZERO, DENSITY, 1.0 / sqrt(3.1)));
}
END_TEST

START_TEST(the_first_wind_has_the_full_deviation_about_the_mean)
{
    const State mean = {{WEATHER.mean.x, WEATHER.mean.z}};
    assert_scatter(first_wind, 2.3, mean, (State){{2.3, WEATHER.deviation.z}});
    assert_scatter(first_wind, 0.0, mean, (State){{0.0, WEATHER.deviation.z}});
}
END_TEST

/* The gust fades by the correlation, and the new noise puts back the variance that was lost. */
START_TEST(a_step_of_the_wind_is_exact_however_long_it_is)
{
    const double steps[] = {0.0003, 0.7, 8.3, 4100.0};
    for (int i = 0; i < COUNT(steps); i++) {
        const double kept = exp(-steps[i] / WEATHER.time);
        const double fresh = sqrt(1.0 - kept * kept);
        const State mean = {{WEATHER.mean.x + kept * (NOW.x - WEATHER.mean.x),
                             WEATHER.mean.z + kept * (NOW.z - WEATHER.mean.z)}};
        const State deviation = {{fresh * WEATHER.deviation.x, fresh * WEATHER.deviation.z}};
        assert_scatter(next_wind, steps[i], mean, deviation);
        assert_scatter(calm_wind, steps[i], mean, ZERO);
    }
}
END_TEST

START_TEST(a_tolerance_is_three_standard_deviations)
{
    const State nominal = {{23.0, 1.07, -0.02, 0.4}};
    assert_scatter(disperse, 1.8, nominal, (State){{0.6, 0.07, 0.03, 0.05}});
    assert_scatter(disperse, 0.0, nominal, (State){{0.0, 0.07, 0.03, 0.05}});
}
END_TEST

/* ---- Stage 3: statistics ---- */

/* The values lie -0.5, 1.3, -0.9 and 0.1 from their mean. */
START_TEST(the_moments_of_a_small_sample_match_their_definitions)
{
    const double values[] = {-0.8, 1.0, -1.2, -0.2};
    const Moments found = landing_moments(values, COUNT(values));
    ASSERT_CLOSE(found.mean, -0.3, ACCURACY);
    ASSERT_CLOSE(found.variance, (0.25 + 1.69 + 0.81 + 0.01) / 3.0, ACCURACY);
    ASSERT_CLOSE(landing_moments(values, 2).variance, 2.0 * 0.9 * 0.9, ACCURACY);
}
END_TEST

/* The whole numbers from 0 to n - 1 have the sample variance n (n + 1) / 12. Here they are scaled
 * and moved, so that the mean is 8e7 times the standard deviation. */
START_TEST(the_variance_survives_a_large_mean)
{
    static double values[1000];
    const double n = COUNT(values), base = 7.1e7, spacing = 3.1e-3;
    for (int i = 0; i < COUNT(values); i++) {
        values[i] = base + spacing * i;
    }
    const Moments found = landing_moments(values, COUNT(values));
    ASSERT_CLOSE(found.mean, base + spacing * (n - 1.0) / 2.0, ACCURACY);
    ASSERT_CLOSE(found.variance, spacing * spacing * n * (n + 1.0) / 12.0, FAR_VARIANCE_ACCURACY);
}
END_TEST

/* In order, the six values are -0.41, -0.13, 0.22, 0.22, 0.29 and 0.53. The NaN after them spoils
 * the result of a file that reads past the end. */
START_TEST(a_percentile_lies_between_the_sorted_values)
{
    const double shares[] = {0.0, 0.06, 0.2, 0.5, 0.74, 0.95, 1.0};
    const double wanted[] = {-0.41, -0.326, -0.13, 0.22, 0.269, 0.47, 0.53};
    for (int i = 0; i < COUNT(shares); i++) {
        double values[] = {0.29, 0.22, 0.53, -0.13, 0.22, -0.41, NAN};
        double single[] = {1.7, NAN};
        const double of_six = landing_percentile(values, 6, shares[i]);
        const double of_one = landing_percentile(single, 1, shares[i]);
        ASSERT_CLOSE(of_six, wanted[i], ACCURACY);
        ASSERT_CLOSE(of_one, 1.7, ACCURACY);
    }
}
END_TEST

/* Each term is built as a logarithm, so that none of its factors underflows. */
static double chance_of_at_most(int failures, int flights, double rate)
{
    if (rate >= 1.0) {
        return 0.0;
    }
    double chance = 0.0;
    for (int k = 0; k <= failures; k++) {
        const double log_ways = lgamma(flights + 1.0) - lgamma(k + 1.0) - lgamma(flights - k + 1.0);
        chance += exp(log_ways + k * log(rate) + (flights - k) * log1p(-rate));
    }
    return chance;
}

/* The chance falls as the rate grows, so it must cross 1 - confidence close to the bound. */
START_TEST(the_bound_is_where_so_few_failures_become_unlikely)
{
    const struct {
        int failures, flights;
        double confidence;
    } cases[] = {
        {0, 1, 0.9}, {0, 299, 0.95},        {0, 100000, 0.5},    {1, 47, 0.8},
        {7, 8, 0.6}, {3, 100000, 0.999999}, {900, 100000, 0.99}, {1190, 1200, 0.95},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const int failures = cases[i].failures, flights = cases[i].flights;
        const double bound = landing_failure_bound(failures, flights, cases[i].confidence);
        const double lowest = bound / (1.0 + BOUND_ACCURACY);
        const double highest = bound / (1.0 - BOUND_ACCURACY);
        ck_assert_double_ge(chance_of_at_most(failures, flights, lowest),
                            1.0 - cases[i].confidence);
        ck_assert_double_le(chance_of_at_most(failures, flights, highest),
                            1.0 - cases[i].confidence);
    }
    ASSERT_CLOSE(landing_failure_bound(13, 13, 0.9), 1.0, BOUND_ACCURACY);
}
END_TEST

/* The first four flights succeed. Each of the others is one failure. */
static const Touchdown FLIGHTS[] = {
    {0.4, 0.9, false}, {2.5, 1.5, false},  {-2.5, 0.9, false}, {-1.9, 0.2, false},
    {2.6, 0.9, false}, {-2.6, 0.9, false}, {0.4, 1.6, false},  {0.4, 0.9, true},
    {NAN, 0.9, false}, {0.4, NAN, false},  {2.6, 1.6, false},  {2.6, 1.6, true},
};
static const int SUCCESSES = 4;
static const Requirement LIMITS = {.miss = 2.5, .speed = 1.5, .rate = 0.3, .confidence = 0.8};

START_TEST(each_bad_flight_is_one_failure)
{
    for (int i = 0; i < COUNT(FLIGHTS); i++) {
        const int failures = landing_assess(&FLIGHTS[i], 1, LIMITS).failures;
        ck_assert_msg(failures == (i < SUCCESSES ? 0 : 1), "flight %d is miscounted", i);
    }
}
END_TEST

START_TEST(the_requirement_is_met_if_the_bound_is_no_higher_than_its_rate)
{
    const int count = COUNT(FLIGHTS);
    Requirement requirement = LIMITS;
    const Assessment found = landing_assess(FLIGHTS, count, requirement);
    const double bound = landing_failure_bound(count - SUCCESSES, count, requirement.confidence);
    ck_assert_int_eq(found.failures, count - SUCCESSES);
    ASSERT_CLOSE(found.bound, bound, ACCURACY);

    requirement.rate = 1.01 * found.bound;
    ck_assert(landing_assess(FLIGHTS, count, requirement).met);
    requirement.rate = found.bound;
    ck_assert(landing_assess(FLIGHTS, count, requirement).met);
    requirement.rate = 0.99 * found.bound;
    ck_assert(!landing_assess(FLIGHTS, count, requirement).met);
    /* Four flights without a failure only show a rate below 0.33. */
    ck_assert(!landing_assess(FLIGHTS, SUCCESSES, LIMITS).met);
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, a_step_is_classical_runge_kutta_and_calls_only_the_slope);
    tcase_add_test(tests, a_flight_holds_each_answer_one_period_late_and_ends_when_told);
    tcase_add_test(tests, normal_numbers_have_the_right_shape_and_are_independent);
    tcase_add_test(tests, normal_numbers_are_finite_for_awkward_uniform_numbers);
    tcase_add_test(tests, each_sensor_has_its_own_noise_which_falls_with_the_root_of_the_period);
    tcase_add_test(tests, the_first_wind_has_the_full_deviation_about_the_mean);
    tcase_add_test(tests, a_step_of_the_wind_is_exact_however_long_it_is);
    tcase_add_test(tests, a_tolerance_is_three_standard_deviations);
    tcase_add_test(tests, the_moments_of_a_small_sample_match_their_definitions);
    tcase_add_test(tests, the_variance_survives_a_large_mean);
    tcase_add_test(tests, a_percentile_lies_between_the_sorted_values);
    tcase_add_test(tests, the_bound_is_where_so_few_failures_become_unlikely);
    tcase_add_test(tests, each_bad_flight_is_one_failure);
    tcase_add_test(tests, the_requirement_is_met_if_the_bound_is_no_higher_than_its_rate);

    Suite *suite = suite_create("landing");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
