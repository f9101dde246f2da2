/* A campaign of landings. This version keeps its sums in long double, and reads the Runge-Kutta
 * method from a table. It makes a normal number by inverting the distribution function, and mixes
 * sixteen draws into every disturbance. It uses Welford's method for the variance, a heap for the
 * percentile, and Newton's method for the bound. */
#include "landing.h"

#include <math.h>

enum {
    STAGES = 4,
    DRAWS = 16,
    MOST_ITERATIONS = 200
};

/* ---- Stage 1: loop ---- */

State landing_step(const Loop *loop, State state, Command command, double h)
{
    static const long double REACH[STAGES] = {0.0L, 0.5L, 0.5L, 1.0L};
    static const long double WEIGHT[STAGES] = {1.0L / 6, 1.0L / 3, 1.0L / 3, 1.0L / 6};
    long double average[STATE_SIZE] = {0.0L};
    State slope = {{0.0}};
    for (int stage = 0; stage < STAGES; stage++) {
        State trial;
        for (int i = 0; i < STATE_SIZE; i++) {
            trial.at[i] = (double)(state.at[i] + REACH[stage] * h * slope.at[i]);
        }
        slope = loop->slope(loop->context, trial, command);
        for (int i = 0; i < STATE_SIZE; i++) {
            average[i] += WEIGHT[stage] * slope.at[i];
        }
    }
    for (int i = 0; i < STATE_SIZE; i++) {
        state.at[i] = (double)(state.at[i] + h * average[i]);
    }
    return state;
}

/* The engine reads one of two slots while the computer writes the other. */
State landing_fly(const Loop *loop, State state, Command first, int periods)
{
    const double h = (double)((long double)loop->period / loop->substeps);
    Command slots[2] = {first, first};
    for (int period = 0; period < periods; period++) {
        const State measured = loop->sense(loop->context, state);
        slots[(period + 1) % 2] = loop->control(loop->context, measured);
        for (int left = loop->substeps; left > 0; left--) {
            state = landing_step(loop, state, slots[period % 2], h);
            if (loop->stepped(loop->context, state, h)) {
                return state;
            }
        }
    }
    return state;
}

/* ---- Stage 2: disturbances ---- */

/* Newton's method finds the z whose upper tail has the drawn area. The logarithm of that area
 * curves downward, so from a start that is too high every step stays above the answer. */
double landing_normal(Source uniform)
{
    const double root_two_pi = 2.5066282746310002;
    const double u = uniform.next(uniform.context);
    /* The floor keeps erfc from underflowing. It lies 37 standard deviations out. */
    const double wanted = fmax(fmin(u, 1.0 - u), 1e-300);
    double z = sqrt(-2.0 * log(2.0 * wanted));
    double step = 1.0;
    while (fabs(step) > 1e-3) {
        const double area = 0.5 * erfc(z / sqrt(2.0));
        step = log(area / wanted) * area * root_two_pi * exp(0.5 * z * z);
        z += step;
    }
    return u < 0.5 ? z : -z;
}

typedef struct {
    long double at[DRAWS];
} Draws;

/* Turns pairs of draws through a fixed angle until each result depends on all sixteen. Independent
 * standard normal numbers are still independent and standard after a rotation. */
static Draws rotated_draws(Source normal)
{
    Draws draws;
    for (int i = 0; i < DRAWS; i++) {
        draws.at[i] = normal.next(normal.context);
    }
    for (int gap = 1; gap < DRAWS; gap *= 2) {
        for (int i = 0; i < DRAWS; i++) {
            if (i / gap % 2 == 0) {
                const long double a = draws.at[i];
                const long double b = draws.at[i + gap];
                draws.at[i] = 0.6L * a - 0.8L * b;
                draws.at[i + gap] = 0.8L * a + 0.6L * b;
            }
        }
    }
    return draws;
}

State landing_measure(Source normal, State truth, State density, double period)
{
    const Draws draws = rotated_draws(normal);
    State report;
    for (int i = 0; i < STATE_SIZE; i++) {
        report.at[i] = (double)(truth.at[i] + density.at[i] * draws.at[i] / sqrtl(period));
    }
    return report;
}

/* Returns a wind that keeps the given share of the present gust. */
static Wind blended(Source normal, Weather weather, Wind now, long double kept)
{
    const Draws draws = rotated_draws(normal);
    const long double fresh = sqrtl((1.0L - kept) * (1.0L + kept));
    const long double gust_x = kept * ((long double)now.x - weather.mean.x);
    const long double gust_z = kept * ((long double)now.z - weather.mean.z);
    return (Wind){
        .x = (double)(weather.mean.x + gust_x + fresh * weather.deviation.x * draws.at[0]),
        .z = (double)(weather.mean.z + gust_z + fresh * weather.deviation.z * draws.at[1]),
    };
}

Wind landing_first_wind(Source normal, Weather weather)
{
    return blended(normal, weather, weather.mean, 0.0L);
}

Wind landing_next_wind(Source normal, Weather weather, Wind now, double h)
{
    return blended(normal, weather, now, expl(-(long double)h / weather.time));
}

Build landing_disperse(Source normal, Build nominal, Build tolerance)
{
    const Draws draws = rotated_draws(normal);
    return (Build){
        .mass = (double)(nominal.mass + tolerance.mass * draws.at[0] / 3.0L),
        .engine = (double)(nominal.engine + tolerance.engine * draws.at[1] / 3.0L),
        .skew = (double)(nominal.skew + tolerance.skew * draws.at[2] / 3.0L),
        .drag = (double)(nominal.drag + tolerance.drag * draws.at[3] / 3.0L),
    };
}

/* ---- Stage 3: statistics ---- */

Moments landing_moments(const double *values, int count)
{
    long double mean = 0.0L;
    long double squares = 0.0L;
    for (int i = 0; i < count; i++) {
        const long double surprise = values[i] - mean;
        mean += surprise / (i + 1);
        squares += surprise * (values[i] - mean);
    }
    return (Moments){.mean = (double)mean, .variance = (double)(squares / (count - 1))};
}

/* Puts `value` into the heap at the place `hole`, or further down if a child there is larger. */
static void sink(double *heap, int size, int hole, double value)
{
    for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && heap[child + 1] > heap[child]) {
            child++;
        }
        if (heap[child] <= value) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = value;
}

/* This is a heap sort that stops as soon as the value below the place is at the top. */
double landing_percentile(double *values, int count, double share)
{
    const double place = share * (count - 1);
    const int below = (int)place;
    for (int i = count / 2 - 1; i >= 0; i--) {
        sink(values, count, i, values[i]);
    }
    double above = values[0];
    for (int last = count - 1; last > below; last--) {
        above = values[0];
        sink(values, last, 0, values[last]);
        values[last] = above;
    }
    return (double)(values[0] + (place - below) * ((long double)above - values[0]));
}

/* Returns the chance of `failures` or fewer, divided by the chance of exactly `failures`. */
static long double tail_ratio(int failures, int flights, long double rate)
{
    const long double odds = (1.0L - rate) / rate;
    long double term = 1.0L;
    long double sum = 1.0L;
    for (int k = failures; k > 0 && term > 1e-20L; k--) {
        term *= odds * k / (flights - k + 1);
        sum += term;
    }
    return sum;
}

/* Newton's method works on the logarithm of the chance. That curves downward as the rate grows, so
 * from a start above every possible bound the steps come down without passing the answer. */
double landing_failure_bound(int failures, int flights, double confidence)
{
    const int successes = flights - failures;
    if (successes == 0) {
        return 1.0;
    }
    long double log_ways = 0.0L;
    for (int k = 1; k <= failures; k++) {
        log_ways += logl((long double)(successes + k) / k);
    }
    long double rate = 1.0L - 1e-13L;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        const long double ratio = tail_ratio(failures, flights, rate);
        const long double log_term = log_ways + failures * logl(rate) + successes * log1pl(-rate);
        const long double error = log_term + logl(ratio) - log1pl(-confidence);
        rate += error * ratio * (1.0L - rate) / successes;
        if (fabsl(error) < 1e-6L) {
            break;
        }
    }
    return (double)rate;
}

static bool failed(Touchdown flight, Requirement requirement)
{
    if (flight.crashed || isnan(flight.miss) || isnan(flight.speed)) {
        return true;
    }
    return flight.miss < -requirement.miss || flight.miss > requirement.miss ||
           flight.speed > requirement.speed;
}

Assessment landing_assess(const Touchdown *flights, int count, Requirement requirement)
{
    Assessment result = {.failures = 0};
    for (int i = 0; i < count; i++) {
        result.failures += failed(flights[i], requirement);
    }
    result.bound = landing_failure_bound(result.failures, count, requirement.confidence);
    result.met = result.bound <= requirement.rate;
    return result;
}
