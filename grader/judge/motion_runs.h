/* Gets the states of a motion from the student's code, in a case or from an experiment of its own.
 */
#ifndef SIMLAB_JUDGE_MOTION_RUNS_H
#define SIMLAB_JUDGE_MOTION_RUNS_H

#include "judge/motion.h"

#include <stdbool.h>

/* Runs of `steps`, then twice as many, and so on. Each has a row for its start and for each step.
 */
typedef struct {
    const Motion *motion;
    int steps;
    int levels;
} Runs;

/* The rows of all the runs, one after another. */
Table motion_runs(const Runs *runs);

/* The same for evidence that must not change the verdict. A mishap gives no rows, or ends the run
 * of the case. */
Table motion_runs_aside(const Runs *runs);

/* True in the child, which has nothing more to do once it has the states. */
bool motion_only_recorded(void);

/* `where`, for the end of a step. */
void motion_where(const Motion *motion, int step, int steps);

/* Writes the known state at time t. False if the motion has no known solution. */
bool motion_known(const Motion *motion, double t, double *state);

double motion_time(const Motion *motion, const Table *states, size_t row);

/* How far a row is from the known solution, which is written to `exact`. */
double motion_distance(const Motion *motion, const Table *states, size_t row, double *exact);
double motion_largest_distance(const Motion *motion, const Table *states);

#endif
