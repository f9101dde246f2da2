/* The comparison that the others of cases.h, and those of a motion, are made of. */
#ifndef SIMLAB_JUDGE_COMPARE_H
#define SIMLAB_JUDGE_COMPARE_H

#include "judge/case_result.h"

/* A result whose error must be below the tolerance. */
Finding error_finding(Label label, double yours, double known, double error, double tolerance);

/* That of the running check. It is a fault if the check states none. */
double check_tolerance(void);

#endif
