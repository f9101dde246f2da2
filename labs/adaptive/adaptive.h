/* Adaptive steps: a solver for y' = f(t, y) that chooses each step to meet a tolerance.
 *
 * Time is in seconds. It runs forward from any start, which may be negative.
 *
 * Each function depends on its arguments alone, and keeps nothing between calls. It works in double
 * precision, and its result must be right apart from rounding. States, times and tolerances may be
 * tiny or huge, so no fixed threshold may treat a small one as 0. */
#ifndef ADAPTIVE_H
#define ADAPTIVE_H

#define ADAPTIVE_MAX_SIZE 4
#define ADAPTIVE_SAFETY 0.9       /* aims a little below the tolerance */
#define ADAPTIVE_MOST_GROWTH 2.0  /* the largest factor after an accepted trial */
#define ADAPTIVE_MILDEST_CUT 0.5  /* the largest factor after a rejected trial */
#define ADAPTIVE_HARSHEST_CUT 0.1 /* the smallest factor */

/* Only the first `size` entries are used. The others may hold anything, even NaN. */
typedef struct {
    double at[ADAPTIVE_MAX_SIZE];
} AdaptiveVector;

/* The equation y' = slope(context, t, y). Pass `context` on to `slope` as it is. */
typedef struct {
    AdaptiveVector (*slope)(const void *context, double t, AdaptiveVector y);
    const void *context;
    int size; /* 1 to ADAPTIVE_MAX_SIZE */
} AdaptiveSystem;

/* The result of one try at a step from t to t + h, where h > 0.
 *
 * If the slope is NaN, the error must be NaN or infinite too. */
typedef struct {
    AdaptiveVector value; /* the better of two results for y(t + h) */
    AdaptiveVector error; /* with its sign: `value` minus the fourth-order result */
} AdaptiveTrial;

/* ---- Stage 1: steppers ---- */

/* Makes one trial by step doubling. `coarse` is one RK4 step of h, and `fine` is two RK4 steps
 * of h / 2. With p = 4,
 *
 *     error = (fine - coarse) / (2^p - 1)        value = fine + error
 *
 * RK4 is a four-stage, fourth-order explicit Runge-Kutta method: the classical one or any other.
 * The slope is called at most 12 times. */
AdaptiveTrial adaptive_doubling(const AdaptiveSystem *system, double t, AdaptiveVector y, double h);

/* Makes one trial with the Dormand-Prince 5(4) pair.
 * For i = 1 to 7, k_i = f(t + c_i h, y + h sum_j a_ij k_j), and
 *
 *     value = y + h sum_j a_7j k_j               error = h sum_j e_j k_j
 *
 *     c    | a
 *     0    |
 *     1/5  | 1/5
 *     3/10 | 3/40        9/40
 *     4/5  | 44/45       -56/15       32/9
 *     8/9  | 19372/6561  -25360/2187  64448/6561  -212/729
 *     1    | 9017/3168   -355/33      46732/5247  49/176    -5103/18656
 *     1    | 35/384      0            500/1113    125/192   -2187/6784     11/84
 *     e    | 71/57600    0            -71/16695   71/1920   -17253/339200  22/525  -1/40
 *
 * The slope is called at most 7 times. Terms whose weight is 0 may be left out. */
AdaptiveTrial adaptive_dopri(const AdaptiveSystem *system, double t, AdaptiveVector y, double h);

/* ---- Stage 2: control ---- */

typedef struct {
    AdaptiveVector atol; /* absolute, in each component's own unit; above 0 */
    double rtol;         /* relative; 0 or more */
} AdaptiveTolerance;

/* Returns the norm E of a trial that started from y. It is 1 when the error is just allowed. E is
 * the root mean square, over `size` components, of
 *
 *     error_i / (atol_i + rtol max(|y_i|, |value_i|))
 *
 * If one of those errors is NaN or infinite, E is NaN or infinite too. */
double adaptive_norm(const AdaptiveTolerance *tolerance, int size, AdaptiveVector y,
                     AdaptiveTrial trial);

/* Returns the factor by which a trial's step is multiplied to get the next step:
 *
 *     ADAPTIVE_SAFETY E^(-1 / (p + 1))
 *
 * `norm` is the trial's E. `order` is the order p, from 1 to 20, of the result whose error was
 * estimated.
 *
 * If E <= 1, the factor is at most ADAPTIVE_MOST_GROWTH. Otherwise it is kept between
 * ADAPTIVE_HARSHEST_CUT and ADAPTIVE_MILDEST_CUT. E = 0 gives ADAPTIVE_MOST_GROWTH. NaN and
 * infinity give ADAPTIVE_HARSHEST_CUT. */
double adaptive_factor(double norm, int order);

/* ---- Stage 3: solver ---- */

typedef AdaptiveTrial (*AdaptiveStepper)(const AdaptiveSystem *system, double t, AdaptiveVector y,
                                         double h);

typedef struct {
    AdaptiveStepper stepper; /* one of the two above, or the caller's own */
    int order;               /* its p for adaptive_factor: 4 for both of those above */
    AdaptiveTolerance tolerance;
    double first_step; /* s; 0 < min_step <= first_step <= max_step */
    double min_step;   /* s; large enough that adding it changes the time */
    double max_step;   /* s */
    /* NULL, or called with the system's context and the new t and y after each accepted trial. */
    void (*observer)(const void *context, double t, AdaptiveVector y);
} AdaptiveSolver;

typedef enum {
    ADAPTIVE_DONE,
    ADAPTIVE_UNDERFLOW, /* the tolerance needs a step below min_step */
} AdaptiveStatus;

typedef struct {
    AdaptiveStatus status;
    double t; /* the time reached, and the state there */
    AdaptiveVector y;
    int accepted; /* counts of trials */
    int rejected;
} AdaptiveResult;

/* Solves from y at `start` to `end`, where end >= start. The wanted step h begins as first_step.
 * Then, for as long as t is before `end`:
 *
 *  1. If h < min_step, stop with ADAPTIVE_UNDERFLOW and the last accepted t and y.
 *  2. Make a trial, by one call of the stepper. Its step is h, or end - t if that is shorter,
 *     even if it is shorter than min_step.
 *  3. If its norm E <= 1, accept it: t moves on by the step, and y becomes its value. If E is
 *     above 1 or is NaN, reject it: t and y stay as they are.
 *  4. The new h is the trial's step times adaptive_factor, and at most max_step.
 *
 * Nothing else limits the number of trials. With ADAPTIVE_DONE, t equals `end` exactly. Beware that
 * rounding can make t + (end - t) differ from `end`. If whole steps miss `end` by rounding alone,
 * as ten steps of 0.1 miss 1, the solver may count the end as reached without another trial. */
AdaptiveResult adaptive_solve(const AdaptiveSolver *solver, const AdaptiveSystem *system,
                              double start, AdaptiveVector y, double end);

#endif
