/* Counts how often some work calls a callback, and stops the work if it calls too often. An endless
 * search or solver then gives a large count, and does not hang. */
#ifndef SIMLAB_MEASURE_BUDGET_H
#define SIMLAB_MEASURE_BUDGET_H

#pragma GCC visibility push(default)

/* Calls work(argument), and returns the number of calls to budget_spend. If the work was stopped,
 * that number is limit + 1. Do not call budget_run from inside `work`. */
long budget_run(void (*work)(void *argument), void *argument, long limit);

/* Call this in the callback to count one call. It does not return if the count goes over the limit
 * of budget_run. Outside budget_run there is no limit. */
void budget_spend(void);

#pragma GCC visibility pop

#endif
