/* Decides what a study means as a whole, from the trends of its columns. */
#ifndef SIMLAB_STUDENT_STUDY_CONCLUSION_H
#define SIMLAB_STUDENT_STUDY_CONCLUSION_H

#include "student/study/column_trend.h"

/* conclusion_free releases it. */
typedef struct {
    Trend trend;
    double order;        /* NaN if none was measured */
    double error;        /* Richardson's estimate for the finest run; NaN if there is none */
    size_t column;       /* the one that decides */
    size_t first_stable; /* the runs before this one are unstable */
    ColumnTrend *columns;
} Conclusion;

/* It may make one more run, to tell an exact method from steps that are all too fine. False if the
 * simulator ignores the step. */
bool conclude(const StudyPlan *plan, Study *study, Conclusion *conclusion, Error *error);

/* The ratio of the difference before this run's to its own. NaN if either is missing or 0, or
 * comes from an unstable run. */
double difference_ratio(const Study *study, const Conclusion *conclusion, size_t level);

/* The order from that ratio. NaN also where a difference is at the floor. */
double level_order(const Study *study, const Conclusion *conclusion, size_t level);

/* As a word for programs, such as "not-asymptotic". */
const char *trend_name(Trend trend);

void conclusion_free(Conclusion *conclusion);

#endif
