#include "student/study/column_trend.h"

#include <float.h>
#include <math.h>

/* An order is settled when two in succession agree: roughly if it is closing in on a whole
 * number, and closely if it is not. */
static const double ROUGH_AGREEMENT = 0.3;
static const double CLOSE_AGREEMENT = 0.05;
static const double LEAST_ORDER = 0.4;

/* These two are fractions of a column's size. Below NEAR_ROUNDING, differences with no settled
 * order count as rounding. Below HIGHEST_FLOOR, differences that stop shrinking count as rounding
 * too, since code that uses a float stops that early. */
static const double NEAR_ROUNDING = 1e-11;
static const double HIGHEST_FLOOR = 1e-4;

/* A column holds only the rounding of the other columns if it is this much smaller than the largest
 * column, and it also differs widely from one run to the next. */
static const double NEGLIGIBLE = 1e-12;

/* A run is unstable if it goes outside the range of the finest run by FAR_STRAY times that run's
 * size. NEAR_STRAY times that size is enough, if the next halving then divides the difference by
 * more than CLIFF_RATIO. */
static const double FAR_STRAY = 100.0;
static const double NEAR_STRAY = 0.5;
static const double CLIFF_RATIO = 20.0;

/* One column over the stable runs. */
typedef struct {
    const Study *study;
    size_t column;
    size_t first;
    size_t last;
} Series;

static double difference(const Series *series, size_t level)
{
    const bool compared = level > series->first && level <= series->last;
    return compared ? series->study->levels[level].columns[series->column].difference : NAN;
}

double printing_floor(const Study *study, size_t column)
{
    /* A column with only one or two digits is a count or a switch, which is not rounded. */
    const int digits = study->columns[column].digits;
    const double leading = floor(log10(level_size(study_finest(study), column)));
    return digits <= 2 ? 0.0 : pow(10.0, leading - digits + 1);
}

/* Rounding errors add up like a random walk, so they grow as the square root of the step count. */
static double rounding_floor(const Study *study, size_t column)
{
    const Level *level = study_finest(study);
    const double steps = (level->last_time - level->first_time) / level->step;
    return DBL_EPSILON * level_size(level, column) * (8.0 + 2.0 * sqrt(steps));
}

static bool is_above_floor(const Study *study, size_t column, double gap)
{
    return gap > 2.0 * fmax(printing_floor(study, column), rounding_floor(study, column));
}

bool is_negligible(const Study *study, size_t column)
{
    double largest = 0.0;
    for (size_t other = 1; other < study->names.count; other++) {
        largest = fmax(largest,
                       study->columns[other].ignored ? 0 : level_size(study_finest(study), other));
    }
    const double size = level_size(study_finest(study), column);
    return size <= NEGLIGIBLE * largest &&
           !(study_finest(study)->columns[column].difference < 0.1 * size);
}

static double order_at(const Series *series, size_t level)
{
    const double before = difference(series, level - 1);
    const double now = difference(series, level);
    const bool clear = is_above_floor(series->study, series->column, before) &&
                       is_above_floor(series->study, series->column, now);
    return clear ? log2(before / now) : NAN;
}

bool order_is_near(double order, double expected)
{
    return fabs(order - expected) <= NEAR_ORDER;
}

/* Three runs give one order only, which must then be close to a whole number. */
static bool is_settled(const Series *series, size_t level)
{
    const double order = order_at(series, level);
    if (series->last - series->first == 2) {
        return order >= LEAST_ORDER && fabs(order - round(order)) <= NEAR_ORDER / 2.0;
    }
    const double before = order_at(series, level - 1);
    const double whole = round(order);
    /* Just above the floor, rounding alone can move an order away from a whole number. */
    const bool blurred =
        !is_above_floor(series->study, series->column, difference(series, level) / 16.0);
    const bool closes_in = fabs(order - whole) <= fabs(before - whole) + CLOSE_AGREEMENT;
    const bool nears_whole = order_is_near(order, whole) && (closes_in || blurred);
    return order >= LEAST_ORDER &&
           fabs(order - before) <= (nears_whole ? ROUGH_AGREEMENT : CLOSE_AGREEMENT);
}

/* Whether the last halving, or the last two together, hardly reduced the difference. */
static bool has_stalled(const Series *series)
{
    const double last = difference(series, series->last);
    return last > 0.75 * difference(series, series->last - 1) ||
           last > 0.5 * difference(series, series->last - 2);
}

/* Whether the difference hardly shrank, both over the last two halvings and over all of them. */
static bool never_shrinks(const Series *series)
{
    const double last = difference(series, series->last);
    const size_t earlier = series->last - (series->last - series->first > 2 ? 2 : 1);
    return last > 0.75 * difference(series, earlier) &&
           last > 0.25 * difference(series, series->first + 1);
}

/* Finds where the floor begins, and the order that had settled before it. */
static ColumnTrend trend_at_floor(const Series *series)
{
    for (size_t level = series->last; level > series->first; level--) {
        if (is_settled(series, level)) {
            return (ColumnTrend){TREND_FLOOR, order_at(series, level), level + 1};
        }
    }
    size_t level = series->first + 1;
    while (is_above_floor(series->study, series->column, difference(series, level)) &&
           difference(series, level) > 8.0 * difference(series, series->last)) {
        level++;
    }
    return (ColumnTrend){TREND_FLOOR, NAN, level};
}

ColumnTrend column_trend(const Study *study, size_t column, size_t first_stable)
{
    const Series *series = &(Series){study, column, first_stable, study->level_count - 1};
    const size_t no_floor = study->level_count;
    if (is_settled(series, series->last)) {
        return (ColumnTrend){TREND_CONVERGING, order_at(series, series->last), no_floor};
    }
    const double last = difference(series, series->last);
    const double share = last / level_size(study_finest(study), column);
    if (isnan(last)) {
        return (ColumnTrend){TREND_NOT_ASYMPTOTIC, NAN, no_floor};
    }
    if (!is_above_floor(study, column, last) || share < NEAR_ROUNDING ||
        (share < HIGHEST_FLOOR && has_stalled(series)) || is_negligible(study, column)) {
        return trend_at_floor(series);
    }
    return (ColumnTrend){never_shrinks(series) ? TREND_NOT_CONVERGING : TREND_NOT_ASYMPTOTIC, NAN,
                         no_floor};
}

bool follows_step(const Study *study, size_t column)
{
    const Level *last = study_finest(study);
    const double start = last->columns[column].start;
    if (last[-1].overflowed || last[-2].overflowed) {
        return false;
    }
    const double size = level_size(last, column);
    const double now = level_size(last - 1, column) / size;
    const double before = level_size(last - 2, column) / level_size(last - 1, column);
    const bool has_own_start =
        !starts_at_zero(study, column) && start == last[-1].columns[column].start;
    const bool shrinks =
        !has_own_start && now > 1.5 && before > 1.5 && now < 1.5 * before && before < 1.5 * now;
    const bool counts = size == floor(size) && fabs(now - 0.5) < 0.1 && fabs(before - 0.5) < 0.1;
    return shrinks || counts;
}

/* The finest run has no finer one to be compared with. It counts as unstable if it is far larger
 * than some other run, and also differs widely from the run before it. */
static bool finest_blows_up(const Study *study, size_t column)
{
    const Level *last = study_finest(study);
    const double size = level_size(last, column);
    bool far_larger = false;
    for (const Level *level = study->levels; level < last; level++) {
        far_larger |= !level->overflowed && size > FAR_STRAY * level_size(level, column);
    }
    return far_larger && !(last->columns[column].difference < NEAR_STRAY * size);
}

bool blows_up(const Study *study, size_t column, size_t index)
{
    const Level *level = &study->levels[index];
    const Level *last = study_finest(study);
    if (level->overflowed) {
        return true;
    }
    if (is_negligible(study, column) || follows_step(study, column)) {
        return false;
    }
    if (level == last) {
        return finest_blows_up(study, column);
    }
    const Series all = {study, column, 0, study->level_count - 1};
    const double stray = fmax(last->columns[column].low - level->columns[column].low,
                              level->columns[column].high - last->columns[column].high) /
                         level_size(last, column);
    const double gain = difference(&all, index + 1) / difference(&all, index + 2);
    return stray > FAR_STRAY || (stray > NEAR_STRAY && gain > CLIFF_RATIO);
}

double rough_order(const Study *study, size_t column, size_t first_stable)
{
    const ColumnTrend trend = column_trend(study, column, first_stable);
    const Series series = {study, column, first_stable, study->level_count - 1};
    if (trend.trend != TREND_FLOOR || !isnan(trend.order)) {
        return trend.order;
    }
    double order = NAN;
    for (size_t level = series.first + 2; level <= series.last; level++) {
        if (difference(&series, level) > 2.0 * difference(&series, series.last) &&
            difference(&series, level - 1) > 30.0 * difference(&series, series.last)) {
            order = fmin(order, order_at(&series, level) + NEAR_ORDER);
        }
    }
    return order;
}

DriftTrend drift_trend(const Study *study, size_t column, size_t first_stable)
{
    if (first_stable + 2 > study->level_count) {
        return DRIFT_UNKNOWN;
    }
    const double last = fabs(study_finest(study)->columns[column].departure);
    const double before = fabs(study_finest(study)[-1].columns[column].departure);
    if (!is_above_floor(study, column, last) || is_negligible(study, column)) {
        return DRIFT_ROUNDING;
    }
    /* Halving the step divides a stepper's drift by about 2 or more. If the ratio is falling below
     * 2, the drift is levelling off above 0. */
    const double ratio = before / last;
    const bool sinks =
        first_stable + 3 <= study->level_count && ratio < 1.9 &&
        ratio < 0.85 * fabs(study_finest(study)[-2].columns[column].departure) / before;
    if (ratio > 4.0 / 3.0 && !sinks) {
        return DRIFT_SHRINKS;
    }
    if (last < NEAR_ROUNDING * level_size(study_finest(study), column)) {
        return DRIFT_ROUNDING;
    }
    return ratio > 4.0 / 3.0 ? DRIFT_LEVELS_OFF : DRIFT_STAYS;
}

bool is_only_rounding(const Study *study, size_t column, double gap)
{
    return is_negligible(study, column) || !is_above_floor(study, column, gap) ||
           gap <= NEAR_ROUNDING * level_size(study_finest(study), column);
}
