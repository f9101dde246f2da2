/* The check that is running. Check's tests take no arguments, so the judge leaves here what the
 * functions of experiment.h work on. A process judges one check at a time. */
#ifndef SIMLAB_JUDGE_CURRENT_H
#define SIMLAB_JUDGE_CURRENT_H

#include "judge/result.h"

typedef struct {
    const Library *library;
    Result *result;
    bool explain;
    const CheckResult *hung; /* the check of this stage that timed out, if any */
    bool faulted;            /* the grader failed, and `fault` says how */
    Error fault;
} GradingRun;

/* Opening a check closes the one before. */
void current_open(GradingRun *grading, CheckResult *check);
void current_close(void);

/* Keeps the measurement, and ends the check as failed unless it holds. */
void current_require(Measurement measurement, bool holds, double margin);

/* Says that the next experiment records a motion of that many steps, or 0 for none. */
void current_stepping(Stepping stepping);

/* Ends the check, and the whole grade, as a fault of the grader. */
_Noreturn void current_fault(const char *cause);

#endif
