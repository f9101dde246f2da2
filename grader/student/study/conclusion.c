#include "student/study/conclusion.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* An order is settled when two in succession agree: roughly if it is closing in on a whole
 * number, and closely if it is not. */
static const double NEAR_ORDER = 0.25;
static const double ROUGH_AGREEMENT = 0.3;
static const double CLOSE_AGREEMENT = 0.05;
static const double LEAST_ORDER = 0.4;

/* As shares of a column's size. Differences that do not settle are put down to rounding below the
 * first, and differences that stop shrinking below the second, which a float reaches. */
static const double NEAR_ROUNDING = 1e-11;
static const double HIGHEST_FLOOR = 1e-4;

/* A column this much smaller than the largest may hold nothing but the others' rounding. */
static const double NEGLIGIBLE = 1e-12;

/* A run is unstable if it strays from the finest run's range by FAR_STRAY times that run's size. It
 * is also unstable if it strays by NEAR_STRAY, and one halving then gains more than CLIFF_RATIO. */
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

static const Level *finest(const Study *study)
{
    return &study->levels[study->level_count - 1];
}

static double difference(const Series *series, size_t level)
{
    const bool compared = level > series->first && level <= series->last;
    return compared ? series->study->levels[level].columns[series->column].difference : NAN;
}

double printing_floor(const Study *study, size_t column)
{
    /* One or two digits are those of a count or a switch, and are not rounded. */
    const int digits = study->columns[column].digits;
    const double leading = floor(log10(level_size(finest(study), column)));
    return digits <= 2 ? 0.0 : pow(10.0, leading - digits + 1);
}

/* Rounding errors add up like a random walk, as the root of the number of steps. */
static double rounding_floor(const Study *study, size_t column)
{
    const Level *level = finest(study);
    const double steps = (level->last_time - level->first_time) / level->step;
    return DBL_EPSILON * level_size(level, column) * (8.0 + 2.0 * sqrt(steps));
}

static bool is_above_floor(const Study *study, size_t column, double gap)
{
    return gap > 2.0 * fmax(printing_floor(study, column), rounding_floor(study, column));
}

static bool is_negligible(const Study *study, size_t column)
{
    double largest = 0.0;
    for (size_t other = 1; other < study->names.count; other++) {
        largest =
            fmax(largest, study->columns[other].ignored ? 0 : level_size(finest(study), other));
    }
    return level_size(finest(study), column) <= NEGLIGIBLE * largest;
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

/* The last halving gained little, and so did the one before it, if there was one. */
static bool has_stalled(const Series *series)
{
    const double last = difference(series, series->last);
    return last > 0.75 * difference(series, series->last - 1) ||
           last > 0.5 * difference(series, series->last - 2);
}

/* Neither the last two halvings nor all of them together gained much. */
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

static ColumnTrend trend_of(const Series *series)
{
    const Study *study = series->study;
    const size_t no_floor = study->level_count;
    if (is_settled(series, series->last)) {
        return (ColumnTrend){TREND_CONVERGING, order_at(series, series->last), no_floor};
    }
    const double last = difference(series, series->last);
    const double share = last / level_size(finest(study), series->column);
    if (isnan(last)) {
        return (ColumnTrend){TREND_NOT_ASYMPTOTIC, NAN, no_floor};
    }
    if (!is_above_floor(study, series->column, last) || share < NEAR_ROUNDING ||
        (share < HIGHEST_FLOOR && has_stalled(series)) || is_negligible(study, series->column)) {
        return trend_at_floor(series);
    }
    return (ColumnTrend){never_shrinks(series) ? TREND_NOT_CONVERGING : TREND_NOT_ASYMPTOTIC, NAN,
                         no_floor};
}

/* Each halving shrinks the whole column by a steady factor, or doubles a whole number. */
static bool follows_step(const Study *study, size_t column)
{
    const Level *last = finest(study);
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

static void set_columns_aside(const Study *study, ColumnTrend *columns)
{
    bool any_is_left = false;
    for (size_t column = 1; column < study->names.count; column++) {
        any_is_left |= !study->columns[column].ignored && !follows_step(study, column);
    }
    for (size_t column = 0; column < study->names.count; column++) {
        columns[column] = (ColumnTrend){TREND_NOT_ASYMPTOTIC, NAN, study->level_count};
        if (column == 0 || study->columns[column].ignored) {
            columns[column].trend = TREND_LEFT_OUT;
        } else if (any_is_left && follows_step(study, column)) {
            columns[column].trend = TREND_FOLLOWS_STEP;
        }
    }
}

static bool is_compared(const ColumnTrend *column)
{
    return column->trend != TREND_LEFT_OUT && column->trend != TREND_FOLLOWS_STEP;
}

/* It has no finer run to be judged by. It must be far larger than some other run, and nothing like
 * the one before it. */
static bool finest_blows_up(const Study *study, size_t column)
{
    const Level *last = finest(study);
    const double size = level_size(last, column);
    bool far_larger = false;
    for (const Level *level = study->levels; level < last; level++) {
        far_larger |= !level->overflowed && size > FAR_STRAY * level_size(level, column);
    }
    return far_larger && !(last->columns[column].difference < NEAR_STRAY * size);
}

static bool blows_up(const Study *study, size_t column, size_t index)
{
    const Level *level = &study->levels[index];
    const Level *last = finest(study);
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

static size_t first_stable_level(const Study *study, const ColumnTrend *columns)
{
    for (size_t level = study->level_count; level > 0; level--) {
        for (size_t column = 1; column < study->names.count; column++) {
            if (is_compared(&columns[column]) && blows_up(study, column, level - 1)) {
                return level;
            }
        }
    }
    return 0;
}

/* The difference across the cliff, or else in the last two runs, as a share of the column's size.
 */
static double weight(const Study *study, const Conclusion *conclusion, size_t column)
{
    const size_t across = conclusion->first_stable;
    const Level *level = across > 0 && across < study->level_count ? &study->levels[across] : NULL;
    if (!level || isnan(level->columns[column].difference)) {
        level = finest(study);
    }
    const double share = level->columns[column].difference / level_size(finest(study), column);
    return isfinite(share) && !is_negligible(study, column) ? share : 0.0;
}

/* A column that falls to the floor before its order settles still shows roughly what that is. */
static double rough_order(const Study *study, const Conclusion *conclusion, size_t column)
{
    const ColumnTrend *trend = &conclusion->columns[column];
    const Series series = {study, column, conclusion->first_stable, study->level_count - 1};
    if (trend->trend != TREND_FLOOR || !isnan(trend->order)) {
        return trend->order;
    }
    double order = NAN;
    for (size_t level = series.first + 2; level <= series.last; level++) {
        if (difference(&series, level) > 2.0 * difference(&series, series.last) &&
            difference(&series, level - 1) > 30.0 * difference(&series, series.last)) {
            order = order_at(&series, level) + NEAR_ORDER;
        }
    }
    return order;
}

/* The worst column decides. That is one that does not converge, then one of lower order, then one
 * that is not conserved, then one that is not yet at the floor, and otherwise the one with the
 * larger difference. */
static bool is_worse(const Study *study, const Conclusion *conclusion, size_t one, size_t other)
{
    const ColumnTrend *a = &conclusion->columns[one];
    const ColumnTrend *b = &conclusion->columns[other];
    if ((a->trend == TREND_NOT_CONVERGING) != (b->trend == TREND_NOT_CONVERGING)) {
        return a->trend == TREND_NOT_CONVERGING;
    }
    const double lead = rough_order(study, conclusion, one) - rough_order(study, conclusion, other);
    if (fabs(lead) > 2.0 * NEAR_ORDER) {
        return lead < 0.0;
    }
    if (study->columns[one].conserved != study->columns[other].conserved) {
        return study->columns[other].conserved;
    }
    if ((a->trend == TREND_FLOOR) != (b->trend == TREND_FLOOR)) {
        return b->trend == TREND_FLOOR;
    }
    if (a->trend == TREND_FLOOR && isnan(a->order) != isnan(b->order)) {
        return isnan(b->order);
    }
    return weight(study, conclusion, one) > weight(study, conclusion, other);
}

static bool agrees_to_rounding(const Study *study, const Conclusion *conclusion, const Level *level)
{
    for (size_t column = 1; column < study->names.count; column++) {
        const double gap = level->columns[column].difference;
        if (is_compared(&conclusion->columns[column]) && !is_negligible(study, column) &&
            is_above_floor(study, column, gap) &&
            gap > NEAR_ROUNDING * level_size(finest(study), column)) {
            return false;
        }
    }
    return true;
}

/* Where all runs agree, a very long step tells an exact method from steps that are too fine. */
static bool look_at_agreement(const StudyPlan *plan, Study *study, Conclusion *conclusion,
                              Error *error)
{
    bool identical = true;
    for (size_t i = 1; i < study->level_count; i++) {
        if (!agrees_to_rounding(study, conclusion, &study->levels[i])) {
            return true;
        }
        identical &= study->levels[i].fingerprint == study->levels[0].fingerprint;
    }
    const Level *coarse = study_try_coarse_step(plan, study);
    if (identical && (!coarse || coarse->fingerprint == study->levels[0].fingerprint)) {
        return FAILURE(error,
                       "every step from %g down to %g gave the same output, so the simulator seems "
                       "to ignore the step. Check that it reads the step, uses it, and prints "
                       "enough digits to show a change.",
                       plan->step, finest(study)->step);
    }
    if (coarse && agrees_to_rounding(study, conclusion, coarse)) {
        conclusion->trend = TREND_EXACT;
    }
    return true;
}

bool conclude(const StudyPlan *plan, Study *study, Conclusion *conclusion, Error *error)
{
    *conclusion = (Conclusion){.columns = allocate(study->names.count, sizeof(ColumnTrend))};
    set_columns_aside(study, conclusion->columns);
    conclusion->first_stable = first_stable_level(study, conclusion->columns);
    for (size_t column = 1; column < study->names.count; column++) {
        if (is_compared(&conclusion->columns[column])) {
            const Series series = {study, column, conclusion->first_stable, study->level_count - 1};
            conclusion->columns[column] = trend_of(&series);
            if (!conclusion->column || is_worse(study, conclusion, column, conclusion->column)) {
                conclusion->column = column;
            }
        }
    }
    const ColumnTrend *worst = &conclusion->columns[conclusion->column];
    const double last = finest(study)->columns[conclusion->column].difference;
    conclusion->trend = conclusion->first_stable > 0 ? TREND_UNSTABLE : worst->trend;
    conclusion->order = worst->order;
    conclusion->error = worst->trend == TREND_CONVERGING ? last / (exp2(worst->order) - 1.0) : NAN;
    return conclusion->trend != TREND_FLOOR || !isnan(conclusion->order) ||
           look_at_agreement(plan, study, conclusion, error);
}

double difference_ratio(const Study *study, const Conclusion *conclusion, size_t level)
{
    const Series series = {study, conclusion->column, conclusion->first_stable,
                           study->level_count - 1};
    const double ratio = difference(&series, level - 1) / difference(&series, level);
    return isfinite(ratio) && ratio > 0.0 ? ratio : NAN;
}

double level_order(const Study *study, const Conclusion *conclusion, size_t level)
{
    const bool clear = level < conclusion->columns[conclusion->column].floor_level;
    return clear ? log2(difference_ratio(study, conclusion, level)) : NAN;
}

DriftTrend drift_trend(const Study *study, const Conclusion *conclusion, size_t column)
{
    if (conclusion->first_stable + 2 > study->level_count) {
        return DRIFT_UNKNOWN;
    }
    const double last = fabs(finest(study)->columns[column].departure);
    const double before = fabs(finest(study)[-1].columns[column].departure);
    if (!is_above_floor(study, column, last) || is_negligible(study, column)) {
        return DRIFT_ROUNDING;
    }
    /* A stepper's drift tends to a ratio of 2 or more, so one that sinks below that has a limit. */
    const double ratio = before / last;
    const bool sinks = conclusion->first_stable + 3 <= study->level_count && ratio < 1.9 &&
                       ratio < 0.85 * fabs(finest(study)[-2].columns[column].departure) / before;
    if (ratio > 4.0 / 3.0 && !sinks) {
        return DRIFT_SHRINKS;
    }
    if (last < NEAR_ROUNDING * level_size(finest(study), column)) {
        return DRIFT_ROUNDING;
    }
    return ratio > 4.0 / 3.0 ? DRIFT_LEVELS_OFF : DRIFT_STAYS;
}

const char *trend_name(Trend trend)
{
    static const char *const NAMES[] = {
        [TREND_LEFT_OUT] = "ignored",
        [TREND_FOLLOWS_STEP] = "follows-step",
        [TREND_EXACT] = "exact",
        [TREND_FLOOR] = "floor",
        [TREND_NOT_ASYMPTOTIC] = "not-asymptotic",
        [TREND_CONVERGING] = "converging",
        [TREND_NOT_CONVERGING] = "not-converging",
        [TREND_UNSTABLE] = "unstable",
    };
    return NAMES[trend];
}

void conclusion_free(Conclusion *conclusion)
{
    free(conclusion->columns);
}
