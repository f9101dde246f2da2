/* A motion is a run of many equal steps. These functions measure its error, its order of
 * convergence, the drift of a conserved quantity, and its energy balance. Each also records its own
 * evidence. judge/cases.h has simpler forms of them for checks with cases. */
#ifndef SIMLAB_JUDGE_MOTION_H
#define SIMLAB_JUDGE_MOTION_H

#include "measure/runge_kutta.h"
#include "measure/table.h"

#pragma GCC visibility push(default)

enum {
    MOTION_MAX_WIDTH = 16,
};

/* How far a measured order may be from the expected one. On the kit's problems, correct code stays
 * within 0.1, and a mistake that lowers the order lowers it by 1. */
#define ORDER_SLACK 0.3

/* Takes a state from t to t + h. */
typedef void (*MotionStep)(const void *problem, double t, double h, void *state);

/* A problem that is stepped from time 0 to `duration`. Each callback receives `problem`. */
typedef struct {
    const void *problem;
    double duration;
    /* A label for each number of the state, separated by bars: "q (m)|v (m/s)". */
    const char *labels;
    /* For a check without cases: RECORDs the first state, and the state after each of `steps` equal
     * steps. */
    void (*simulate)(const void *problem, int steps);
    /* Writes the known solution at time t. A drift and an energy balance do not need it. */
    void (*exact)(const void *problem, double t, double *state);
    /* Optional: the size of each component, by which its error is divided. */
    const double *scale;
    /* Optional: measures the error of a state, in place of scaled_distance. */
    double (*distance)(const void *problem, const double *state, const double *exact);
    /* For a check with cases: the state at time 0. If it is NULL, `exact` gives that state. */
    const void *initial;
    /* For a check with cases: set one of these. With `slope`, the grader's RK4 takes the steps. */
    MotionStep step;
    AnySlope slope;
    /* solved_finely in judge/cases.h sets these two, which then replace `exact`. */
    AnySlope true_slope;
    Table fine_run;
} Motion;

/* Something that the judge works out from a state, such as an energy or a power. */
typedef double (*Quantity)(const void *problem, double t, const double *state);

/* The errors of a motion at two step sizes, and the order of convergence that they give. */
typedef struct {
    const Motion *motion;
    int coarsest;
    double coarse_error; /* with `coarsest` steps */
    double fine_error;   /* with twice as many */
    double order;
} Study;

/* Runs the motion, and returns its states in steps + 1 rows. */
Table motion_states(const Motion *motion, int steps);

/* Returns the largest distance from the known solution at any step. The error at the end time alone
 * would not do, because it can be zero by chance. */
double motion_error(const Motion *motion, int steps);

/* Returns the largest relative change of `conserved`. The label has a unit, as in "energy (J)". */
double motion_drift(const Motion *motion, int steps, Quantity conserved, const char *label);

/* Returns the largest difference between the change of `energy` and the integral of `power`,
 * divided by the largest energy. `steps` must be even. */
double motion_imbalance(const Motion *motion, int steps, Quantity energy, Quantity power);

/* Runs the motion with `coarsest` steps and with twice as many, and measures the order. */
Study refine(const Motion *motion, int coarsest);

/* Requires the measured order to be within `slack` of `order`. If the motion has a `scale`, the
 * scaled error of the finer run must also be below 1. */
void require_order(const Study *study, double order, double slack);

/* Like require_order, but a higher order passes too. So does a finer run whose error is below
 * `rounding`, which is too small to measure an order from. */
void require_order_at_least(const Study *study, double order, double slack, double rounding);

#pragma GCC visibility pop

#endif
