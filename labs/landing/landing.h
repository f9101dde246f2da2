/* A campaign of landings: a controller flies Hopper many times, each time with other disturbances,
 * and the touchdowns are tested against a requirement.
 *
 * The vehicle, its controller and the uniform random numbers are given, in main.c, and are correct.
 * The functions here reach them only through callbacks, so they must work for any others too.
 *
 * Units are SI and angles are in radians. Every function works in double precision. Its error must
 * be below 1e-10 of the size of its inputs, unless its comment gives another accuracy. No input is
 * so large or so small that its fourth power would overflow or vanish. Only landing_normal may
 * remember anything between calls. */
#ifndef LANDING_H
#define LANDING_H

#include <stdbool.h>

/* ---- Stage 1: loop ---- */

/* The index of each component of a State. Their meanings are those of the hopper lab. */
enum {
    AT_X,
    AT_Z,
    AT_THETA,
    AT_VX,
    AT_VZ,
    AT_OMEGA,
    AT_MASS,
    AT_GIMBAL,
    STATE_SIZE,
};

/* A state, or its slope. All components are treated alike: none is limited or wrapped. */
typedef struct {
    double at[STATE_SIZE];
} State;

typedef struct {
    double thrust; /* N */
    double gimbal; /* rad */
} Command;

/* A vehicle and its flight computer. `context` is handed to each callback untouched. All but
 * `slope` have a memory or draw random numbers, so an extra call changes the flight. */
typedef struct {
    /* How fast the state changes under a command, in the present weather. */
    State (*slope)(void *context, State state, Command command);
    /* What the sensors report, when this is the true state. */
    State (*sense)(void *context, State truth);
    /* The controller's answer to what the sensors reported. */
    Command (*control)(void *context, State measured);
    /* Says that a sub-step of h seconds has ended in this state, and moves the weather on. It
     * returns true if the flight is over. */
    bool (*stepped)(void *context, State state, double h);
    void *context;
    double period; /* of the controller, s; above 0 */
    int substeps;  /* in each period; 1 or more */
} Loop;

/* Returns the state after one step of the classical fourth-order Runge-Kutta method. The command is
 * held: it is the same in every stage. Of the callbacks, only `slope` is called.
 *
 * `h` is above 0, and may be very short. It need not be the loop's own sub-step. */
State landing_step(const Loop *loop, State state, Command command, double h);

/* Flies for `periods` periods, which is 0 or more, and returns the last state.
 *
 * At the start of each period the true state is sensed once, and the controller answers once. The
 * computer needs a whole period for that, so the answer takes effect at the start of the next
 * period. It is then held for all of that period. During the first period, `first` is held.
 *
 * Each period is crossed in `substeps` equal steps of landing_step. After every one of them,
 * `stepped` is called once. If it returns true, the flight ends at once, in that state. Nothing
 * else ends a flight early, not even the ground. */
State landing_fly(const Loop *loop, State state, Command first, int periods);

/* ---- Stage 2: disturbances ---- */

/* Each call of next(context) gives one more random number, independent of all the others. */
typedef struct {
    double (*next)(void *context);
    void *context;
} Source;

/* Returns a standard normal number: mean 0 and standard deviation 1. The results of successive
 * calls are independent.
 *
 * `uniform` gives numbers that are spread evenly between 0 and 1, and are never nearer to either
 * than 1e-16. All randomness must come from it. Any correct method will do. It may take any count
 * of uniform numbers, and may keep a spare result for the next call, even if that call has another
 * source. The result is always finite.
 *
 * An approximation will do if its quantiles between -3 and 3 are right to 0.003. Its tails must go
 * on to 5 at least. A call may take 5 microseconds on average, which is time for a hundred calls of
 * the maths library. */
double landing_normal(Source uniform);

/* The four functions below are given standard normal numbers, and take all their randomness from
 * those. They do not call landing_normal. A result is its mean, plus a multiple of each number that
 * was drawn; it is never clipped or drawn again. You may choose which draw goes where, and with
 * which sign. A call may draw 16 numbers at most. A standard deviation, a density or a tolerance
 * may be 0. */

/* Returns what the sensors report: the truth, plus noise in each component.
 *
 * Each sensor has white noise of its own, independent of the others. `density` gives its strength,
 * in the unit of that component per square root of a hertz. A sensor averages over one period,
 * which is above 0, so the variance of its noise is density^2 / period. */
State landing_measure(Source normal, State truth, State density, double period);

typedef struct {
    double x; /* m/s, downrange */
    double z; /* m/s, upward */
} Wind;

/* On each axis the wind wanders about its mean, independently of the other axis. At any moment it
 * is normal, with this standard deviation. The correlation of two values that lie t seconds apart
 * is exp(-t / time). */
typedef struct {
    Wind mean;
    Wind deviation;
    double time; /* s; above 0 */
} Weather;

/* Returns the wind at the start of a flight. It has been blowing for a long time. */
Wind landing_first_wind(Source normal, Weather weather);

/* Returns the wind h seconds after it was `now`. The step is exact, however long it is: the mean,
 * the deviation and the correlation of the wind do not depend on h.
 *
 * `h` is at least a ten-thousandth of the weather's time. */
Wind landing_next_wind(Source normal, Weather weather, Wind now, double h);

/* What differs from one vehicle to the next. */
typedef struct {
    double mass;   /* kg, at the start */
    double engine; /* the true thrust divided by the commanded one */
    double skew;   /* rad, by which the engine is mounted askew */
    double drag;   /* kg/m: the air's force divided by the square of the airspeed */
} Build;

/* Returns one vehicle from the factory. Its fields are normal and independent, and their means are
 * `nominal`. As on an engineering drawing, a tolerance is three standard deviations, in the field's
 * own unit. */
Build landing_disperse(Source normal, Build nominal, Build tolerance);

/* ---- Stage 3: statistics ---- */

typedef struct {
    double mean;
    double variance; /* of a sample: the sum of squares about the mean, divided by count - 1 */
} Moments;

/* Returns the mean and the variance of `count` finite values. `count` is from 2 to 100,000.
 *
 * The values may all be equal. If they are not, the variance must be right to one part in 1e10.
 * One part in 1e5 will do where the mean is more than 10 times the standard deviation. In that case
 * the mean is at most 1e8 times the standard deviation, and there are at most 1,000 values. */
Moments landing_moments(const double *values, int count);

/* Returns the value below which the given share of `count` finite values lies. `share` is from 0 to
 * 1, and `count` from 2 to 100,000. The values come in any order, and may be reordered.
 *
 * Sort the values, and number them from 0. The result lies at the place share * (count - 1), on the
 * straight line between the two values around that place. */
double landing_percentile(double *values, int count, double share);

/* Returns an upper bound on the true rate of failure, after `failures` in `flights` flights. It is
 * the bound of Clopper and Pearson: the rate at which the binomial chance of so few failures, or
 * fewer, is 1 - confidence. If every flight failed, the bound is 1.
 *
 * `flights` is from 1 to 100,000, `failures` from 0 to `flights`, and `confidence` from 0.5 to
 * 0.999999. The bound must be right to one part in a million. */
double landing_failure_bound(int failures, int flights, double confidence);

typedef struct {
    double miss;  /* m, from the middle of the pad, to either side */
    double speed; /* m/s; never negative */
    bool crashed; /* it fell over or never came down, whatever the other two fields say */
} Touchdown;

typedef struct {
    double miss;       /* m; the most that is allowed, to either side */
    double speed;      /* m/s; the most that is allowed */
    double rate;       /* the highest rate of failure that is allowed */
    double confidence; /* with which that must be shown */
} Requirement;

typedef struct {
    int failures;
    double bound; /* from landing_failure_bound */
    bool met;
} Assessment;

/* Tests `count` flights against the requirement. `count` is from 1 to 100,000.
 *
 * A flight succeeds if it did not crash, and both its miss and its speed are within the limits or
 * exactly on them. Any other flight is one failure, also one with a miss or a speed that is NaN.
 * The requirement is met if the bound is no higher than its rate. */
Assessment landing_assess(const Touchdown *flights, int count, Requirement requirement);

#endif
