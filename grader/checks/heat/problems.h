/* What the heat checks share: their problems, and the arrays that the student's code is handed. */
#ifndef SIMLAB_CHECKS_HEAT_PROBLEMS_H
#define SIMLAB_CHECKS_HEAT_PROBLEMS_H

#include "heat.h"
#include "judge/cases.h"

#define JUNK 777.25

enum {
    PERIOD = 13, /* A problem lists this many nodes, and a longer array repeats them. */
    SAMPLE_COUNT = 16,
    LARGE_NODES = 100000,
    JACOBIAN_CALLS = 4,
};

/* Each check uses the fields that its functions take. */
typedef struct {
    int n;
    Rod rod;
    Row pull;            /* the linear terms of the grader's chain */
    double square, link; /* its nonlinear terms, and a pull of the last node on node `linked` */
    int linked;
    double nudge, h, u[PERIOD], v[PERIOD];
    Row matrix[PERIOD];
    double x[PERIOD], b[PERIOD]; /* a chosen solution, and its right side */
    double kelvins, per_second;  /* the sizes by which errors are judged */
    bool fence_in_front;         /* the fence lies before each array, and not after it */
} Problem;

extern const LabCheck lines_checks[], jacobian_checks[], solver_checks[], simulator_checks[];

/* ---- problems.c ---- */

Problem draw_problem(int n);

/* Adds cases of 1 to 13 nodes and cases in extreme units, each changed by `adjust` if given. */
void every_problem(const char *what, void (*adjust)(Problem *p));

/* These name the inputs. Each named input costs an extra run (see `given` in judge/cases.h), so the
 * arrays are named only for a short problem. */
Problem *given_rod(Problem *p);
void given_nodes(const Problem *p, const char *label, double values[PERIOD]);
void given_matrix(Problem *p);

typedef struct {
    double before, here, after;
} Stencil;

/* The values at a node and beside it. `left` and `right` lie beyond the first and last node. */
Stencil around(const double values[PERIOD], int n, int node, double left, double right);
double row_times(Row row, Stencil x);

/* ---- arrays.c ---- */

typedef enum {
    ARRAY_U,
    ARRAY_V,
    ARRAY_MATRIX,
    ARRAY_WORK,
    ARRAY_COUNT,
} Array;

/* Writes what an array should hold at one node, which is one double or the three of a Row. */
typedef void (*Known)(const Problem *p, int node, double *values);

/* These are for the arguments of YOURS. The first fills an array with the values, or with junk if
 * they are NULL. The second gives an array as it was left. */
void *lay_out(const Problem *p, Array array, const void *values);
void *as_left(Array array);

/* A sample holds every node of a short array, and evenly spaced nodes of a long one. */
int sample_size(int n);
int sample_node(int n, int k);

/* Compares a sample of the array, and the node that the child finds to be the most wrong. */
void compare_nodes(const Problem *p, Array array, const char *labels, Known known, double size);

#endif
