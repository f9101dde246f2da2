/* Compares a run with the one before, at the times that they share, as its rows arrive. Only the
 * values at those times are kept, so a finer run needs no more memory. */
#ifndef SIMLAB_STUDENT_STUDY_COMMON_TIMES_H
#define SIMLAB_STUDENT_STUDY_COMMON_TIMES_H

#include "student/rows.h"

enum {
    MOST_KEPT_NUMBERS = 16000000,
};

/* Starts as {0}. common_times_free releases it. */
typedef struct {
    double *kept; /* `count` rows of `width` numbers, with the time first */
    size_t count;
    size_t width;

    /* About the run that is being read. */
    bool comparing; /* false for the first run, whose rows are all kept */
    double step;
    size_t next;    /* the first kept row that the run has not passed */
    size_t matched; /* how many kept rows it has shared so far */
    double differences[MOST_COLUMNS];
    double waiting[MOST_COLUMNS]; /* a row is used once the time of the next one is known */
    size_t waiting_count;         /* how many rows in succession had its time */
} CommonTimes;

void common_times_begin(CommonTimes *times, double step);

/* False if the first run is too large to keep. */
bool common_times_add(CommonTimes *times, const Rows *rows, Error *error);

/* Afterwards `kept` holds this run's values at the shared times, and no others. */
void common_times_end(CommonTimes *times);

double common_times_last(const CommonTimes *times);

void common_times_free(CommonTimes *times);

#endif
