/* Decides what the differences between a study's runs mean. */
#ifndef SIMLAB_STUDENT_STUDY_CONCLUSION_H
#define SIMLAB_STUDENT_STUDY_CONCLUSION_H

#include "student/study/study.h"

typedef enum {
    TREND_LEFT_OUT,     /* a column that was ignored */
    TREND_FOLLOWS_STEP, /* a column such as the step itself, a count of steps, or an error */
    TREND_EXACT,
    TREND_FLOOR,
    TREND_NOT_ASYMPTOTIC,
    TREND_CONVERGING,
    TREND_NOT_CONVERGING,
    TREND_UNSTABLE,
} Trend;

typedef struct {
    Trend trend;
    double order;       /* NaN unless two successive orders agree */
    size_t floor_level; /* the first run whose difference is at the floor, or else the run count */
} ColumnTrend;

/* conclusion_free releases it. */
typedef struct {
    Trend trend;
    double order;        /* NaN if none was measured */
    double error;        /* Richardson's estimate for the finest run; NaN if there is none */
    size_t column;       /* the one that decides */
    size_t first_stable; /* the runs before this one are unstable */
    ColumnTrend *columns;
} Conclusion;

typedef enum {
    DRIFT_ROUNDING,
    DRIFT_SHRINKS,
    DRIFT_LEVELS_OFF,
    DRIFT_STAYS,
    DRIFT_UNKNOWN, /* fewer than two runs are stable */
} DriftTrend;

/* It may make one more run, to tell an exact method from steps that are all too fine. False if the
 * simulator ignores the step. */
bool conclude(const StudyPlan *plan, Study *study, Conclusion *conclusion, Error *error);

/* The ratio of the difference before this run's to its own. NaN if either is missing or 0, or
 * comes from an unstable run. */
double difference_ratio(const Study *study, const Conclusion *conclusion, size_t level);

/* The order from that ratio. NaN also where a difference is at the floor. */
double level_order(const Study *study, const Conclusion *conclusion, size_t level);

/* The largest difference that the number of printed digits could cause in a column. */
double printing_floor(const Study *study, size_t column);

DriftTrend drift_trend(const Study *study, const Conclusion *conclusion, size_t column);

/* As a word for programs, such as "not-asymptotic". */
const char *trend_name(Trend trend);

/* Whether a measured order counts as the expected one. */
bool order_is_near(double order, double expected);

void conclusion_free(Conclusion *conclusion);

#endif
