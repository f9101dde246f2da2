/* A campaign of landings. This version makes normal numbers in pairs by Marsaglia's polar method,
 * and keeps the spare. It flies in one flat loop over the sub-steps, draws its disturbances in
 * reverse order and subtracts them, finds the variance in two passes, and finds the bound by
 * bisection on binomial terms that come from lgamma. */
#include "landing.h"

#include <math.h>
#include <stdlib.h>

/* ---- Stage 1: loop ---- */

static State moved(State state, State slope, double time)
{
    for (int i = 0; i < STATE_SIZE; i++) {
        state.at[i] += time * slope.at[i];
    }
    return state;
}

State landing_step(const Loop *loop, State state, Command command, double h)
{
    const State k1 = loop->slope(loop->context, state, command);
    const State k2 = loop->slope(loop->context, moved(state, k1, h / 2.0), command);
    const State k3 = loop->slope(loop->context, moved(state, k2, h / 2.0), command);
    const State k4 = loop->slope(loop->context, moved(state, k3, h), command);
    const State ends = moved(k1, k4, 1.0);
    const State middles = moved(k2, k3, 1.0);
    return moved(state, moved(ends, middles, 2.0), h / 6.0);
}

State landing_fly(const Loop *loop, State state, Command first, int periods)
{
    const double h = loop->period / loop->substeps;
    const long long steps = (long long)periods * loop->substeps;
    Command held = first;
    Command waiting = first;
    bool over = false;
    for (long long step = 0; step < steps && !over; step++) {
        if (step % loop->substeps == 0) {
            held = waiting;
            waiting = loop->control(loop->context, loop->sense(loop->context, state));
        }
        state = landing_step(loop, state, held, h);
        over = loop->stepped(loop->context, state, h);
    }
    return state;
}

/* ---- Stage 2: disturbances ---- */

double landing_normal(Source uniform)
{
    static bool has_spare = false;
    static double spare = 0.0;
    if (has_spare) {
        has_spare = false;
        return spare;
    }
    /* Choose points in a square until one lies inside the unit circle, but not at its centre. */
    for (;;) {
        const double x = 2.0 * uniform.next(uniform.context) - 1.0;
        const double y = 2.0 * uniform.next(uniform.context) - 1.0;
        const double square = x * x + y * y;
        if (square > 0.0 && square < 1.0) {
            const double stretch = sqrt(-2.0 * log(square) / square);
            spare = x * stretch;
            has_spare = true;
            return y * stretch;
        }
    }
}

/* The normal distribution is symmetric, so subtracting a draw is as good as adding it. A value
 * that cannot vary needs no draw. */
static double scattered(Source normal, double mean, double deviation)
{
    return deviation == 0.0 ? mean : mean - deviation * normal.next(normal.context);
}

State landing_measure(Source normal, State truth, State density, double period)
{
    for (int i = STATE_SIZE - 1; i >= 0; i--) {
        truth.at[i] = scattered(normal, truth.at[i], density.at[i] / sqrt(period));
    }
    return truth;
}

Wind landing_first_wind(Source normal, Weather weather)
{
    const double z = scattered(normal, weather.mean.z, weather.deviation.z);
    const double x = scattered(normal, weather.mean.x, weather.deviation.x);
    return (Wind){.x = x, .z = z};
}

/* The next wind is a first wind in a weather whose mean remembers the present wind. */
Wind landing_next_wind(Source normal, Weather weather, Wind now, double h)
{
    const double kept = exp(-h / weather.time);
    const double forgotten = -expm1(-h / weather.time);
    const double fresh = sqrt(-expm1(-2.0 * h / weather.time));
    weather.mean.x = kept * now.x + forgotten * weather.mean.x;
    weather.mean.z = kept * now.z + forgotten * weather.mean.z;
    weather.deviation.x *= fresh;
    weather.deviation.z *= fresh;
    return landing_first_wind(normal, weather);
}

Build landing_disperse(Source normal, Build nominal, Build tolerance)
{
    Build build;
    build.drag = scattered(normal, nominal.drag, tolerance.drag / 3.0);
    build.skew = scattered(normal, nominal.skew, tolerance.skew / 3.0);
    build.engine = scattered(normal, nominal.engine, tolerance.engine / 3.0);
    build.mass = scattered(normal, nominal.mass, tolerance.mass / 3.0);
    return build;
}

/* ---- Stage 3: statistics ---- */

Moments landing_moments(const double *values, int count)
{
    double sum = 0.0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    const double mean = sum / count;
    double squares = 0.0;
    for (int i = 0; i < count; i++) {
        squares += (values[i] - mean) * (values[i] - mean);
    }
    return (Moments){.mean = mean, .variance = squares / (count - 1)};
}

static int largest_first(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a < b) - (a > b);
}

/* The values are sorted downward, so the places are counted from the end of the array. */
double landing_percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof values[0], largest_first);
    const int last = count - 1;
    const double place = share * last;
    const double weight = place - floor(place);
    const double below = values[last - (int)floor(place)];
    const double above = values[last - (int)ceil(place)];
    return (1.0 - weight) * below + weight * above;
}

/* Each term is built as a logarithm, because its factors would overflow or underflow. */
static double chance_of_at_most(int failures, int flights, double rate)
{
    const double log_orders = lgamma(flights + 1.0);
    const double log_failure = log(rate);
    const double log_success = log1p(-rate);
    double chance = 0.0;
    for (int k = 0; k <= failures; k++) {
        const double log_ways = log_orders - lgamma(k + 1.0) - lgamma(flights - k + 1.0);
        chance += exp(log_ways + k * log_failure + (flights - k) * log_success);
    }
    return chance;
}

double landing_failure_bound(int failures, int flights, double confidence)
{
    if (failures == flights) {
        return 1.0;
    }
    /* The bracket shrinks until it is ten times narrower than the header asks. */
    double low = 0.0;
    double high = 1.0;
    while (high - low > 1e-7 * high) {
        const double middle = 0.5 * (low + high);
        if (chance_of_at_most(failures, flights, middle) > 1.0 - confidence) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return high;
}

Assessment landing_assess(const Touchdown *flights, int count, Requirement requirement)
{
    int failures = count;
    for (int i = 0; i < count; i++) {
        /* A comparison with NaN is false, so such a flight is never counted as a success. */
        if (!flights[i].crashed && fabs(flights[i].miss) <= requirement.miss &&
            flights[i].speed <= requirement.speed) {
            failures--;
        }
    }
    const double bound = landing_failure_bound(failures, count, requirement.confidence);
    return (Assessment){.failures = failures, .bound = bound, .met = bound <= requirement.rate};
}
