/* Flies a campaign of landings, prints the flights as CSV, and reports on the requirement. The
 * vehicle, its controller and the uniform random numbers are here, and are correct. */
#include "driver.h"
#include "landing.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_FLIGHTS = 100000,
    MOST_SUBSTEPS = 100000,
    GATES = 5,
};

static const double GRAVITY = 9.81;                                     /* m/s^2 */
static const double EXHAUST = 1961.33;                                  /* m/s */
static const double ARM_BY_GYRATION = 0.8 / (0.6 * 0.6);                /* l / k^2, 1/m */
static const double SERVO_RATE = 20.0;                                  /* 1/s */
static const double MOST_GIMBAL = 0.17;                                 /* rad */
static const double MOST_THRUST = 2000.0;                               /* N */
static const double TUMBLED = 1.0;                                      /* rad, in the air */
static const double FALLS_OVER = 0.12;                                  /* rad, at touchdown */
static const double GATE_HEIGHTS[GATES] = {30.0, 20.0, 10.0, 5.0, 2.0}; /* m */

static const Build NOMINAL = {.mass = 100.0, .engine = 1.0, .skew = 0.0, .drag = 0.6};
static const Build TOLERANCE = {.mass = 4.0, .engine = 0.04, .skew = 0.004, .drag = 0.2};
static const State START = {{[AT_X] = -6.0, [AT_Z] = 40.0, [AT_VX] = 2.0, [AT_VZ] = -6.0}};
static const State DENSITY = {{0.2, 0.05, 0.006, 0.15, 0.05, 0.01}};

typedef struct {
    const char *show;
    double flights, seed, period, h, end, scatter;
    Weather weather;
    Requirement requirement;
} Run;

typedef struct {
    const Run *run;
    Source normal;
    Build build;
    Wind wind;
    Command in_use;
    long steps;
    int substeps;
    State before;        /* the last state above the ground */
    double gates[GATES]; /* x where it last was above each height */
    Touchdown touchdown;
} Flight;

/* ---- The random numbers ---- */

/* SplitMix64, with half a unit added so that it never gives 0 or 1. */
static double next_uniform(void *context)
{
    uint64_t bits = *(uint64_t *)context += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return ((double)((bits ^ (bits >> 31)) >> 12) + 0.5) * 0x1p-52;
}

static double next_normal(void *context)
{
    return landing_normal((Source){next_uniform, context});
}

/* ---- The vehicle and its controller ---- */

static double clamp(double value, double limit)
{
    return fmax(-limit, fmin(value, limit));
}

static State slope(void *context, State state, Command command)
{
    Flight *flight = context;
    const double *y = state.at;
    const double thrust = flight->build.engine * command.thrust;
    const double swivel = y[AT_GIMBAL] + flight->build.skew;
    const double air_x = flight->wind.x - y[AT_VX];
    const double air_z = flight->wind.z - y[AT_VZ];
    const double drag = flight->build.drag * sqrt(air_x * air_x + air_z * air_z);
    flight->in_use = command;
    return (State){{
        [AT_X] = y[AT_VX],
        [AT_Z] = y[AT_VZ],
        [AT_THETA] = y[AT_OMEGA],
        [AT_VX] = (thrust * sin(y[AT_THETA] + swivel) + drag * air_x) / y[AT_MASS],
        [AT_VZ] = (thrust * cos(y[AT_THETA] + swivel) + drag * air_z) / y[AT_MASS] - GRAVITY,
        [AT_OMEGA] = -ARM_BY_GYRATION * thrust * sin(swivel) / y[AT_MASS],
        [AT_MASS] = -thrust / EXHAUST,
        [AT_GIMBAL] = SERVO_RATE * (command.gimbal - y[AT_GIMBAL]),
    }};
}

static State sense(void *context, State truth)
{
    const Flight *flight = context;
    State density = DENSITY;
    for (int i = 0; i < STATE_SIZE; i++) {
        density.at[i] *= flight->run->scatter;
    }
    return landing_measure(flight->normal, truth, density, flight->run->period);
}

/* The controller slows the hopper as it comes down, leans it towards the pad, and swivels the
 * engine to hold that lean. */
static Command control(void *context, State measured)
{
    const double *y = measured.at;
    const double descent = fmin(6.0, 0.8 + 0.6 * fmax(y[AT_Z], 0.0));
    const double lift = GRAVITY + 2.5 * (-descent - y[AT_VZ]);
    const double lean = clamp(-(0.4 * y[AT_X] + 0.9 * y[AT_VX]) / GRAVITY, 0.25);
    (void)context;
    return (Command){
        .thrust = fmin(fmax(NOMINAL.mass * lift, 0.0), MOST_THRUST),
        .gimbal = clamp(0.33 * (y[AT_THETA] - lean) + 0.17 * y[AT_OMEGA], MOST_GIMBAL),
    };
}

/* ---- One flight ---- */

static void print_moment(const Flight *flight, State state)
{
    const double *y = state.at;
    DRIVER_ROW(flight->run->period * (double)flight->steps / flight->substeps, y[AT_X], y[AT_Z],
               y[AT_THETA], y[AT_VX], y[AT_VZ], y[AT_OMEGA], y[AT_MASS], y[AT_GIMBAL],
               flight->in_use.thrust, flight->wind.x);
}

static Touchdown touchdown_between(State before, State after)
{
    const double share = before.at[AT_Z] / (before.at[AT_Z] - after.at[AT_Z]);
    double y[STATE_SIZE];
    for (int i = 0; i < STATE_SIZE; i++) {
        y[i] = before.at[i] + share * (after.at[i] - before.at[i]);
    }
    return (Touchdown){y[AT_X], hypot(y[AT_VX], y[AT_VZ]), fabs(y[AT_THETA]) > FALLS_OVER};
}

static bool stepped(void *context, State state, double h)
{
    Flight *flight = context;
    flight->wind = landing_next_wind(flight->normal, flight->run->weather, flight->wind, h);
    flight->steps++;
    if (state.at[AT_Z] <= 0.0 && flight->before.at[AT_Z] > 0.0) {
        flight->touchdown = touchdown_between(flight->before, state);
    } else if (state.at[AT_Z] > 0.0) {
        flight->touchdown =
            (Touchdown){state.at[AT_X], hypot(state.at[AT_VX], state.at[AT_VZ]), true};
    }
    for (int i = 0; i < GATES; i++) {
        flight->gates[i] = state.at[AT_Z] > GATE_HEIGHTS[i] ? state.at[AT_X] : flight->gates[i];
    }
    flight->before = state;
    const bool over = !(state.at[AT_Z] > 0.0 && fabs(state.at[AT_THETA]) < TUMBLED);
    if (!over && strcmp(flight->run->show, "flight") == 0 &&
        flight->steps % flight->substeps == 0) {
        print_moment(flight, state);
    }
    return over;
}

static Flight fly(const Run *run, Source normal)
{
    const double scatter = run->scatter;
    const Build tolerance = {scatter * TOLERANCE.mass, scatter * TOLERANCE.engine,
                             scatter * TOLERANCE.skew, scatter * TOLERANCE.drag};
    Flight flight = {.run = run, .normal = normal, .before = START, .touchdown.crashed = true};
    flight.build = landing_disperse(normal, NOMINAL, tolerance);
    flight.wind = landing_first_wind(normal, run->weather);
    flight.before.at[AT_MASS] = flight.build.mass;
    flight.in_use.thrust = NOMINAL.mass * GRAVITY;
    flight.substeps = (int)fmax(ceil(run->period / run->h - 1e-9), 1.0);
    if (strcmp(run->show, "flight") == 0) {
        print_moment(&flight, flight.before);
    }
    const Loop loop = {slope, sense, control, stepped, &flight, run->period, flight.substeps};
    landing_fly(&loop, flight.before, flight.in_use, (int)driver_step_count(run->end, run->period));
    return flight;
}

/* ---- The campaign ---- */

static Run read_run(int argc, char *const *argv)
{
    Run run = {
        .show = "campaign",
        .flights = 1000.0,
        .seed = 1.0,
        .period = 0.1,
        .h = 0.05,
        .end = 30.0,
        .scatter = 1.0,
        .weather = {.mean = {1.0, 0.0}, .deviation = {4.0, 0.0}, .time = 2.0},
        .requirement = {.miss = 1.25, .speed = 2.0, .rate = 0.01, .confidence = 0.95},
    };
    Weather *weather = &run.weather;
    Requirement *wanted = &run.requirement;
    const Parameter parameters[] = {
        {"show", "a row for each flight, one row for them all, or the first flight against time",
         .word = &run.show, .choices = "campaign|summary|flight"},
        {"flights", "how many", .number = &run.flights, .range = WHOLE_POSITIVE},
        {"seed", "of the random numbers", .number = &run.seed, .range = WHOLE_POSITIVE},
        {"period", "of the controller, s", .number = &run.period, .range = POSITIVE},
        {"h", "the longest sub-step, s", .number = &run.h, .range = POSITIVE},
        {"T", "a flight that is still in the air by then has failed, s", .number = &run.end,
         .range = POSITIVE},
        {"wind", "mean wind downrange, m/s", .number = &weather->mean.x},
        {"gust", "standard deviation of that wind, m/s", .number = &weather->deviation.x,
         .range = NOT_NEGATIVE},
        {"tau", "correlation time of the wind, s", .number = &weather->time, .range = POSITIVE},
        {"scatter", "multiplies the gusts, the sensors' noise and the tolerances; 0 turns them off",
         .number = &run.scatter, .range = NOT_NEGATIVE},
        {"pad", "the most miss that is allowed, m", .number = &wanted->miss, .range = POSITIVE},
        {"speed", "the most speed that is allowed, m/s", .number = &wanted->speed,
         .range = POSITIVE},
        {"rate", "the highest rate of failure that is allowed", .number = &wanted->rate,
         .range = POSITIVE},
        {"confidence", "with which that must be shown", .number = &wanted->confidence},
        {0},
    };
    driver_start(argc, argv, parameters);
    if (run.flights < 2.0 || run.flights > MOST_FLIGHTS) {
        driver_refuse("flights must be from 2 to %d; show=flight prints a single one",
                      MOST_FLIGHTS);
    }
    if (!(wanted->confidence >= 0.5 && wanted->confidence <= 0.999999)) {
        driver_refuse("confidence must be from 0.5 to 0.999999, such as 0.95");
    }
    if (run.period / run.h > MOST_SUBSTEPS || fmin(run.h, run.period) < 2e-4 * weather->time) {
        driver_refuse("the sub-step is too short: it must be tau / 5000 and period / %d at least",
                      MOST_SUBSTEPS);
    }
    weather->deviation.x *= run.scatter;
    weather->deviation.z = weather->deviation.x / 4.0;
    return run;
}

static int report(const Run *run, const Touchdown *flights, int count)
{
    static double misses[MOST_FLIGHTS], speeds[MOST_FLIGHTS];
    for (int i = 0; i < count; i++) {
        misses[i] = flights[i].miss;
        speeds[i] = flights[i].speed;
    }
    const Requirement *wanted = &run->requirement;
    const Moments miss = landing_moments(misses, count);
    const double speed = landing_percentile(speeds, count, 0.99);
    const Assessment verdict = landing_assess(flights, count, *wanted);
    if (strcmp(run->show, "summary") == 0) {
        DRIVER_ROW(count, miss.mean, sqrt(miss.variance), speed, verdict.failures, verdict.bound,
                   verdict.met);
    }
    const int status = driver_finish();
    fprintf(stderr, "The miss has the mean %.3g m and the standard deviation %.3g m.\n", miss.mean,
            sqrt(miss.variance));
    fprintf(stderr, "99%% of the speeds are below %.3g m/s.\n", speed);
    fprintf(stderr, "%d of %d flights crashed, missed by more than %g m or passed %g m/s.\n",
            verdict.failures, count, wanted->miss, wanted->speed);
    fprintf(stderr, "With %g%% confidence, the rate of failure is at most %.3g%%.\n",
            100.0 * wanted->confidence, 100.0 * verdict.bound);
    fprintf(stderr, "The requirement of %g%% is %s.\n", 100.0 * wanted->rate,
            verdict.met ? "MET" : "NOT MET");
    return status;
}

int main(int argc, char **argv)
{
    static Touchdown flights[MOST_FLIGHTS];
    const Run run = read_run(argc, argv);
    uint64_t generator = (uint64_t)fmin(run.seed, 1e15);
    const Source normal = {next_normal, &generator};
    if (strcmp(run.show, "flight") == 0) {
        driver_header("t,x,z,theta,vx,vz,omega,m,gimbal,thrust,wind");
        fly(&run, normal);
        return driver_finish();
    }
    const bool each = strcmp(run.show, "campaign") == 0;
    driver_header(each ? "flight,miss,speed,crashed,x_at_30,x_at_20,x_at_10,x_at_5,x_at_2"
                       : "flights,mean_miss,deviation,speed_99,failures,bound,met");
    for (int i = 0; i < run.flights; i++) {
        const Flight flight = fly(&run, normal);
        const double *x = flight.gates;
        flights[i] = flight.touchdown;
        if (each) {
            DRIVER_ROW(i + 1, flights[i].miss, flights[i].speed, flights[i].crashed, x[0], x[1],
                       x[2], x[3], x[4]);
        }
    }
    return report(&run, flights, (int)run.flights);
}
