/* The statistics stage: made-up values whose answers are known in closed form. */
#include "chance.h"

/* The values offset + unit k^2, for k from 0 to count - 1, shuffled by strides of a prime. */
typedef struct {
    int count;
    double offset, unit, share;
} Values;

static double *given_values(Values *set)
{
    static double values[100001];
    given_integer("count", &set->count);
    given("least value|unit", &set->offset);
    for (long i = 0; i <= set->count; i++) { /* a NaN lies just past the end */
        const double k = (double)((i + 1) * 7919 % set->count);
        values[i] = i < set->count ? set->offset + set->unit * k * k : NAN;
    }
    given_array("values", values, set->count <= 7 ? set->count : 0);
    return values;
}

static void value_sets(void)
{
    const Values usual = {7, draw(-3.0, -2.0), 0.137, 0.313};
    CASE("a set of seven values", usual);
    CASE("a pair of values", usual)->count = 2;
    CASE("a share of 0", (Values){2, 3.1, 0.7, 0.0});
    CASE("a share of 1", (Values){2, -7.3, 0.7, 1.0});
    CASE("a set of equal values", usual)->unit = 0.0;
    CASE("a set of negative values", (Values){3000, -4000.7, 3.1e-4, 0.95});
    CASE("a small spread about a large mean", (Values){1000, 0x1p43, 0.375, 0.4});
    EXTREME_CASE("a set of tiny values", (Values){7, 0.0, 1.1e-30, 0.45});
    EXTREME_CASE("a share just above 0", (Values){2, 0.0, 1.1, 9e-10});
}

static void moment_sets(void)
{
    value_sets();
    EXTREME_CASE("a set of very many values", (Values){100000, 0.3, 1.7e-9, 0.0});
}

static void moments(void *each)
{
    Values *set = each;
    const double *values = given_values(set), n = set->count;
    const Moments yours = YOURS(landing_moments, values, set->count);
    const double variance = pow(set->unit, 2.0) * n * (n + 1) * (2 * n - 1) * (8 * n - 11) / 180;
    const double mean = set->offset + set->unit * (n - 1) * (2 * n - 1) / 6;
    const double size = fabs(mean) + sqrt(variance);
    compare("mean", yours.mean, mean, size);
    compare_within("variance", yours.variance, variance, variance > 0.0 ? variance : size * size,
                   size > 10.0 * sqrt(variance) && variance > 0.0 ? 1e-5 : ACCURACY);
}

static void percentile(void *each)
{
    Values *set = each;
    given("share", &set->share);
    double *values = given_values(set);
    const double yours = YOURS(landing_percentile, values, set->count, set->share);
    const double place = set->share * (set->count - 1), k = floor(place);
    const double rise = set->unit * (k * k + (place - k) * (2.0 * k + 1.0));
    compare("percentile", yours, set->offset + rise, fabs(set->offset) + rise + set->unit);
}

typedef struct {
    int failures, flights;
    double rate; /* the bound, from which the confidence is worked out */
} Count;

static void counts(void)
{
    CASE("a few failures in 200 flights", (Count){draw_integer(2, 6), 200, 0.0537});
    CASE("no failure in 100 flights", (Count){0, 100, 1.0 - pow(0.05, 0.01)});
    CASE("a single flight that succeeded", (Count){0, 1, 0.9});
    CASE("a campaign with one success", (Count){19, 20, 0.995});
    CASE("a campaign with no success", (Count){20, 20, 1.0});
    EXTREME_CASE("a large campaign with many failures", (Count){1200, 5000, 0.25});
    EXTREME_CASE("a huge campaign with no failure", (Count){0, 100000, 7e-6});
    EXTREME_CASE("a very high confidence", (Count){3, 40, 0.42});
}

static void bound(void *each)
{
    Count *seen = each;
    const double n = seen->flights, p = seen->rate;
    double confidence = p < 1.0 ? 1.0 : 0.9;
    for (int k = 0; p < 1.0 && k <= seen->failures; k++) {
        const double ways = lgamma(n + 1.0) - lgamma(k + 1.0) - lgamma(n - k + 1.0);
        confidence -= exp(ways + k * log(p) + (n - k) * log1p(-p));
    }
    given_integer("failures", &seen->failures);
    given_integer("flights", &seen->flights);
    given("confidence", &confidence);
    compare("bound", YOURS(landing_failure_bound, seen->failures, seen->flights, confidence), p, p);
}

/* A campaign of good flights, except that the first and the last both end as `odd` says. */
typedef struct {
    Touchdown odd;
    int count, failures;
    double rate; /* that is allowed, as a multiple of the bound */
} Campaign;

static void campaigns(void)
{
    const int count = draw_integer(40, 90);
    CASE("a pair of hard landings", (Campaign){{0.4, 1.7 + 1e-12, false}, count, 2, 1.01});
    CASE("a pair just beyond the pad", (Campaign){{2.3 + 1e-12, 1.1, false}, count, 2, 0.99});
    CASE("a pair short of the pad", (Campaign){{-2.4, 1.1, false}, 1000, 2, 0.99});
    CASE("a pair of crashes on the pad", (Campaign){{0.4, 1.1, true}, count, 2, 0.99});
    CASE("a campaign with too few flights", (Campaign){{2.0, 1.1, false}, 2, 0, 0.99});
    CASE("a pair that fail in every way", (Campaign){{9.0, 9.0, true}, count, 2, 1.01});
    CASE("a pair on both limits", (Campaign){{-2.3, 1.7, false}, count, 0, 1.0});
    CASE("a pair with a miss of NaN", (Campaign){{NAN, 1.1, false}, count, 2, 0.99});
    CASE("a pair with a speed of NaN", (Campaign){{0.4, NAN, false}, count, 2, 0.99});
}

static void assessment(void *each)
{
    static Touchdown flights[1001];
    Campaign *campaign = each;
    given_integer("count", &campaign->count);
    given("miss of the first and the last (m)|their speed (m/s)", &campaign->odd);
    const int count = campaign->count;
    for (int i = 0; i <= count; i++) { /* a crash lies just past the end */
        flights[i] = i % (count - 1) ? (Touchdown){2.0 * sin(i), 1.2, i == count} : campaign->odd;
    }
    const double own = YOURS(landing_failure_bound, campaign->failures, count, 0.93);
    Requirement wanted = {2.3, 1.7, campaign->rate * own, 0.93};
    given("allowed miss (m)|allowed speed (m/s)|allowed rate|confidence", &wanted);
    const Assessment yours = YOURS(landing_assess, flights, count, wanted);
    compare_exactly("count of failures", yours.failures, campaign->failures);
    compare("bound", yours.bound, own, own);
    compare_choice("verdict", *(const char *)&yours.met, campaign->rate >= 1.0, "not met|met");
}

static const char SQUARES[] =
    "The values are least value + unit * k^2, for k = 0, 1, 2 and so on, in a shuffled order.";

const LabCheck statistics_checks[] = {
    {CHECK_WITHIN("moments", moment_sets, moments, ACCURACY), .functions = "landing_moments",
     .meaning = "The mean and the variance must be right, also about a large mean.",
     .method = SQUARES},
    {CHECK_WITHIN("percentile", value_sets, percentile, ACCURACY), .method = SQUARES,
     .functions = "landing_percentile",
     .meaning = "The values must be sorted, and the percentile lies between two of them."},
    {CHECK_WITHIN("bound", counts, bound, 1.01e-6), .functions = "landing_failure_bound",
     .meaning = "At the bound, so few failures must have the chance 1 - confidence.",
     .method = "The grader picks a rate, and works out the confidence that belongs to it.",
     .tryouts = {{"show=summary flights=100 pad=99 speed=99 scatter=0", "bound", 0.02951305, 1e-7,
                  "No flight fails, so the bound is the rate p at which (1 - p)^100 = 0.05."}}},
    {CHECK("assessment", campaigns, assessment),
     .functions = "landing_assess landing_failure_bound",
     .meaning = "Each failed flight must count once, and the bound must decide `met`.",
     .method = "All flights but the first and last are good. The allowed rate is near your bound."},
    {0},
};
