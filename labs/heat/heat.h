/* Heat in a rod whose ends are held at fixed temperatures, and whose side loses heat to the air:
 *
 *     du/dt = diffusivity d2u/dx2 - cooling (u - ambient),    0 < x < length
 *
 * The unknowns are the temperatures at n >= 1 equally spaced nodes, numbered 0 to n - 1 from the
 * left. The two ends are not nodes: each lies one spacing beyond the nearest node.
 *
 * Units are SI, with temperatures in degrees Celsius. No two arrays overlap. An array for a result
 * holds arbitrary values on entry. So does `work`, which has WORK_PER_NODE * n doubles for you to
 * use as you like.
 *
 * These rules hold for every function. Quantities may be of any size, so none is small enough to
 * count as zero. Work in double throughout: a result may differ from its formula only by the
 * rounding of doubles. No function remembers an earlier call, though it may use static scratch
 * space. No function reads or writes outside an array. Time and memory may grow only in proportion
 * to n, which reaches 100,000. You have 256 MiB of memory, of which 8 MiB is stack. */
#ifndef HEAT_H
#define HEAT_H

enum {
    WORK_PER_NODE = 4,
};

typedef struct {
    double length;      /* m, above 0 */
    double diffusivity; /* m^2/s, above 0 */
    double cooling;     /* 1/s, 0 or more */
    double ambient;     /* the air's temperature */
    double left, right; /* the temperatures at x = 0 and x = length */
} Rod;

/* A system of n equations u' = f(u). Call slope(model, n, u, rate) to fill rate[0 .. n - 1] with
 * f(u). Only the slope knows what `model` points to. The system may be nonlinear, and it may treat
 * left and right differently. */
typedef struct {
    void (*slope)(const void *model, int n, const double *u, double *rate);
    const void *model;
    int n;
} System;

/* Row i of a tridiagonal matrix: its entries in the columns i - 1, i and i + 1. A matrix is n Rows.
 * The first row's `lower` and the last row's `upper` lie outside it. Where a matrix is handed to
 * you they hold arbitrary finite values, which must not affect the result. */
typedef struct {
    double lower, diagonal, upper;
} Row;

/* The nodes from `first` to `last`, both included. */
typedef struct {
    int first, last;
} Span;

/* ---- Stage "lines" ---- */

/* Returns dx, the distance between neighbouring nodes, in m. */
double rod_spacing(const Rod *rod, int n);

/* Returns the position x of a node, in m. The node is one of 0 to n - 1. */
double rod_position(const Rod *rod, int n, int node);

/* Fills `rate` with du/dt at each node, in K/s. It uses the equation above, with d2u/dx2 replaced
 * by (u to the left - 2 u + u to the right) / dx^2. `model` points to a Rod, so this function can
 * be the slope of a System. */
void rod_slope(const void *model, int n, const double *u, double *rate);

/* Returns 2 / (4 diffusivity / dx^2 + cooling), in s. Explicit Euler is always stable with a step
 * of this length. */
double rod_explicit_step(const Rod *rod, int n);

/* ---- Stage "jacobian" ---- */

/* Returns one row of the sparsity pattern: the nodes on which the rate of `node` may depend. They
 * are the node itself and its two neighbours, as far as those exist. */
Span pattern_row(int n, int node);

/* Returns the number of entries in the whole pattern. */
int pattern_size(int n);

/* Fills `jacobian` with the Jacobian at u, by forward differences. The entry in row i and column j
 * is (f_i(u with u_j raised by nudge) - f_i(u)) / nudge.
 *
 * You may assume that the system keeps to the pattern, and that the nudge is above 0. Set the two
 * entries outside the matrix to 0. Call the slope at most 4 times, whatever n is. */
void band_jacobian(const System *system, const double *u, double nudge, Row *jacobian,
                   double *work);

/* Returns how far the matrix J in `jacobian` is from the true Jacobian, along the direction v. That
 * is the largest |(f_i(u + nudge v) - f_i(u)) / nudge - (J v)_i| over the nodes i.
 *
 * It must work for any system, so that it reveals a coupling that the pattern lacks. The nudge is
 * above 0. Call the slope at most twice. */
double jacobian_gap(const System *system, const double *u, const Row *jacobian, const double *v,
                    double nudge, double *work);

/* ---- Stage "solver" ---- */

/* Solves matrix x = b. `x` holds b on entry, and the solution on return.
 *
 * You may overwrite the matrix. It need not be symmetric. In each row the diagonal entry is larger
 * in size than the others together, so no rows need to be swapped. */
void band_solve(int n, Row *matrix, double *x);

/* Takes one step of length h: it solves (I - h J) d = h f(u), and adds d to u. J is `jacobian`. For
 * a linear system this is backward Euler.
 *
 * h is 0 or more. Call the slope only once. You may overwrite J. You may assume that I - h J is a
 * matrix that band_solve accepts. */
void implicit_step(const System *system, Row *jacobian, double h, double *u, double *work);

#endif
