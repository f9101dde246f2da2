#include "report/evidence.h"

#include "judge/wording.h"

#include <math.h>
#include <string.h>

enum {
    USUAL_DIGITS = 6,
    ERROR_DIGITS = 3,
    MOST_DIGITS = 16,
};

void evidence_parameters(const Evidence *evidence, StringList *parameters)
{
    for (size_t i = 0; i < evidence->note_count; i++) {
        const Note *note = &evidence->notes[i];
        Text words = {0};
        text_format(&words, "%s = ", note->name);
        word_number(&words, note->value, USUAL_DIGITS);
        text_format(&words, "%s%s", *note->unit ? " " : "", note->unit);
        if (!list_contains(parameters, text_string(&words))) {
            list_add(parameters, text_string(&words));
        }
        text_free(&words);
    }
}

void exhibit_guide(const Exhibit *exhibit, Text *out)
{
    switch (exhibit->plot) {
    case PLOT_CONVERGENCE:
        text_format(
            out,
            "The ratio is the previous error over this one, and the order is its logarithm "
            "to base 2. Order %g needs a ratio near %.3g. Once the error is down to the "
            "rounding that many steps add up, it stops falling and the order means nothing.",
            exhibit->order, exp2(exhibit->order));
        break;
    case PLOT_TRAJECTORY:
        text_add(out, "Compare each of your values with the known one. See which part leaves it "
                      "first, and whether by its sign, its size or its timing.");
        break;
    case PLOT_DRIFT:
        text_add(out, "The relative change is measured from the start, and should stay near 0. A "
                      "steady trend means that each step gains or loses a little.");
        break;
    case PLOT_STABILITY:
        text_format(
            out,
            "Each point is z, the step times a rate of the equation. A step of order %g is "
            "stable where its growth factor |R(z)| is at most 1. A check may try points outside "
            "on purpose.",
            exhibit->order);
        break;
    default:
        break;
    }
}

bool exhibit_keeps_row(const Exhibit *exhibit, size_t row, size_t most, size_t worst)
{
    if (exhibit->rows <= most + 1 || row == worst || row + 1 == exhibit->rows) {
        return true;
    }
    const size_t stride = (exhibit->rows - 2) / (most - 1) + 1;
    return row % stride == 0;
}

bool exhibit_column_is_known(const Exhibit *exhibit, size_t column)
{
    const char *heading = column < exhibit->columns.count ? exhibit->columns.items[column] : "";
    return exhibit->plot == PLOT_TRAJECTORY
               ? column % 2 == 0
               : starts_with(heading, "known") || starts_with(heading, "true");
}

static bool is_error_column(const Exhibit *exhibit, size_t column)
{
    const char *heading = exhibit->columns.items[column];
    return column > 0 && (strstr(heading, "error") || strstr(heading, "relative change"));
}

static double error_in_row(const Exhibit *exhibit, size_t row)
{
    const Table table = exhibit_table(exhibit);
    const double *cells = table_row(&table, row);
    double error = 0.0;
    for (size_t column = 1; column < table.columns; column++) {
        if (column > 1 && exhibit_column_is_known(exhibit, column)) {
            error = fmax(error, fabs(cells[column] - cells[column - 1]));
        } else if (is_error_column(exhibit, column)) {
            error = fmax(error, fabs(cells[column]));
        }
    }
    return error;
}

size_t exhibit_worst_row(const Exhibit *exhibit)
{
    size_t worst = 0;
    for (size_t row = 1; row < exhibit->rows; row++) {
        worst = error_in_row(exhibit, row) > error_in_row(exhibit, worst) ? row : worst;
    }
    return worst;
}

static int telling_digits(const CheckResult *check)
{
    const double error = check->measurement.value;
    if (check->status != CHECK_FAIL || isfinite(check->measurement.low) || !(error > 0.0)) {
        return USUAL_DIGITS;
    }
    return (int)fmin(MOST_DIGITS, fmax(USUAL_DIGITS, 3.0 - log10(error)));
}

void exhibit_cell(const CheckResult *check, const Exhibit *exhibit, size_t row, size_t column,
                  Text *out)
{
    const Table table = exhibit_table(exhibit);
    const double value = table_at(&table, row, column);
    const bool convergence = exhibit->plot == PLOT_CONVERGENCE;
    if (isnan(value)) {
        text_add(out, "-");
    } else if (convergence && column >= 2 && fabs(value) < 1e4) {
        text_format(out, "%.2f", fabs(value) < 0.005 ? 0.0 : value);
    } else if (convergence || is_error_column(exhibit, column)) {
        word_number(out, value, ERROR_DIGITS + (column == 0));
    } else {
        word_number(out, value, column == 0 ? USUAL_DIGITS : telling_digits(check));
    }
}

static void add_bad_step(Stepping stepping, size_t row, Text *out)
{
    if (row > stepping.steps) {
        row -= stepping.steps + 1;
        stepping.steps *= 2;
    }
    const double h = stepping.duration / (double)stepping.steps;
    if (row == 0) {
        text_add(out, "The trouble came at the start, before the first step was complete.");
    } else {
        text_format(out,
                    "The first bad step is step %zu of %zu, from %.6g s to %.6g s into the run.",
                    row, stepping.steps, h * (double)(row - 1), h * (double)row);
    }
}

void mishap_place(const CheckResult *check, Text *out)
{
    /* A case says so itself. */
    switch (check->cases ? ENDING_FINISHED : check->ending) {
    case ENDING_UNKNOWN:
    case ENDING_FINISHED:
    case ENDING_MISSING_FUNCTION:
    case ENDING_UNDEFINED_NAME:
    case ENDING_NOT_LOADED:
    case ENDING_GARBLED:
        return;
    default:
        break;
    }
    if (check->stepping.steps > 0) {
        add_bad_step(check->stepping, check->good_rows, out);
    } else {
        text_format(out,
                    "The first bad step or case is number %zu of those that the check records.",
                    check->good_rows + 1);
    }
}
