/* One run of an experiment on one case: in the child, where it calls the student and records the
 * results, or in the judge, where it plays the record back. */
#ifndef SIMLAB_JUDGE_CASE_RUN_H
#define SIMLAB_JUDGE_CASE_RUN_H

#include "judge/case_list.h"
#include "judge/case_result.h"

/* What is left of a child's record. */
typedef struct {
    const double *next;
    size_t left;
} Playback;

typedef struct {
    CaseResult *result; /* starts as {0}; the caller frees its inputs */
    Playback *playback; /* NULL in the child */
    int rehearsal;      /* REHEARSAL_NONE for the run that is judged */
    bool explain;       /* keep the evidence */
    size_t stop_at;     /* as in CasePlan */
    /* These change as the run goes on. */
    const char *function; /* the one that was called last */
    size_t calls;
    size_t logged;        /* bytes, by LOG_CALL */
    const char *curve;    /* the label of the last compare_at */
    int halvings;         /* the calls of halving_row */
    double coarser_error; /* in the last of them */
    RunPlace place;
} CaseRun;

/* False if the record ended before the experiment did. */
bool case_run(const CaseList *list, size_t index, CaseRun *run);

/* Closes a run that a fault of the grader has cut short. */
void case_run_close(void);

/* The run in progress. Without one, the first gives NULL and the second is a fault. */
CaseRun *case_running(void);
CaseRun *case_run_needed(void);

/* Zeroed memory that lasts until the run ends. */
double *case_run_allocate(size_t count);

/* Adds a finding to the result, at the call and the place that the run has reached. Returns whether
 * it holds. */
bool case_run_find(Finding *finding);

/* A debugger waits here, just before the call that `stop_at` names. */
void simlab_case_reached(void);

#endif
