/* The measurements that most checks make on a motion: its error, its order of convergence, the
 * drift of a conserved quantity and the balance of an energy. Each leaves its own evidence. */
#ifndef SIMLAB_JUDGE_MOTION_H
#define SIMLAB_JUDGE_MOTION_H

#include "measure/runge_kutta.h"
#include "measure/table.h"

#pragma GCC visibility push(default)

enum {
    MOTION_MAX_WIDTH = 16,
};

/* Correct code stays within 0.1 of its order on the kit's problems; a lost order costs 1. */
#define ORDER_SLACK 0.3

/* Takes a state from t to t + h. */
typedef void (*MotionStep)(const void *problem, double t, double h, void *state);

/* A problem that is stepped from time 0 to `duration`. Each callback is handed `problem`. */
typedef struct {
    const void *problem;
    double duration;
    /* One heading per number of a state, separated by bars: "q (m)|v (m/s)". */
    const char *labels;
    /* For a check without cases. It RECORDs the start, and the state after each of `steps` equal
     * steps. */
    void (*simulate)(const void *problem, int steps);
    /* The known solution. A drift and a balance do not need it. */
    void (*exact)(const void *problem, double t, double *state);
    /* Optional: the size of each component, by which its error is divided. */
    const double *scale;
    /* Optional: replaces the scaled distance. */
    double (*distance)(const void *problem, const double *state, const double *exact);
    /* In a case: the state at time 0, if there is no known solution to give it. */
    const void *initial;
    /* In a case, one of these two. With a slope, the grader's own RK4 takes the steps. */
    MotionStep step;
    AnySlope slope;
    /* In place of `exact`; see solved_finely in judge/cases.h. */
    AnySlope true_slope;
    Table fine_run;
} Motion;

/* Something that the judge works out from a state, such as an energy or a power. */
typedef double (*Quantity)(const void *problem, double t, const double *state);

typedef struct {
    const Motion *motion;
    int coarsest;
    double coarse_error; /* with `coarsest` steps */
    double fine_error;   /* with twice as many */
    double order;
} Study;

/* The raw states: steps + 1 rows. */
Table motion_states(const Motion *motion, int steps);

/* The largest distance from the known solution over the whole grid. An error taken at the end
 * alone can pass through zero by chance. */
double motion_error(const Motion *motion, int steps);

/* The largest relative change of `conserved`. The label has a unit: "energy (J)". */
double motion_drift(const Motion *motion, int steps, Quantity conserved, const char *label);

/* The largest gap between the change of `energy` and the integral of `power`, over the largest
 * energy. `steps` is even. */
double motion_imbalance(const Motion *motion, int steps, Quantity energy, Quantity power);

Study refine(const Motion *motion, int coarsest);

/* Where the motion has a scale, the fine error must also be below it. */
void require_order(const Study *study, double order, double slack);

/* For a header that allows a better method. A fine error below `rounding` shows no order, and
 * passes. */
void require_order_at_least(const Study *study, double order, double slack, double rounding);

#pragma GCC visibility pop

#endif
