/* Judges one column of a study. The runs before `first_stable` are unstable, and are left out. The
 * floor is the size below which a difference between two runs is only rounding. */
#ifndef SIMLAB_STUDENT_STUDY_COLUMN_TREND_H
#define SIMLAB_STUDENT_STUDY_COLUMN_TREND_H

#include "student/study/study.h"

/* Orders that are this near count as the same. */
#define NEAR_ORDER 0.25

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

typedef enum {
    DRIFT_ROUNDING,
    DRIFT_SHRINKS,
    DRIFT_LEVELS_OFF,
    DRIFT_STAYS,
    DRIFT_UNKNOWN, /* fewer than two runs are stable */
} DriftTrend;

ColumnTrend column_trend(const Study *study, size_t column, size_t first_stable);
DriftTrend drift_trend(const Study *study, size_t column, size_t first_stable);

/* Returns the settled order. If the column reaches the floor before its order settles, the result
 * is a rough estimate, on the high side. If there is no order at all, it is NaN. */
double rough_order(const Study *study, size_t column, size_t first_stable);

/* Whether the column is unstable in the run with that index. */
bool blows_up(const Study *study, size_t column, size_t index);

/* Whether each halving shrinks the whole column by a steady factor, or doubles a whole number. */
bool follows_step(const Study *study, size_t column);

/* Whether the column holds nothing but the rounding of the others. */
bool is_negligible(const Study *study, size_t column);

/* Whether rounding or the printed digits could cause that gap between two runs. */
bool is_only_rounding(const Study *study, size_t column, double gap);

/* The largest difference that the number of printed digits could cause in a column. */
double printing_floor(const Study *study, size_t column);

/* Whether a measured order counts as the expected one. */
bool order_is_near(double order, double expected);

#endif
