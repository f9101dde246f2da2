/* Stiff systems of two equations, y' = f(t, y): how to recognise them, and how to step them.
 *
 * Time is in s, and states have no unit. |y| is the length of a state, hypot(y1, y2).
 *
 * Work in double throughout. Unless a function states its own accuracy, its result may differ from
 * its formula only by the rounding of doubles. No function remembers an earlier call. Rates, steps
 * and states may be tiny or huge, so do not treat a small one as 0. */
#ifndef STIFF_H
#define STIFF_H

#include <stdbool.h>

/* Explicit RK4 is stable on y' = -rate y while h rate is at most this. */
#define RK4_REACH 2.785293563405282

#define NEWTON_TOLERANCE 1e-10
#define NEWTON_LIMIT 50

typedef struct {
    double y1, y2;
} State;

/* Row, then column: in a Jacobian, a12 is the derivative of f1 by y2, in 1/s. */
typedef struct {
    double a11, a12;
    double a21, a22;
} Matrix;

/* Call slope(model, t, y) for f, and jacobian(model, t, y) for its derivatives by y. Only those two
 * know what `model` points to. A system may be nonlinear and depend on t. */
typedef struct {
    State (*slope)(const void *model, double t, State y);
    Matrix (*jacobian)(const void *model, double t, State y);
    const void *model;
} System;

typedef struct {
    State y; /* means nothing unless `converged` */
    bool converged;
} Solution;

/* Solves y = known + gamma f(t, y) for y, starting from `guess`. gamma >= 0 is in s. */
typedef Solution (*Solver)(const System *system, double t, State known, double gamma, State guess);

/* One moment of a run. */
typedef struct {
    Matrix jacobian;
    double h; /* the step that accuracy alone would allow there, s */
} Sample;

/* The rate constants of Robertson's reactions, in 1/s, each 0 or more. */
typedef struct {
    double k1, k2, k3;
} Kinetics;

/* ---- Stage "stiffness" ---- */

/* The rate of the fastest decay, in 1/s. This is the largest of -Re(lambda) over the matrix's two
 * eigenvalues, or 0 if neither of them decays.
 *
 * The eigenvalues may be real or complex. An imaginary part is an oscillation, and does not count.
 * The error may be up to 1e-10 of the matrix's largest entry. Where the eigenvalues are equal or
 * nearly equal, it may be up to 1e-6 of that entry. */
double fastest_decay(Matrix jacobian);

/* h times the fastest decay, divided by RK4_REACH, for a step h >= 0. If this is above 1, the step
 * is too long for RK4 to follow that decay stably, and the system is stiff at that step. */
double stiffness_index(Matrix jacobian, double h);

/* Finds where a run turns stiff. A sample is stiff if its stiffness index is above 1, and a streak
 * is `patience` stiff samples in a row. Returns the position at which the earliest streak starts,
 * or -1 if the `count` samples hold no streak.
 *
 * Positions start at 0. `count` is 0 or more, and `patience` is 1 or more. */
int stiffness_onset(const Sample *samples, int count, int patience);

/* ---- Stage "newton" ---- */

/* Robertson's kinetics and its exact Jacobian. `model` points to a Kinetics. With y3 = 1 - y1 - y2,
 *
 *     y1' = -k1 y1 + k2 y2 y3
 *     y2' =  k1 y1 - k2 y2 y3 - k3 y2^2
 *
 * The formulas hold for every state, also one with a negative amount. */
State kinetics_slope(const void *model, double t, State y);
Matrix kinetics_jacobian(const void *model, double t, State y);

/* A Solver that uses Newton's method. Each iteration calls the slope and the Jacobian once each, at
 * the latest y, and adds the whole correction to y. The matrix of the correction is I - gamma J.
 * The method has converged once it has added a correction no longer than NEWTON_TOLERANCE
 * (1 + |y|). Its answer is then at least that close to a simple root.
 *
 * It gives up if it has not converged in NEWTON_LIMIT iterations. It also gives up if the matrix is
 * singular, or if the slope is infinite or not a number. You may treat the matrix as singular only
 * if its determinant is within 1e-9 of 0, or is lost in rounding. A determinant counts as lost in
 * rounding if it is below 1e-12 of the two products that form it.
 *
 * You may use another stopping rule, if it is as accurate. It may take up to two more calls of each
 * function. It may give up one or two iterations sooner. */
Solution newton_solve(const System *system, double t, State known, double gamma, State guess);

/* ---- Stage "stepper" ----
 *
 * Each step takes y at time t to time t + h, for h > 0. It makes one call of `solve`, with y as the
 * guess, and returns that call's Solution, converged or not. Below, `next` is the new state. */

/* next = y + h f(t + h, next) */
Solution backward_euler_step(Solver solve, const System *system, double t, State y, double h);

/* next = y + (h / 2) (f(t, y) + f(t + h, next)) */
Solution trapezoid_step(Solver solve, const System *system, double t, State y, double h);

/* next = (4 y - previous) / 3 + (2 h / 3) f(t + h, next), where `previous` is the state at t - h */
Solution bdf2_step(Solver solve, const System *system, double t, State previous, State y, double h);

/* Takes y at time t through `steps` steps of h. The first is by backward Euler, and the others are
 * by BDF2. The run stops at the first step that does not converge, and then reports that it has not
 * converged.
 *
 * `steps` is 0 or more. A run of no steps returns y itself, and has converged. */
Solution bdf2_run(Solver solve, const System *system, double t, State y, double h, int steps);

#endif
