/* A study's tables, for a terminal. */
#include "student/study/study_words.h"

#include "judge/wording.h"

#include <math.h>
#include <string.h>

enum {
    CELL = 12,
};

static const char BLIND_SPOT[] =
    "The runs are compared only with each other, so this cannot see a wrong model. A wrong sign or "
    "constant converges just as well, to the wrong answer. Check that against a known solution.";

static void add_cell(double value, int digits, int width, Text *out)
{
    Text number = {0};
    if (!isnan(value)) {
        word_number(&number, value, digits);
    }
    text_format(out, "%*s", width, text_string(&number));
    text_free(&number);
}

static void end_line(Text *out)
{
    while (out->data[out->length - 1] == ' ') {
        text_truncate(out, out->length - 1);
    }
    text_add(out, "\n");
}

/* Moves the words to `out` as a paragraph, if there are any. */
static void put_paragraph(Text *words, Text *out)
{
    if (words->length > 0) {
        text_add(out, "\n");
        text_wrap(out, text_string(words), 0);
    }
    text_free(words);
}

static void add_differences(const Study *study, const Conclusion *conclusion, Text *out)
{
    const size_t column = conclusion->column;
    text_format(out, "\n%*s%*s%*s%*s\n", CELL, "step", CELL, "difference", CELL, "ratio", CELL,
                "order");
    for (size_t i = 0; i < study->level_count; i++) {
        const Level *level = &study->levels[i];
        const double order = level_order(study, conclusion, i);
        add_cell(level->step, 6, CELL, out);
        add_cell(level->overflowed ? NAN : level->columns[column].difference, 3, CELL, out);
        add_cell(difference_ratio(study, conclusion, i), 3, CELL, out);
        if (i < conclusion->first_stable) {
            text_format(out, "%*s", CELL, "unstable");
        } else if (i >= conclusion->columns[column].floor_level) {
            text_format(out, "%*s", CELL, "rounding");
        } else if (!isnan(order)) {
            text_format(out, "%*.2f", CELL, order);
        }
        end_line(out);
    }
}

static void add_other_columns(const Study *study, const Conclusion *conclusion, Text *words)
{
    static const char *const PHRASES[] = {
        [TREND_LEFT_OUT] = "left out",
        [TREND_FOLLOWS_STEP] = "left out, since it scales with the step",
        [TREND_FLOOR] = "at the floor",
        [TREND_NOT_ASYMPTOTIC] = "not settled",
        [TREND_NOT_CONVERGING] = "not converging",
    };
    for (size_t column = 1; column < study->names.count; column++) {
        const ColumnTrend *each = &conclusion->columns[column];
        if (column != conclusion->column) {
            text_format(words, "%s%s (", words->length == 0 ? "The other columns: " : ", ",
                        study->names.items[column]);
            if (isnan(each->order)) {
                text_format(words, "%s)", PHRASES[each->trend]);
            } else {
                text_format(words, "order %.1f)", each->order);
            }
        }
    }
    text_add(words, words->length > 0 ? "." : "");
}

static void add_drift_meaning(const Study *study, const Conclusion *conclusion, size_t column,
                              Text *words)
{
    const char *name = study->names.items[column];

    text_add(words, words->length > 0 ? "\n" : "");
    switch (drift_trend(study, column, conclusion->first_stable)) {
    case DRIFT_ROUNDING:
        text_format(words, "In the finest run, %s is constant to rounding.", name);
        break;
    case DRIFT_SHRINKS:
        text_format(words, "The drift of %s shrinks with the step, so it comes from the stepper.",
                    name);
        break;
    case DRIFT_LEVELS_OFF:
        text_format(
            words,
            "The drift of %s is levelling off, so a part of it may come from the model. Use "
            "more LEVELS to be sure.",
            name);
        break;
    case DRIFT_STAYS:
        text_format(words,
                    "The drift of %s does not shrink with the step. Either the model or the "
                    "formula for that quantity is wrong, or this motion does not conserve it.",
                    name);
        break;
    case DRIFT_UNKNOWN:
        text_format(words, "Too few runs are stable to judge the drift of %s.", name);
    }
    if (starts_at_zero(study, column)) {
        text_add(words, " It starts at 0, so the table gives the change itself.");
    }
}

static void add_drifts(const Study *study, const Conclusion *conclusion, Text *out)
{
    Text words = {0};
    Text lines[MOST_LEVELS + 1] = {{0}};
    for (size_t column = 0; column < study->names.count; column++) {
        if (!study->columns[column].conserved) {
            continue;
        }
        const int width = (int)fmax(CELL, (double)strlen(study->names.items[column]) + 2.0);
        text_format(&lines[0], "%*s", width, study->names.items[column]);
        for (size_t i = 0; i < study->level_count; i++) {
            const Level *level = &study->levels[i];
            add_cell(level->overflowed ? NAN : level_drift(study, level, column), 3, width,
                     &lines[i + 1]);
        }
        add_drift_meaning(study, conclusion, column, &words);
    }
    if (words.length == 0) {
        return;
    }
    text_add(out,
             "\nThe drift is the largest change from the start, relative to the start's size.\n\n");
    text_format(out, "%*s%s\n", CELL, "step", text_string(&lines[0]));
    text_free(&lines[0]);
    for (size_t i = 0; i < study->level_count; i++) {
        add_cell(study->levels[i].step, 6, CELL, out);
        text_add(out, text_string(&lines[i + 1]));
        end_line(out);
        text_free(&lines[i + 1]);
    }
    put_paragraph(&words, out);
}

static void add_introduction(const Study *study, const Conclusion *conclusion, Text *words)
{
    const char *name = study->names.items[conclusion->column];
    text_format(words,
                "Each run is compared with the one before it, at %zu common time%s up to %g. ",
                study->common_count, study->common_count == 1 ? "" : "s", study->common_end);
    text_format(words, "The table gives the largest difference in %s%s.", name,
                study->names.count > 2 ? ", which is the column that does worst" : "");
    if (study->skipped > 0) {
        text_format(words,
                    " Lines that are not rows were skipped, such as \"%s\" (%zu in one run).",
                    text_string(&study->first_skipped), study->skipped);
    }
}

void study_text(const Study *study, const Conclusion *conclusion, Text *out)
{
    Text words = {0};
    add_introduction(study, conclusion, &words);
    text_wrap(out, text_string(&words), 0);
    text_free(&words);
    add_differences(study, conclusion, out);
    study_meaning(study, conclusion, &words);
    put_paragraph(&words, out);
    if (conclusion->trend != TREND_EXACT && conclusion->trend != TREND_UNSTABLE) {
        add_other_columns(study, conclusion, &words);
        put_paragraph(&words, out);
    }
    add_drifts(study, conclusion, out);
    text_add(&words, BLIND_SPOT);
    put_paragraph(&words, out);
}
