/* The check that is running. Check's tests take no arguments, so the judge leaves here what the
 * functions of experiment.h work on. A process judges one check at a time. */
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

/* Runs an experiment in a child. The result's numbers last until the check ends. */
const Observation *current_attempt(Experiment experiment, const void *setup);

/* Keeps what the file printed, if it printed nothing before. For `explain`, what was printed
 * before a failure replaces anything earlier. */
void current_keep_output(const Observation *seen, bool failed);

/* After a hang the stage is lost, so its other checks are skipped and cost no more time. */
void current_hung(void);
void current_skip_if_hung(void);

/* Check jumps back into its runner. The reason is in the result, not in Check's message. */
_Noreturn void current_end(CheckStatus status);

/* Keeps the measurement. Unless it holds, that fails the case or ends the check as failed. */
void current_require(Measurement measurement, bool holds, double margin);

/* Ends the check, and the whole grade, as a fault of the grader. */
_Noreturn void current_fault(const char *cause);

#endif
