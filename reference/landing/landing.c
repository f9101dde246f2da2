/* A controller in its loop, the disturbances that it meets, and the statistics of many landings. */
#include "landing.h"

#include <math.h>
#include <stdlib.h>

static const double FULL_TURN = 6.283185307179586;

static State follow(State state, State slope, double time)
{
    for (int i = 0; i < STATE_SIZE; i++) {
        state.at[i] += time * slope.at[i];
    }
    return state;
}

State landing_step(const Loop *loop, State state, Command command, double h)
{
    const State k1 = loop->slope(loop->context, state, command);
    const State k2 = loop->slope(loop->context, follow(state, k1, h / 2.0), command);
    const State k3 = loop->slope(loop->context, follow(state, k2, h / 2.0), command);
    const State k4 = loop->slope(loop->context, follow(state, k3, h), command);
    for (int i = 0; i < STATE_SIZE; i++) {
        state.at[i] += h * (k1.at[i] + 2.0 * k2.at[i] + 2.0 * k3.at[i] + k4.at[i]) / 6.0;
    }
    return state;
}

/* The computer works in whole periods, while the vehicle moves all the time. */
State landing_fly(const Loop *loop, State state, Command first, int periods)
{
    const double h = loop->period / loop->substeps;
    Command held = first;
    for (int tick = 0; tick < periods; tick++) {
        const State measured = loop->sense(loop->context, state);
        const Command answer = loop->control(loop->context, measured);
        for (int step = 0; step < loop->substeps; step++) {
            state = landing_step(loop, state, held, h);
            if (loop->stepped(loop->context, state, h)) {
                return state;
            }
        }
        held = answer;
    }
    return state;
}

static double draw(Source source)
{
    return source.next(source.context);
}

/* The method of Box and Muller: one coordinate of a random point in the plane. */
double landing_normal(Source uniform)
{
    const double radius = sqrt(-2.0 * log(draw(uniform)));
    const double angle = FULL_TURN * draw(uniform);
    return radius * cos(angle);
}

State landing_measure(Source normal, State truth, State density, double period)
{
    State report = truth;
    for (int i = 0; i < STATE_SIZE; i++) {
        report.at[i] += density.at[i] / sqrt(period) * draw(normal);
    }
    return report;
}

Wind landing_first_wind(Source normal, Weather weather)
{
    Wind wind = weather.mean;
    wind.x += weather.deviation.x * draw(normal);
    wind.z += weather.deviation.z * draw(normal);
    return wind;
}

/* The old gust fades, and a new one makes up for what was lost. */
Wind landing_next_wind(Source normal, Weather weather, Wind now, double h)
{
    const double kept = exp(-h / weather.time);
    const double renewed = sqrt(1.0 - kept * kept);
    Wind wind = weather.mean;
    wind.x += kept * (now.x - weather.mean.x) + renewed * weather.deviation.x * draw(normal);
    wind.z += kept * (now.z - weather.mean.z) + renewed * weather.deviation.z * draw(normal);
    return wind;
}

Build landing_disperse(Source normal, Build nominal, Build tolerance)
{
    Build build = nominal;
    build.mass += tolerance.mass / 3.0 * draw(normal);
    build.engine += tolerance.engine / 3.0 * draw(normal);
    build.skew += tolerance.skew / 3.0 * draw(normal);
    build.drag += tolerance.drag / 3.0 * draw(normal);
    return build;
}

/* Both are kept up to date as the values come in. */
Moments landing_moments(const double *values, int count)
{
    double mean = 0.0;
    double squares = 0.0;
    for (int i = 0; i < count; i++) {
        const double surprise = values[i] - mean;
        mean += surprise / (i + 1);
        squares += surprise * (values[i] - mean);
    }
    return (Moments){.mean = mean, .variance = squares / (count - 1)};
}

static int by_value(const void *one, const void *other)
{
    const double a = *(const double *)one;
    const double b = *(const double *)other;
    return (a > b) - (a < b);
}

double landing_percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    const double place = share * (count - 1);
    const double below = values[(int)floor(place)];
    const double above = values[(int)ceil(place)];
    return below + (place - floor(place)) * (above - below);
}

/* The chance of so few failures falls as the rate rises, so the search halves a bracket. */
double landing_failure_bound(int failures, int flights, double confidence)
{
    double low = 0.0;
    double high = 1.0;
    while (high - low > 1e-12 * high) {
        const double rate = (low + high) / 2.0;
        double log_term = flights * log(1.0 - rate);
        double chance = 0.0;
        for (int k = 0; k <= failures; k++) {
            chance += exp(log_term);
            log_term += log((flights - k) * rate / ((k + 1) * (1.0 - rate)));
        }
        if (chance > 1.0 - confidence) {
            low = rate;
        } else {
            high = rate;
        }
    }
    return high;
}

Assessment landing_assess(const Touchdown *flights, int count, Requirement requirement)
{
    int failures = 0;
    for (int i = 0; i < count; i++) {
        const bool on_pad = fabs(flights[i].miss) <= requirement.miss;
        const bool gentle = flights[i].speed <= requirement.speed;
        failures += flights[i].crashed || !on_pad || !gentle;
    }
    const double bound = landing_failure_bound(failures, count, requirement.confidence);
    return (Assessment){.failures = failures, .bound = bound, .met = bound <= requirement.rate};
}
