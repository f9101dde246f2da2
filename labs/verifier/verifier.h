/* Tools that tell a good solver of differential equations from a bad one. This header is the
 * contract for verifier.c; handouts/verifier.md has the equations.
 *
 * You write no solver here. Solvers are handed to your tools, and some of them are faulty.
 *
 * A faulty solver may give NaN. If a tool returns the largest of some values, and any one of them
 * is NaN, then the tool returns NaN. This holds even if later values are numbers again. Take care:
 * fmax ignores a NaN.
 *
 * A solver may also give infinity, which goes through the formulas as it does in C. Each function
 * depends on its arguments alone. It works in double precision or better. It must match its formula
 * to 1e-10 of the size of the formula's terms, for quantities of any physical size. */
#ifndef VERIFIER_H
#define VERIFIER_H

enum {
    STATE_CAPACITY = 4,
};

/* A problem uses the first `size` components. The others may hold anything, and must be ignored. */
typedef struct {
    double y[STATE_CAPACITY];
} State;

/* The equation dy/dt = slope(context, t, y), from y = start at start_time until end_time. */
typedef struct {
    int size; /* from 1 to STATE_CAPACITY */
    State (*slope)(const void *context, double t, State state);
    const void *context; /* handed on unchanged to every function that takes one; may be NULL */
    State start;
    double start_time; /* s; any sign */
    double end_time;   /* s; later than start_time */
} Problem;

/* A solver takes one step. It gets the state at time t, and returns its estimate for time t + h.
 *
 * A run of n steps, where n >= 1, has the step h = (end_time - start_time) / n. Its nodes are the
 * times t_i = start_time + i h, for i from 0 to n. Its states are y_0 = start and
 * y_(i+1) = solver(problem, t_i, y_i, h). A tool never changes these states. It may find each time
 * by adding h to the last one, as long as it takes exactly n steps. */
typedef State (*Solver)(const Problem *problem, double t, State state, double h);

/* ---- Stage 1: convergence ----
 * A `ratio` is the coarse step divided by the fine step. It is above 1, and need not be whole. */

/* The true solution of a problem. It passes through the problem's start. */
typedef State (*Solution)(const void *context, double t);

/* The error of a run of `steps` steps: the largest |y_i - exact(t_i)| over every node and every
 * component. */
double verifier_error(const Problem *problem, Solver solver, int steps, Solution exact);

/* The observed order from two positive errors, ln(coarse_error / fine_error) / ln(ratio). It is
 * negative if the error grew. */
double verifier_order(double coarse_error, double fine_error, double ratio);

/* The observed order from the values that three runs give for one quantity. Each run is `ratio`
 * times finer than the last. The order is ln((coarse - medium) / (medium - fine)) / ln(ratio).
 *
 * The two differences must be both positive or both negative. If they are not, the values show no
 * order, and the result is NaN. */
double verifier_order_of_three(double coarse, double medium, double fine, double ratio);

/* Richardson's estimate of the value that a quantity would have at a step of zero:
 * fine + (fine - coarse) / (ratio^order - 1). The order is positive, and need not be whole. */
double verifier_richardson(double coarse, double fine, double ratio, double order);

/* ---- Stage 2: cross-check ---- */

/* Measures how far a run of `steps` steps is from satisfying its own equation. On each step, u(t)
 * is the cubic that matches the run's state, and the problem's slope at that state, at both ends.
 * The result is the largest |u'(t) - slope(t, u(t))| over every step and component, where t is a
 * quarter of the way through the step. */
double verifier_residual(const Problem *problem, Solver solver, int steps);

/* A solver, and how many equal steps it takes from one checkpoint to the next: 1 or more. */
typedef struct {
    Solver solver;
    int substeps;
} Entrant;

/* Compares two solvers, which agree if the result is at most 1. Each solver makes its own run of
 * checkpoints * substeps steps. Let a and b be their two values of one component at one checkpoint.
 * The result is the largest |a - b| / (atol + rtol max(|a|, |b|)) over every checkpoint and
 * component.
 *
 * There are 1 or more checkpoints. They are evenly spaced, and the last is at end_time. The runs
 * are compared only at the checkpoints. atol is positive. rtol is positive or zero. */
double verifier_disagreement(const Problem *problem, Entrant first, Entrant second, int checkpoints,
                             double atol, double rtol);

/* ---- Stage 3: invariants ---- */

/* The components of an epidemic's state, in people. They need not be whole numbers, and need not
 * add up to the population. A coarse solver can make them negative; the same formulas apply then.
 */
enum {
    SUSCEPTIBLE, /* S */
    INFECTED,    /* I */
    RECOVERED,   /* R */
};

/* All three are positive. */
typedef struct {
    double infection_rate; /* beta, in 1/s */
    double recovery_rate;  /* gamma, in 1/s */
    double population;     /* N, in people */
} Epidemic;

/* The SIR model: S' = -beta S I / N, I' = beta S I / N - gamma I, R' = gamma I. */
State verifier_sir_slope(Epidemic epidemic, State state);

/* Returns ln(S / N) + (beta / gamma) R / N. The model keeps this constant, as it does S + I + R.
 *
 * If S is negative, the result is NaN. S is never zero here. */
double verifier_sir_invariant(Epidemic epidemic, State state);

/* A quantity C that the true solution of a problem keeps constant. */
typedef double (*Invariant)(const void *context, State state);

/* Measures how far the invariant drifts in a run of `steps` steps. The result is the largest
 * |C(y_i) - C(y_0)| / max(|C(y_0)|, scale) over every node.
 *
 * `scale` is a typical size of C, which matters when C(y_0) is near zero. It is never negative. It
 * may be zero only if C(y_0) is not zero. */
double verifier_drift(const Problem *problem, Solver solver, int steps, Invariant invariant,
                      double scale);

#endif
