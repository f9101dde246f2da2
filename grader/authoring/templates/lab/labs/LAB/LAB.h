/* A mass on a spring, with no friction. x is its displacement, in m.
 *
 * Every function works in double precision, depends on its arguments alone, and is right to
 * rounding unless its comment gives another accuracy. */
#ifndef LAB_IN_CAPITALS_H
#define LAB_IN_CAPITALS_H

/* A state, or its slope: the rate of change of each field. */
typedef struct {
    double x;
    double v; /* the rate of x, per second */
} State;

/* ---- Stage 1: model ---- */

/* x'' = -wn^2 x. The natural frequency wn is above 0, in rad/s. */
double acceleration(double wn, double x);

/* ---- Stage 2: stepper ---- */

/* Any equation state' = f(t, state). `context` is the caller's, and is handed on untouched. */
typedef State (*Slope)(const void *context, double t, State state);

/* The state at t + h, for h > 0, by one step of any four-stage, fourth-order explicit Runge-Kutta
 * method. */
State rk4_step(Slope slope, const void *context, double t, State state, double h);

/* ---- Stage 3: diagnostics ---- */

/* The energy for each unit of inertia: v^2 / 2 + wn^2 x^2 / 2. */
double energy(double wn, State state);

#endif
