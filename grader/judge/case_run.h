/* One run of an experiment on one case. In the child, the run calls the student's code and records
 * the results. In the judge, it plays that record back. */
#ifndef SIMLAB_JUDGE_CASE_RUN_H
#define SIMLAB_JUDGE_CASE_RUN_H

#include "judge/case_list.h"
#include "judge/case_result.h"

/* The part of a child's record that has not been read yet. */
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
    const char *function; /* the student's function that was called last */
    size_t calls;
    size_t logged;        /* bytes, by LOG_CALL */
    const char *curve;    /* the label of the last compare_at */
    int halvings;         /* the calls of halving_row */
    double coarser_error; /* the error in the last of those calls */
    RunPlace place;
} CaseRun;

/* Runs the experiment of one case. Returns false if the record ended before the experiment did. */
bool case_run(const CaseList *list, size_t index, CaseRun *run);

/* Cleans up after a run that was cut short by a fault of the grader. */
void case_run_close(void);

/* Both return the run in progress. If there is none, case_running returns NULL, and case_run_needed
 * ends the grade with a fault. */
CaseRun *case_running(void);
CaseRun *case_run_needed(void);

/* Returns zeroed memory that is valid until the run ends. */
double *case_run_allocate(size_t count);

/* Adds a finding to the result, at the call and the place that the run has reached. Returns whether
 * it holds. */
bool case_run_find(Finding *finding);

/* A debugger waits here, just before the call that `stop_at` names. */
void simlab_case_reached(void);

#endif
