/* What the comparisons of cases.h and of a motion have in common. */
#ifndef SIMLAB_JUDGE_COMPARE_H
#define SIMLAB_JUDGE_COMPARE_H

#include "judge/case_result.h"

/* Returns a finding that holds if the error is below the tolerance. */
Finding error_finding(Label label, double yours, double known, double error, double tolerance);

/* Returns the tolerance of the running check, or ROUNDING_TOLERANCE if it sets none. */
double check_tolerance(void);

#endif
