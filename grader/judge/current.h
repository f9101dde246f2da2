/* The check that is running. Check's tests take no arguments, so the judge keeps here the state
 * that the functions of experiment.h need. A process judges one check at a time. */
#ifndef SIMLAB_JUDGE_CURRENT_H
#define SIMLAB_JUDGE_CURRENT_H

#include "judge/result.h"
#include "sandbox/child.h"

typedef struct {
    const Library *library;
    Result *result;
    bool explain;
    const CasePlan *plan;    /* as in JudgeOptions */
    const CheckResult *hung; /* the check of this stage that timed out, if any */
    bool faulted;            /* the grader failed, and `fault` says how */
    Error fault;
} GradingRun;

/* Opening a check closes the one before. */
void current_open(GradingRun *grading, CheckResult *check);
void current_close(void);

const GradingRun *current_grading(void);
CheckResult *current_check(void);

/* Runs an experiment in a child. The numbers in the result are valid until the check ends. */
const Observation *current_attempt(Experiment experiment, const void *setup);

/* Keeps what the student's file printed, unless earlier output is already kept. For `explain`,
 * output from a run that failed replaces any earlier output. */
void current_keep_output(const Observation *seen, bool failed);

/* After a timeout the stage has failed, so its other checks are skipped to save time. */
void current_hung(void);
void current_skip_if_hung(void);

/* Ends the check by jumping back into Check's runner. The reason is in the result, and not in
 * Check's message. */
_Noreturn void current_end(CheckStatus status);

/* Records a measurement. If it does not hold, the running case fails. In a check without cases, the
 * whole check then ends as failed. */
void current_require(Measurement measurement, bool holds, double margin);

/* Ends the check, and the whole grade, as a fault of the grader. */
_Noreturn void current_fault(const char *cause);

#endif
