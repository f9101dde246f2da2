/* How a lab describes its checks. The files in grader/checks/<lab>/ define one `lab_suite`. */
#ifndef SIMLAB_JUDGE_SUITE_H
#define SIMLAB_JUDGE_SUITE_H

#pragma GCC visibility push(default)

enum {
    SUITE_FORMAT = 1,
    MOST_STAGES = 5,
    STAGE_COUNT = 4, /* if four stages set no points, they are worth 30, 30, 30 and 10 */
};

/* A hint that is shown when the measured value lies between `low` and `high`. */
typedef struct {
    double low;
    double high;
    const char *text;
    const char *quantity; /* optional: applies only to this quantity, or to this function */
} Reading;

/* A `make run` whose result is known. `hint` offers it only if the student's file gets it wrong. */
typedef struct {
    const char *arguments; /* for ARGS */
    const char *column;    /* of the last row */
    double value;
    double tolerance; /* absolute; every correct file is within it */
    const char *why;  /* a sentence on how the value is known */
} Tryout;

/* An experiment receives a copy of one case, which it may change. */
typedef void (*CaseExperiment)(void *each);

/* One check. Students read all of its texts, so they may name a symptom or a function, but never a
 * defect or a line. */
typedef struct {
    const char *name;                /* as students type it: lower case and dashes */
    const struct TTest *const *test; /* for a check without cases: the address of a START_TEST */
    const char *functions;           /* the functions that it tests, separated by spaces */
    const char *meaning;             /* what a failure means; one line of the verdict, 72 columns */
    const char *method;              /* the experiment and how to read it, for `explain` */
    const char *try_this;            /* for a check without cases: the text for `hint` */
    const Reading *readings;         /* optional, for `hint`; ends with {.text = NULL} */
    void (*cases)(void);             /* lists the cases; see judge/cases.h */
    CaseExperiment experiment;       /* is run on each case */
    double tolerance;                /* of its comparisons; 0 means ROUNDING_TOLERANCE */
    Tryout tryouts[3];               /* optional */
    const struct OneStepMethod *steppers[2]; /* see judge/steppers.h */
} LabCheck;

typedef struct {
    const char *name;
    const char *needs;      /* optional: earlier stages whose functions this one has to call */
    const LabCheck *checks; /* ends with {0} */
    int points;             /* the points of all stages add up to 100 */
} Stage;

typedef struct {
    int format;        /* 1 */
    const char *title; /* a few words */
    /* From one to five stages. If there are two or more, the last is the whole simulator. It has no
     * defects of its own, and its points are given only if every stage passes. */
    const Stage *stages[MOST_STAGES];
    int place; /* optional: where it comes in the course, from 1; labs with none come last */
} LabSuite;

extern const LabSuite lab_suite;

#pragma GCC visibility pop

#endif
