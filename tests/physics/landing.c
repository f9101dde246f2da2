/* The landing lab's reference against GSL's distributions and statistics. */
#include "landing.h"
#include "support/suite.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>
#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics.h>
#include <math.h>

enum {
    COUNT = 250000,
};

static double values[COUNT], others[COUNT];

static double gsl_uniform(void *generator)
{
    return gsl_rng_uniform_pos(generator);
}

static double gsl_normal(void *generator)
{
    return gsl_ran_ugaussian(generator);
}

/* Kolmogorov's distance. By chance it passes 0.004 in fewer than 1 sample of 1,000. */
static void assert_normal(double *sample, double mean, double deviation)
{
    double distance = 0.0;
    gsl_sort(sample, 1, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const double known = gsl_cdf_gaussian_P(sample[i] - mean, deviation);
        distance = fmax(distance, fabs(known - (i + 0.5) / COUNT));
    }
    ck_assert_double_lt(distance, 0.004);
}

START_TEST(normal_numbers_have_the_normal_distribution)
{
    gsl_rng *generator = gsl_rng_alloc(gsl_rng_mt19937);
    for (int i = 0; i < COUNT; i++) {
        values[i] = landing_normal((Source){gsl_uniform, generator});
    }
    ck_assert_double_eq_tol(gsl_stats_lag1_autocorrelation(values, 1, COUNT), 0.0, 0.008);
    ck_assert_double_eq_tol(gsl_stats_kurtosis(values, 1, COUNT), 0.0, 0.04);
    assert_normal(values, 0.0, 1.0);
    gsl_rng_free(generator);
}
END_TEST

START_TEST(the_wind_keeps_its_spread_and_its_memory_at_any_step)
{
    const double h = _i ? 3.0 : 0.4;
    const Weather weather = {{1.5, -0.5}, {3.0, 0.7}, 2.0};
    gsl_rng *generator = gsl_rng_alloc(gsl_rng_mt19937);
    const Source normal = {gsl_normal, generator};
    for (int i = 0; i < COUNT; i++) {
        const Wind first = landing_first_wind(normal, weather);
        others[i] = first.x;
        values[i] = landing_next_wind(normal, weather, first, h).x;
    }
    ck_assert_double_eq_tol(gsl_stats_correlation(others, 1, values, 1, COUNT), exp(-h / 2.0),
                            0.008);
    assert_normal(values, 1.5, 3.0);
    gsl_rng_free(generator);
}
END_TEST

START_TEST(noise_and_builds_have_their_spreads)
{
    gsl_rng *generator = gsl_rng_alloc(gsl_rng_mt19937);
    const Source normal = {gsl_normal, generator};
    for (int i = 0; i < COUNT; i++) {
        values[i] = landing_measure(normal, (State){{0, 7.0}}, (State){{0, 0.3}}, 0.04).at[AT_Z];
        others[i] = landing_disperse(normal, (Build){.mass = 100.0}, (Build){.mass = 6.0}).mass;
    }
    assert_normal(values, 7.0, 1.5);
    assert_normal(others, 100.0, 2.0);
    gsl_rng_free(generator);
}
END_TEST

START_TEST(moments_and_percentiles_are_those_of_gsl)
{
    gsl_rng *generator = gsl_rng_alloc(gsl_rng_mt19937);
    for (int count = 2; count <= 100000; count = 3 * count + 1) {
        for (int i = 0; i < count; i++) {
            values[i] = others[i] = 40.0 + gsl_ran_lognormal(generator, 0.0, 1.0);
        }
        const Moments moments = landing_moments(values, count);
        ck_assert_double_eq_tol(moments.mean / gsl_stats_mean(others, 1, count), 1.0, 1e-12);
        ck_assert_double_eq_tol(moments.variance / gsl_stats_variance(others, 1, count), 1.0,
                                1e-11);
        gsl_sort(others, 1, count);
        for (int percent = 0; percent <= 100; percent += 20) {
            const double share = pow(percent / 100.0, 0.3);
            ck_assert_double_eq_tol(landing_percentile(values, count, share),
                                    gsl_stats_quantile_from_sorted_data(others, 1, count, share),
                                    1e-10);
        }
    }
    gsl_rng_free(generator);
}
END_TEST

START_TEST(at_the_bound_the_binomial_chance_is_one_less_the_confidence)
{
    static const double confidences[] = {0.5, 0.95, 0.999999};
    for (int flights = 1; flights <= 100000; flights *= 10) {
        for (int failures = 0; failures < flights && failures < 5000; failures = 4 * failures + 1) {
            const double confidence = confidences[(failures + flights) % 3];
            const double bound = landing_failure_bound(failures, flights, confidence);
            ck_assert_double_eq_tol(
                gsl_cdf_binomial_P(failures, bound, flights) / (1.0 - confidence), 1.0, 1e-5);
        }
    }
    ck_assert_double_eq_tol(landing_failure_bound(17, 1000, 0.95), gsl_cdf_beta_Pinv(0.95, 18, 983),
                            1e-10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, normal_numbers_have_the_normal_distribution);
    tcase_add_loop_test(tests, the_wind_keeps_its_spread_and_its_memory_at_any_step, 0, 2);
    tcase_add_test(tests, noise_and_builds_have_their_spreads);
    tcase_add_test(tests, moments_and_percentiles_are_those_of_gsl);
    tcase_add_test(tests, at_the_bound_the_binomial_chance_is_one_less_the_confidence);
}
