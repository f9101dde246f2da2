/* The runs that the verifier checks hand to a student's tools: a problem, and a solver that may be
 * good, faulty or rigged. */
#ifndef SIMLAB_CHECKS_VERIFIER_BENCH_H
#define SIMLAB_CHECKS_VERIFIER_BENCH_H

#include "judge/cases.h"
#include "verifier.h"

/* The header's accuracy. Correct tools differ by about 1e-14, and a float leaves about 1e-8. */
#define TOOL_TOLERANCE 1e-10

extern const LabCheck convergence_checks[], cross_check_checks[], invariants_checks[],
    simulator_checks[];

/* The components of the problem: the whirl's point, a follower of cos t, and a negative decay. */
typedef enum {
    WHIRL_X,
    WHIRL_Y,
    FOLLOWER,
    DECAY,
} Component;

typedef enum {
    MIDPOINT,
    RK4,
    EULER,
    STOPPED_CLOCK, /* RK4 that takes every slope at the starting time of the step */
    HASTY,         /* RK4 that goes a tenth too far */
    STANDING_STILL,
    ALL_ZEROS,
    RIGGED, /* gives the true solution whatever the state, plus the errors in Run.plants */
} Method;

extern const Solver SOLVERS[];
void given_method(const char *label, Method *method);

/* An error that the rigged solver adds to one component at one node, or between nodes, as at
 * 2.5. */
typedef struct {
    double node;
    Component component;
    double amount;
} Plant;

typedef struct {
    Problem problem; /* given_run makes it from the other fields */
    int size, steps; /* in a disagreement, `steps` counts the checkpoints */
    double times[2]; /* the start and the end */
    Method solver, rival;
    int substeps[2];
    Plant plants[2];
    double turn_rate, decay; /* the whirl's rate, and the decay's value at time 0 */
    double unit, second;     /* every value is multiplied by the first, every time by the second */
    bool no_context;
    double atol, rtol;   /* for a disagreement */
    double level, scale; /* for a drift; the level is the true value of the invariant */
} Run;

/* A run in which each field that is not given, or is 0, has an ordinary value. The solver is the
 * midpoint method, or the rigged one if there are plants and the rival is not rigged. */
#define RUN(...) completed((Run){__VA_ARGS__})
Run completed(Run run);

/* Adds the cases that every tool which walks along a run must get right. */
void every_run(void);

/* Makes the problem of a run, and names it and its solver. The caller names the steps. */
const Problem *given_run(Run *run, const char *solver_label);
State true_solution(const void *context, double t);
double whirl_invariant(const void *context, State state);

/* The state after `steps` equal steps, which start at time t and cover `span`. */
State advanced(const Problem *problem, Method solver, State state, double t, double span,
               int steps);

/* One step of a run: the solver's state at each end, and the rival's state at the later one. */
typedef struct {
    double t, h;
    State ends[2], rival;
} Step;

/* The largest value that a measure gives, over every step and component. It also plots them. */
typedef State (*Measure)(const Run *run, const Step *step);
double largest_over(const Run *run, Measure measure, const char *name);

Epidemic draw_epidemic(void);
#define EPIDEMIC_LABELS "infection_rate (1/s)|recovery_rate (1/s)|population"

#define RUNS_METHOD                                                                                \
    " Some cases use real solvers, good and bad. In the others the solver is rigged: it gives "    \
    "the true solution, but adds a spike, NaN or infinity at one or two nodes."

#endif
