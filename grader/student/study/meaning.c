/* What a study's conclusion means, in sentences. */
#include "student/study/study_words.h"

#include "judge/wording.h"

#include <math.h>

/* A floor above this fraction of a column's size is too high to be the rounding of doubles. */
static const double DOUBLE_ROUNDING = 1e-10;

static void add_order(double order, Text *out)
{
    text_format(out, "order %.*f", order_is_near(order, round(order)) ? 0 : 1, order);
}

static void add_convergence(const Study *study, const Conclusion *conclusion, Text *out)
{
    add_order(conclusion->order, out);
    text_format(out, ": each halving of the step divides the error by about %.2g. ",
                exp2(conclusion->order));
    text_add(out, "By Richardson's estimate, the finest run has an error of about ");
    word_number(out, conclusion->error, 2);
    text_format(out, " in %s, at the common times.", study->names.items[conclusion->column]);
    if (study->level_count - conclusion->first_stable == FEWEST_LEVELS) {
        text_add(out, " That comes from one ratio only, so confirm it with more LEVELS.");
    }
}

static void add_instability(const Study *study, const Conclusion *conclusion, Text *out)
{
    const size_t stable = conclusion->first_stable;
    const double step = study->levels[stable - 1].step;
    const Level *finest = study_finest(study);
    const double size = level_size(finest, conclusion->column);
    if (stable == study->level_count) {
        text_format(out,
                    "The runs are unstable at every step tried, down to %g: the numbers blow up. "
                    "Try a much smaller STEP. If that does not help, look for a fault in the code.",
                    step);
    } else if (stable + 1 == study->level_count) {
        text_format(out,
                    "The runs are unstable at the step %g and above: the numbers blow up. The last "
                    "run has no stable run to be compared with, so go on with STEP=%g.",
                    step, step / 2.0);
    } else if (study->levels[stable + 1].columns[conclusion->column].difference > size) {
        text_format(out,
                    "The runs are unstable at the step %g and above: the numbers blow up. The next "
                    "runs are still far apart, so they may be unstable too. Go on with STEP=%g.",
                    step, finest->step);
    } else {
        text_format(out,
                    "The runs are unstable above some step between %g and %g. The unstable runs "
                    "show no order. ",
                    step / 2.0, step);
        if (conclusion->columns[conclusion->column].trend == TREND_CONVERGING) {
            text_add(out, "The stable runs converge at ");
            add_convergence(study, conclusion, out);
        } else {
            text_format(out, "To measure the order with stable runs, use STEP=%g.", step / 4.0);
        }
    }
}

static void add_floor(const Study *study, const Conclusion *conclusion, Text *out)
{
    const size_t column = conclusion->column;
    const Level *finest = study_finest(study);
    const double last = finest->columns[column].difference;
    const double size = level_size(finest, column);
    if (isnan(conclusion->order)) {
        text_add(out, "The runs are at the rounding floor, so their ratios show no order.");
    } else {
        text_add(out, "The runs converge at ");
        add_order(conclusion->order, out);
        text_format(out,
                    " until they reach the rounding floor at the step %g. A shorter step gains "
                    "nothing.",
                    study->levels[conclusion->columns[column].floor_level].step);
    }
    const double printing = printing_floor(study, column);
    if (printing > DOUBLE_ROUNDING * size && last <= 2.0 * printing) {
        text_format(
            out,
            " This floor comes from printing only %d significant digits. Print 17, as %%.17g does.",
            study->columns[column].digits);
    } else if (last > DOUBLE_ROUNDING * size) {
        text_add(
            out,
            " This floor is high for doubles. Look for a float, a loose tolerance in an inner "
            "solver, a small motion on a large offset, or a motion that magnifies small errors.");
    }
    if (isnan(conclusion->order)) {
        text_add(out, " A larger STEP may lift the differences above the floor.");
    }
}

void study_meaning(const Study *study, const Conclusion *conclusion, Text *out)
{
    switch (conclusion->trend) {
    case TREND_CONVERGING:
        text_add(out, "The runs are converging at ");
        add_convergence(study, conclusion, out);
        break;
    case TREND_UNSTABLE:
        add_instability(study, conclusion, out);
        break;
    case TREND_FLOOR:
        add_floor(study, conclusion, out);
        break;
    case TREND_EXACT:
        text_add(out, "The method is exact for this motion: even a very long step gives the same "
                      "result, to rounding. To measure an order, choose a harder motion.");
        break;
    case TREND_NOT_CONVERGING:
        text_format(
            out,
            "The runs do not converge: the differences in %s hardly shrink with the step. The "
            "steps may be far too long, the motion may jump or be chaotic or random, or the code "
            "may be wrong. If that column is not part of the motion, leave it out with IGNORE.",
            study->names.items[conclusion->column]);
        break;
    default:
        text_add(out, "The runs are not yet in the asymptotic range: the order has not settled, so "
                      "there is no estimate of the error. Use more LEVELS, a smaller STEP or a "
                      "shorter run. If it never settles, look for a jump or a kink in the motion.");
    }
}

void study_shortfall(const Study *study, const Conclusion *conclusion, double order, Text *out)
{
    if (conclusion->trend == TREND_UNSTABLE) {
        text_add(out, "A run is unstable.");
    } else if (isnan(conclusion->order) && (!isnan(order) || conclusion->trend != TREND_EXACT)) {
        text_add(out, "No order was measured.");
    } else if (!isnan(order) && !order_is_near(conclusion->order, order)) {
        text_format(out, "The order is %.2f, but it should be %g.", conclusion->order, order);
    }
    for (size_t column = 0; column < study->names.count; column++) {
        const DriftTrend drift = drift_trend(study, column, conclusion->first_stable);
        if (study->columns[column].conserved &&
            (drift == DRIFT_STAYS || drift == DRIFT_LEVELS_OFF)) {
            text_format(out, "%sThe drift of %s does not vanish with the step.",
                        out->length > 0 ? " " : "", study->names.items[column]);
        }
    }
}
