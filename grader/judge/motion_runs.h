/* Runs the student's code to get the states of a motion, in a check with or without cases. */
#ifndef SIMLAB_JUDGE_MOTION_RUNS_H
#define SIMLAB_JUDGE_MOTION_RUNS_H

#include "judge/motion.h"

#include <stdbool.h>

/* A series of `levels` runs. The first has `steps` steps, and each later one has twice as many. A
 * run has one row for its start, and one for each step. */
typedef struct {
    const Motion *motion;
    int steps;
    int levels;
} Runs;

/* The rows of all the runs, one after another. */
Table motion_runs(const Runs *runs);

/* Like motion_runs, for evidence that must not change the verdict. If the student's code fails,
 * there are no rows, or the run of the case ends. */
Table motion_runs_aside(const Runs *runs);

/* Returns true in the child, which only records the states and does not judge them. */
bool motion_only_recorded(void);

/* Like `where`, with the end of a step as the place. */
void motion_where(const Motion *motion, int step, int steps);

/* Writes the known state at time t. False if the motion has no known solution. */
bool motion_known(const Motion *motion, double t, double *state);

double motion_time(const Motion *motion, const Table *states, size_t row);

/* Returns the distance of a row from the known solution, and writes that solution to `exact`. */
double motion_distance(const Motion *motion, const Table *states, size_t row, double *exact);
double motion_largest_distance(const Motion *motion, const Table *states);

#endif
