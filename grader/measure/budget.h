/* Counts the calls that some work makes to a callback, and abandons work that makes too many. A
 * search or a solver that would never end then shows as a count, and not as a hang. */
#ifndef SIMLAB_MEASURE_BUDGET_H
#define SIMLAB_MEASURE_BUDGET_H

#pragma GCC visibility push(default)

/* Calls work(argument). Returns what it spent, which is limit + 1 if it was abandoned. Calls of
 * this function do not nest. */
long budget_run(void (*work)(void *argument), void *argument, long limit);

/* For the callback: spends one call. Past the limit of a budget_run it does not return; outside one
 * there is no limit. */
void budget_spend(void);

#pragma GCC visibility pop

#endif
