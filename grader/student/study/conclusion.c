#include "student/study/conclusion.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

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

/* Returns a column's difference as a fraction of its size. That is the difference between the last
 * unstable run and the next one if there is one, and otherwise between the last two runs. */
static double weight(const Study *study, const Conclusion *conclusion, size_t column)
{
    const size_t across = conclusion->first_stable;
    const Level *level = across > 0 && across < study->level_count ? &study->levels[across] : NULL;
    if (!level || isnan(level->columns[column].difference)) {
        level = study_finest(study);
    }
    const double share =
        level->columns[column].difference / level_size(study_finest(study), column);
    return isfinite(share) && !is_negligible(study, column) ? share : 0.0;
}

/* Whether column `one` does worse than `other`. The first of these rules that separates them
 * decides. The worse column is the one that does not converge, has the clearly lower order, is not
 * a conserved one, is not at the floor, settled before the floor, or has the larger difference. */
static bool is_worse(const Study *study, const Conclusion *conclusion, size_t one, size_t other)
{
    const ColumnTrend *a = &conclusion->columns[one];
    const ColumnTrend *b = &conclusion->columns[other];
    if ((a->trend == TREND_NOT_CONVERGING) != (b->trend == TREND_NOT_CONVERGING)) {
        return a->trend == TREND_NOT_CONVERGING;
    }
    const double lead = rough_order(study, one, conclusion->first_stable) -
                        rough_order(study, other, conclusion->first_stable);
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
        if (is_compared(&conclusion->columns[column]) && !is_only_rounding(study, column, gap)) {
            return false;
        }
    }
    return true;
}

/* If all runs agree, either the method is exact or all the steps are too short to show an error.
 * One more run, with a very long step, shows which. */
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
                       plan->step, study_finest(study)->step);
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
            conclusion->columns[column] = column_trend(study, column, conclusion->first_stable);
            if (!conclusion->column || is_worse(study, conclusion, column, conclusion->column)) {
                conclusion->column = column;
            }
        }
    }
    const ColumnTrend *worst = &conclusion->columns[conclusion->column];
    const double last = study_finest(study)->columns[conclusion->column].difference;
    conclusion->trend = conclusion->first_stable > 0 ? TREND_UNSTABLE : worst->trend;
    conclusion->order = worst->order;
    conclusion->error = worst->trend == TREND_CONVERGING ? last / (exp2(worst->order) - 1.0) : NAN;
    return conclusion->trend != TREND_FLOOR || !isnan(conclusion->order) ||
           look_at_agreement(plan, study, conclusion, error);
}

double difference_ratio(const Study *study, const Conclusion *conclusion, size_t level)
{
    if (level < conclusion->first_stable + 2) {
        return NAN;
    }
    const Level *run = &study->levels[level];
    const size_t column = conclusion->column;
    const double ratio = run[-1].columns[column].difference / run->columns[column].difference;
    return isfinite(ratio) && ratio > 0.0 ? ratio : NAN;
}

double level_order(const Study *study, const Conclusion *conclusion, size_t level)
{
    const bool clear = level < conclusion->columns[conclusion->column].floor_level;
    return clear ? log2(difference_ratio(study, conclusion, level)) : NAN;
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
