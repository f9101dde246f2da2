/* The whole simulator, on a linear vehicle: x'' = thrust + engine's bias + drag * wind. */
#include "chance.h"

#define PERIODS 4
#define FLIGHTS 1500

typedef struct {
    double period, density;
    Weather weather;
    int substeps;
    Random random;
    Source normal; /* the rest belongs to one flight */
    Wind wind;
    Build build;
} Trial;

static const double STIFFNESS = 1.3, DAMPING = 1.1, DRAG = 0.5, BIAS = 0.2;

static State slope(void *context, State state, Command command)
{
    const Trial *trial = context;
    const double push = command.thrust + trial->build.skew + DRAG * trial->wind.x;
    return (State){{[AT_X] = state.at[AT_VX], [AT_VX] = push}};
}

static State sense(void *context, State truth)
{
    const Trial *trial = context;
    const State density = {{[AT_X] = trial->density, [AT_VX] = trial->density}};
    return YOURS(landing_measure, trial->normal, truth, density, trial->period);
}

static Command control(void *context, State measured)
{
    (void)context;
    return (Command){.thrust = -STIFFNESS * measured.at[AT_X] - DAMPING * measured.at[AT_VX]};
}

static bool stepped(void *context, State state, double h)
{
    Trial *trial = context;
    (void)state;
    trial->wind = YOURS(landing_next_wind, trial->normal, trial->weather, trial->wind, h);
    return false;
}

static void fly(const void *each, Source normal, State *results)
{
    Trial trial = *(const Trial *)each;
    const Loop loop = {slope, sense, control, stepped, &trial, trial.period, trial.substeps};
    trial.normal = normal;
    trial.build = YOURS(landing_disperse, normal, (Build){0}, (Build){.skew = 3.0 * BIAS});
    trial.wind = YOURS(landing_first_wind, normal, trial.weather);
    *results = YOURS(landing_fly, &loop, (State){0}, (Command){0}, PERIODS);
}

/* The exact covariance of the last x and vx. Each random input is followed through the loop alone,
 * and the products of their effects are added up. */
static State known_spread(const Trial *trial)
{
    const int steps = PERIODS * trial->substeps;
    const double h = trial->period / trial->substeps, lag = h / trial->weather.time;
    const double noise = trial->density * hypot(STIFFNESS, DAMPING) / sqrt(trial->period);
    State sums = {0};
    for (int source = -PERIODS - 1; source < steps; source++) {
        double x = 0.0, v = 0.0, asked[PERIODS + 1] = {0};
        for (int n = 0; n < steps; n++) {
            const int tick = n / trial->substeps;
            if (n % trial->substeps == 0) {
                asked[tick + 1] = (source == -2 - tick) * noise - STIFFNESS * x - DAMPING * v;
            }
            const double gust = source > 0 ? sqrt(-expm1(-2.0 * lag)) : 1.0;
            const double wind = source >= 0 && n >= source ? gust * exp((source - n) * lag) : 0.0;
            const double push = asked[tick] + (source == -1) * BIAS + DRAG * wind;
            x += h * (v + h * push / 2.0);
            v += h * push;
        }
        sums = PLUS(sums, 1.0, (State){{x * x, v * v, x * v}});
    }
    return sums;
}

static void trials(void)
{
    const Weather weather = {.deviation.x = 1.0, .time = draw(0.8, 1.2)};
    CASE("a linear vehicle", (Trial){0.37, 0.21, weather, 4, .random = {draw_integer(1, 1 << 30)}});
}

static void covariance(void *each)
{
    Trial *trial = each;
    given("period (s)|density", trial);
    double coarse = 0.0;
    for (; trial->substeps <= 8; trial->substeps *= 2) {
        const Spread spread = spread_of(fly, trial, 16 * (2 + PERIODS * (1 + trial->substeps)));
        const double *with_x = spread.covariance[AT_X].at;
        const State yours = {{with_x[AT_X], spread.covariance[AT_VX].at[AT_VX], with_x[AT_VX]}};
        const State known = known_spread(trial);
        compare_all("variance of x|variance of vx|their covariance", &yours, &known, LENGTH(known));
        coarse = trial->substeps == 4 ? yours.at[0] : coarse;
        compare_within("variance of x at half the step", yours.at[0], coarse, coarse, 0.02);
    }
}

static double next_normal(void *random)
{
    return YOURS(landing_normal, (Source){next_uniform, random});
}

/* A sample's variance is off by at most 2 sqrt(RARITY / n) + 2 RARITY / n, and a share by at most
 * sqrt(RARITY / 2 n) = 0.095. For a normal z, P(|z| > 1) = 0.317 and P(z < 1) = 0.841. */
static void campaign(void *each)
{
    static double x[FLIGHTS];
    static Touchdown flights[FLIGHTS];
    Trial *trial = each;
    trial->substeps = 1;
    const double deviation = sqrt(known_spread(trial).at[0]);
    for (int i = 0; i < FLIGHTS; i++) {
        State last;
        fly(trial, (Source){next_normal, &trial->random}, &last);
        flights[i].miss = x[i] = last.at[AT_X] / deviation;
    }
    const Requirement wanted = {.miss = 1.0, .speed = 1.0, .rate = 0.1, .confidence = 0.95};
    require_between("variance ratio", YOURS(landing_moments, x, FLIGHTS).variance, 0.72, 1.32);
    require_between("84th percentile", YOURS(landing_percentile, x, FLIGHTS, 0.841), 0.64, 1.55);
    require_between("bound", YOURS(landing_assess, flights, FLIGHTS, wanted).bound, 0.22, 0.44);
}

const LabCheck simulator_checks[] = {
    {CHECK_WITHIN("covariance", trials, covariance, 1e-8),
     .functions = "landing_fly landing_measure landing_next_wind landing_disperse",
     .meaning = "A linear loop must have its exact spread, also with half the step.",
     .method = "Your loop and your disturbances fly a linear vehicle, once for each normal number "
               "that a flight draws. That gives the exact spread, with no random sample."},
    {CHECK("campaign", trials, campaign),
     .functions = "landing_fly landing_normal landing_moments landing_percentile landing_assess",
     .meaning = "1,500 random flights must show the statistics of the exact spread.",
     .method = "The same vehicle flies on your normal numbers, and your statistics get its misses, "
               "in standard deviations. Correct code fails with a chance below 1e-9."},
    {0},
};
