/* Scripted solves. The stepper is the grader's, and reports errors from a fixed list, the script.
 * So every trial is known beforehand, and rounding cannot change whether it is accepted. */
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
    bool cycles;   /* if true, the list repeats; otherwise only its last norm does */
    bool blows_up; /* if true, a trial whose norm is not finite has no finite value either */
} Script;

/* Makes a solve that is `length` times as long as its first step, at times of about `unit` seconds.
 * The other arguments are the norms of its trials. The draws change no decision of the solver. */
#define SCRIPT(size, unit, length, ...) draw_script(size, unit, length, COUNTED(__VA_ARGS__))
Script draw_script(int size, double unit, double length, const double *norms, size_t count);

/* The experiment: every trial, the result and the observer's calls must be the known ones. */
void follow_script(void *each);

#endif
