/* The disturbances stage: one large sample of normal numbers, and exact spreads of all the rest. */
#include "chance.h"

#define SAMPLE 150000

/* Every fifth uniform number lies as near to 0 or to 1 as it can. */
static double next_extreme(void *context)
{
    const uint64_t count = ++*(uint64_t *)context;
    return count % 5 ? next_uniform(&(Random){count}) : count % 3 ? 0x1p-53 : 1.0 - 0x1p-53;
}

/* The limit comes from Bernstein's inequality. `slack` allows for an approximate method. */
static void require_share(const char *label, double count, double known, double slack)
{
    const double limit = sqrt(2.0 * known * (1.0 - known) * RARITY / SAMPLE) + RARITY / SAMPLE;
    require_between(label, count / SAMPLE, fmax(known - limit - slack, 0.0), known + limit + slack);
}

static void sample(void *each)
{
    Random random = *(Random *)each;
    double squares = 0.0, excess = 0.0, same_sign = 0.0, same_size = 0.0, below[13] = {0};
    double z = 0.0, last = 0.0, largest = 0.0, ties = 0.0;
    for (int i = 0; i < SAMPLE; i++, last = z) {
        z = YOURS(landing_normal, (Source){next_uniform, &random});
        squares += z * z;
        excess += z * z * (z * z - 6.0) + 3.0;
        same_sign += (z > 0.0) == (last > 0.0);
        same_size += (fabs(z) > 0.67449) == (fabs(last) > 0.67449);
        ties = fabs(z) > largest ? 1.0 : ties + (fabs(z) == largest);
        largest = fmax(largest, fabs(z));
        for (int k = 0; k < 13; k++) {
            below[k] += z < 0.5 * k - 3.0;
        }
    }
    /* The standard deviation of a normal sample is within sqrt(2 RARITY / SAMPLE) of 1. */
    require_between("standard deviation", sqrt(squares / SAMPLE), 0.977, 1.023);
    SHOW(PLOT_CURVES, "The share of your numbers below each value", "value|your share|true share");
    for (int k = 0; k < 13; k++) {
        const double x = 0.5 * k - 3.0, known = 0.5 * erfc(-x / sqrt(2.0));
        SHOW_ROW(x, below[k] / SAMPLE, known);
        require_share(words("share below %g", x), below[k], known, 0.0012 * exp(-x * x / 2.0));
    }
    /* Each term has mean 0 and variance 24, and is at least -6. Thin tails make it negative. */
    require_above("excess kurtosis", excess / SAMPLE, -sqrt(2.0 * 24.2 * RARITY / SAMPLE) - 0.018);
    require_share("share of neighbours with the same sign", same_sign, 0.5, 0.001);
    require_share("share of neighbours both large or both small", same_size, 0.5, 0.001);
    require_at_most("number of results that tie for largest", ties, 2);
    READ_BACK(random);
    compare_choice("source", random.state != ((Random *)each)->state, true, "its own|`uniform`");
    for (uint64_t call = 0, count = 0; call < 100; call++) {
        z = YOURS(landing_normal, (Source){next_extreme, &count});
        require_between("result from a uniform number near 0 or 1", z, -1e9, 1e9);
    }
}

/* Every seed uses the same stream, so that the seed never decides a grade. Of ten streams, this one
 * shows thin tails best. That choice makes a false failure at most ten times as likely. */
static void streams(void)
{
    CASE("a sample of 150,000", random_stream(9, "uniform"));
}

/* Describes one of the four functions that add noise, by the names of its inputs and results. */
typedef struct {
    const char *mean, *strength, *others, *results[STATE_SIZE];
    int width;
} Kind;

static const Kind SENSORS = {"truth",
                             "density",
                             "period (s)",
                             {"x", "z", "theta", "vx", "vz", "omega", "mass", "gimbal"},
                             8};
static const Kind FIRST_WIND = {"mean", "deviation", "time (s)", {"wind.x", "wind.z"}, 2};
static const Kind NEXT_WIND = {
    "mean", "deviation", "time (s)|h (s)|now.x|now.z", {"wind.x", "wind.z"}, 2};
static const Kind BUILD = {"nominal", "tolerance", NULL, {"mass", "engine", "skew", "drag"}, 4};

typedef struct {
    const Kind *kind;
    State mean, strength;
    double time, h; /* a sensor's period or the weather's time, and the step */
    Wind now;
} Noise;

static void respond(const void *each, Source normal, State *results)
{
    const Noise *noise = each;
    const double *m = noise->mean.at, *s = noise->strength.at;
    const Weather weather = {{m[0], m[1]}, {s[0], s[1]}, noise->time};
    if (noise->kind == &SENSORS) {
        *results = YOURS(landing_measure, normal, noise->mean, noise->strength, noise->time);
    } else if (noise->kind == &BUILD) {
        const Build nominal = {m[0], m[1], m[2], m[3]}, tolerance = {s[0], s[1], s[2], s[3]};
        *(Build *)results = YOURS(landing_disperse, normal, nominal, tolerance);
    } else if (noise->kind == &FIRST_WIND) {
        *(Wind *)results = YOURS(landing_first_wind, normal, weather);
    } else {
        *(Wind *)results = YOURS(landing_next_wind, normal, weather, noise->now, noise->h);
    }
}

static void spread(void *each)
{
    Noise *noise = each;
    const Kind *kind = noise->kind;
    if (kind->others) {
        given(kind->others, &noise->time);
    }
    given_array(kind->strength, noise->strength.at, kind->width);
    given_array(kind->mean, noise->mean.at, kind->width);
    const double lag = kind == &NEXT_WIND ? noise->h / noise->time : INFINITY;
    const double factor = kind == &SENSORS ? pow(noise->time, -0.5)
                          : kind == &BUILD ? 1.0 / 3.0
                                           : sqrt(-expm1(-2.0 * lag));
    const State gap = PLUS(noise->mean, -1.0, (State){{noise->now.x, noise->now.z}});
    const State mean = PLUS(noise->mean, -exp(-lag), gap), sigma = TIMES(factor, noise->strength);
    const Spread yours = spread_of(respond, noise, 16);
    for (int i = 0; i < kind->width; i++) {
        const char *name = kind->results[i];
        const double *row = yours.covariance[i].at;
        const double size = fabs(mean.at[i]) + sigma.at[i] + fabs(noise->mean.at[i]);
        compare(words("mean of %s", name), yours.mean.at[i], mean.at[i], size);
        compare(words("standard deviation of %s", name), sqrt(row[i]), sigma.at[i], size);
        for (int k = 0; k < i; k++) {
            compare(words("covariance of %s and %s", kind->results[k], name), row[k], 0.0,
                    size * (fabs(mean.at[k]) + sigma.at[k]));
        }
        compare(words("error in %s after a very large draw", name), yours.bend.at[i], 0.0,
                10.0 * size);
    }
}

static Noise noise_of(const Kind *kind, double size, double time)
{
    Noise noise = {kind, .time = 1.37 * time, .h = 0.4 * time, {4.3 * size, -3.1 * size}};
    for (int i = 0; i < STATE_SIZE; i++) {
        noise.mean.at[i] = size * draw_signed(0.5, 2.5);
        noise.strength.at[i] = size * draw(0.3 + 0.2 * i, 0.4 + 0.2 * i);
    }
    return noise;
}

static void noises(const Kind *kind, const char *name)
{
    CASE(name, noise_of(kind, 1.0, 0.1));
    CASE(words("%s, with one spread of 0", name), noise_of(kind, 1.0, 3.0))->strength.at[0] = 0.0;
    EXTREME_CASE(words("%s, with tiny values and times", name), noise_of(kind, 1e-20, 1e-12));
    EXTREME_CASE(words("%s, with huge values and times", name), noise_of(kind, 1e12, 1e6));
}

static void scatters(void)
{
    noises(&SENSORS, "a measurement");
    noises(&BUILD, "a vehicle from the factory");
}

static void winds(void)
{
    noises(&FIRST_WIND, "the first wind");
    noises(&NEXT_WIND, "a step of the wind");
    CASE("a step far longer than the weather's time", noise_of(&NEXT_WIND, 1.0, 0.1))->h = 2.86;
    EXTREME_CASE("a very short step", noise_of(&NEXT_WIND, 1.0, 1.0))->h = 2e-4;
    EXTREME_CASE("a very long step", noise_of(&NEXT_WIND, 1.0, 0.1))->h = 500.0;
}

static const char EXACT[] = "The grader sets all your normal numbers to 0, which shows your mean. "
                            "It then sets each in turn to 1, which shows your exact spread.";

const LabCheck disturbance_checks[] = {
    {CHECK("normal", streams, sample), .functions = "landing_normal",
     .meaning = "The numbers must be independent, with the standard normal distribution.",
     .method = "A sample is tested for its spread, shape, tails and independence. Correct code "
               "fails with a chance below 1e-9, so an error of 1% may go unseen."},
    {CHECK_WITHIN("scatter", scatters, spread, ACCURACY),
     .functions = "landing_measure landing_disperse", .method = EXACT,
     .meaning = "Each sensor and each field needs its own noise, of the right size."},
    {CHECK_WITHIN("wind", winds, spread, ACCURACY),
     .functions = "landing_first_wind landing_next_wind", .method = EXACT,
     .meaning = "The wind must have its full spread at the start, and after any step."},
    {0},
};
