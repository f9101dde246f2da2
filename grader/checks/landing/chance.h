/* The random numbers that the grader supplies, and the exact spread of what is made from them. */
#ifndef LANDING_CHANCE_H
#define LANDING_CHANCE_H

#include "judge/cases.h"
#include "landing.h"
#include "measure/random.h"

extern const LabCheck loop_checks[], disturbance_checks[], statistics_checks[], simulator_checks[];

#define ACCURACY 1e-10 /* the header's accuracy; a float leaves an error near 1e-8 */

/* Correct code breaks a statistical limit with a chance below exp(-RARITY), which is 2e-12. */
#define RARITY 27.0

double next_uniform(void *random); /* from a Random; never 0 or 1 */

/* Calls the student's code on one case with these normal numbers, and stores its results. */
typedef void (*Response)(const void *each, Source normal, State *results);

typedef struct {
    State mean, covariance[STATE_SIZE];
    State bend; /* how far the result is from linear when the draws are large */
} Spread;

/* Finds the exact mean and covariance of a result that is linear in its draws. All draws 0 give the
 * mean. One draw of 1 gives its effect, and the products of the effects sum to the covariance. */
Spread spread_of(Response response, const void *each, int most_draws);

#endif
