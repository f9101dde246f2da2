/* Scripted solves. The stepper is the grader's, and reports errors from a script, so that every
 * trial is known beforehand and none lies where rounding could tip it. */
#ifndef SIMLAB_CHECKS_ADAPTIVE_SCRIPTS_H
#define SIMLAB_CHECKS_ADAPTIVE_SCRIPTS_H

#include "problems.h"

enum {
    MOST_NORMS = 8,
};

/* Rounding adds up over a few dozen trials, and one float leaves 1e-8. */
#define TRIAL_TOLERANCE 1e-11

typedef struct {
    AdaptiveSolver solver;
    int size;
    double start, end;
    AdaptiveVector y;
    double norms[MOST_NORMS]; /* of the trials in turn */
    int norm_count;
    bool cycles;   /* then the norms start again; otherwise the last one repeats */
    bool blows_up; /* then a trial whose norm is not finite has no finite value either */
} Script;

/* A solve that lasts `length` first steps, whose times are about `unit` seconds. The norms of its
 * trials follow. The draws change no decision of the solver. */
#define SCRIPT(size, unit, length, ...) draw_script(size, unit, length, COUNTED(__VA_ARGS__))
Script draw_script(int size, double unit, double length, const double *norms, size_t count);

/* The experiment: every trial, the result and the observer's calls must be the known ones. */
void follow_script(void *each);

#endif
