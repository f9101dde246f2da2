/* Runs a simulator with its step halved again and again, and measures how the runs differ. */
#ifndef SIMLAB_STUDENT_STUDY_STUDY_H
#define SIMLAB_STUDENT_STUDY_STUDY_H

#include "student/plot/sample.h"
#include "student/study/common_times.h"

#include <stdint.h>

enum {
    FEWEST_LEVELS = 3,
    MOST_LEVELS = 20,
};

/* Runs once with that step, as simulator_read does. */
typedef bool (*Simulate)(const void *simulator, const char *step, double seconds, Rows *rows,
                         Error *error);

typedef struct {
    Simulate simulate;
    const void *simulator;
    double step;
    size_t level_count;
    double seconds; /* for the first run; a later one also gets four times what the last one took */
    StringList ignored;            /* columns, by name or number */
    StringList conserved;          /* columns, by name or number */
    const StringList *lab_ignored; /* optional: columns that the run need not have */
    const StringList *lab_conserved;
} StudyPlan;

/* One column of one run. */
typedef struct {
    double start;
    double low;
    double high;
    double departure;  /* the largest change from the start, with its sign */
    double difference; /* the largest gap to the run before; NaN if they were not compared */
} Figures;

typedef struct {
    double step;
    size_t rows;
    double first_time;
    double last_time;
    uint64_t fingerprint; /* of all its numbers */
    bool overflowed;      /* it reached NaN or infinity, or failed on its way there */
    Figures *columns;
    Sample sample;
} Level;

typedef struct {
    bool ignored;
    bool conserved;
    int digits; /* the most significant digits that any run printed */
} Column;

/* study_free releases it, also after a failure. Column 0 is the time. */
typedef struct {
    StringList names;
    Column *columns;
    Level levels[MOST_LEVELS + 1]; /* the last may be used by study_try_coarse_step */
    size_t level_count;
    CommonTimes times;
    size_t common_count; /* of the times at which the last two runs were compared */
    double common_end;
    size_t skipped; /* the most lines that any run printed which were not rows */
    Text first_skipped;
} Study;

/* False, with the reason, if the runs cannot be compared. */
bool study_run(const StudyPlan *plan, Study *study, Error *error);

/* Makes one more run, of only a few steps, and compares it with the finest. NULL if that fails. */
const Level *study_try_coarse_step(const StudyPlan *plan, Study *study);

const Level *study_finest(const Study *study);

/* The largest absolute value of a column. */
double level_size(const Level *level, size_t column);

/* Whether a column's start is 0, or is negligible compared with its change. */
bool starts_at_zero(const Study *study, size_t column);

/* A column's change divided by the size of its start, or the change itself if it starts at 0. */
double level_drift(const Study *study, const Level *level, size_t column);

void study_free(Study *study);

#endif
