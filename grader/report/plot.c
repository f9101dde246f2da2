#include "report/plot.h"

#include "base/escape.h"
#include "base/template.h"
#include "report/evidence.h"
#include "report/tools.h"

#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_POINTS = 800,
    MARKERS_PER_CURVE = 16,
    MOST_TICKS = 6,
    BOUNDARY_POINTS = 90, /* for each turn of R about 0 */
    NEWTON_STEPS = 8,
};

/* Beyond these, gnuplot's own arithmetic on an axis overflows. */
static const double LARGEST = 1e100;
static const double SMALLEST = 1e-100;

/* Rounding is not magnified until it looks like a change. */
static const double NARROWEST_SPAN = 1e-4;
static const double PADDING = 0.06;

typedef struct {
    double low;
    double high;
    bool logarithmic;
} Axis;

/* One plot of columns `first` to `last` against column 0. */
typedef struct {
    const Kit *kit;
    const Exhibit *exhibit;
    size_t first;
    size_t last;
    const char *y_label;
    StringList *scripts;
} Panel;

static Axis empty_axis(bool logarithmic)
{
    return (Axis){HUGE_VAL, -HUGE_VAL, logarithmic};
}

static bool can_show(const Axis *axis, double value)
{
    return fabs(value) < LARGEST && (!axis->logarithmic || value > SMALLEST);
}

static void widen(Axis *axis, double value)
{
    axis->low = fmin(axis->low, value);
    axis->high = fmax(axis->high, value);
}

/* The result is kept in `strings`. */
static const char *range_of(const Axis *axis, double padding, StringList *strings)
{
    if (axis->logarithmic) {
        return list_format(strings, "[%.17g:%.17g]", pow(10.0, ceil(log10(axis->low)) - 1.0),
                           pow(10.0, floor(log10(axis->high)) + 1.0));
    }
    const double span = axis->high - axis->low;
    const double least = NARROWEST_SPAN * fabs(axis->high);
    const double margin = span > fmax(least, SMALLEST) ? padding * span
                          : least > SMALLEST           ? least
                                                       : 1.0;
    return list_format(strings, "[%.17g:%.17g]", axis->low - margin, axis->high + margin);
}

/* A round step that leaves room between the labels of the x axis. */
static double tick_step(const Axis *axis)
{
    const double span = fmax(axis->high - axis->low, NARROWEST_SPAN * fabs(axis->high));
    const double least = span > SMALLEST ? span / MOST_TICKS : 1.0;
    const double decade = pow(10.0, floor(log10(least)));
    return decade * (least > 5.0 * decade ? 10.0 : least > 2.0 * decade ? 5.0 : 2.0);
}

/* The result is kept in `strings`. */
static const char *quoted(const char *label, StringList *strings)
{
    Text safe = {0};
    escape_line(&safe, label);
    text_replace(&safe, "'", "''");
    const char *string = list_format(strings, "'%s'", text_string(&safe));
    text_free(&safe);
    return string;
}

/* Returns the number of rows. */
static size_t add_data(const Panel *panel, Axis *x, Axis *y, Text *data)
{
    const Table table = exhibit_table(panel->exhibit);
    const size_t worst = exhibit_worst_row(panel->exhibit);
    size_t count = 0;
    for (size_t row = 0; row < table.rows; row++) {
        const double *cells = table_row(&table, row);
        if (!exhibit_keeps_row(panel->exhibit, row, MOST_POINTS, worst) || !can_show(x, cells[0])) {
            continue;
        }
        count++;
        widen(x, cells[0]);
        text_format(data, "%.17g", cells[0]);
        for (size_t column = panel->first; column <= panel->last; column++) {
            const bool shown = can_show(y, cells[column]);
            widen(y, shown ? cells[column] : NAN);
            text_format(data, shown ? " %.17g" : " NaN", cells[column]);
        }
        text_add(data, "\n");
    }
    return count;
}

static bool draw(const Panel *panel, const char *name, const Blank *blanks, Error *error)
{
    Text script = {0};
    const bool ok =
        template_fill(kit_template(panel->kit, "report", "style.gp").text, NO_BLANKS, &script,
                      error) &&
        template_fill(kit_template(panel->kit, "report", name).text, blanks, &script, error);
    list_add(panel->scripts, text_string(&script));
    text_free(&script);
    return ok;
}

static void add_curves(const Panel *panel, size_t rows, Text *curves)
{
    const bool pair = panel->exhibit->plot == PLOT_TRAJECTORY;
    StringList strings = {0};
    for (size_t column = panel->first; column <= panel->last; column++) {
        const size_t style = column - panel->first + 1;
        const char *heading = panel->exhibit->columns.items[column];
        const char *title = pair ? (style == 1 ? "yours" : "known") : heading;
        text_format(curves, "%s$data using 1:%zu with linespoints ls %zu pi %zu title %s",
                    style > 1 ? ", " : "", style + 1, style, rows / MARKERS_PER_CURVE + 1,
                    quoted(panel->first == panel->last ? "" : title, &strings));
    }
    list_free(&strings);
}

static bool draw_curves(const Panel *panel, Error *error)
{
    const Exhibit *exhibit = panel->exhibit;
    const bool convergence = exhibit->plot == PLOT_CONVERGENCE;
    Axis x = empty_axis(convergence);
    Axis y = empty_axis(convergence || exhibit->plot == PLOT_LOG_CURVES);
    StringList strings = {0};
    Text data = {0};
    Text curves = {0};
    add_curves(panel, add_data(panel, &x, &y, &data), &curves);
    bool ok = true;
    if (y.low <= y.high) {
        const double start = can_show(&y, exhibit->values[1]) ? exhibit->values[1] : y.high;
        widen(&y, convergence ? DBL_EPSILON / 4.0 : NAN);
        widen(&y, convergence ? y.high * 3.0 : NAN);
        const Blank blanks[] = {
            {"data", text_string(&data)},
            {"curves", text_string(&curves)},
            {"x_range", range_of(&x, 0.0, &strings)},
            {"y_range", range_of(&y, PADDING, &strings)},
            {"x_label", quoted(exhibit->columns.items[0], &strings)},
            {"y_label", quoted(panel->y_label, &strings)},
            {"logarithmic", y.logarithmic ? "1" : "0"},
            {"order", list_format(&strings, "%g", exhibit->order)},
            {"first_step", list_format(&strings, "%.17g", x.high)},
            {"x_step", list_format(&strings, "%g", tick_step(&x))},
            {"first_error", list_format(&strings, "%.17g", start)},
            {0},
        };
        ok = draw(panel, convergence ? "convergence.gp" : "curves.gp", blanks, error);
    }
    text_free(&curves);
    text_free(&data);
    list_free(&strings);
    return ok;
}

/* R(z) of the method whose stages equal its order: the start of the series of exp(z). */
static double complex growth_factor(int order, double complex z)
{
    double complex sum = 1.0;
    for (int power = order; power > 0; power--) {
        sum = 1.0 + sum * z / power;
    }
    return sum;
}

/* Follows R(z) = exp(i angle) from z = 0, once round the region. */
static void add_boundary(int order, Axis *x, Axis *y, Text *boundary)
{
    double complex z = 0.0;
    for (int point = 0; point <= order * BOUNDARY_POINTS; point++) {
        const double complex target = cexp(2.0 * M_PI * I * point / BOUNDARY_POINTS);
        for (int step = 0; step < NEWTON_STEPS; step++) {
            z -= (growth_factor(order, z) - target) / growth_factor(order - 1, z);
        }
        widen(x, creal(z));
        widen(y, cimag(z));
        text_format(boundary, "%.4f %.4f\n", creal(z), cimag(z));
    }
}

static bool draw_stability(const Panel *panel, Error *error)
{
    Axis x = empty_axis(false);
    Axis y = empty_axis(false);
    StringList strings = {0};
    Text data = {0};
    Text boundary = {0};
    const int order = (int)fmax(1.0, fmin(4.0, panel->exhibit->order));
    add_data(panel, &x, &y, &data);
    const bool has_points = y.low <= y.high;
    add_boundary(order, &x, &y, &boundary);
    const double aspect = (x.high - x.low) / (y.high - y.low);
    const Blank blanks[] = {
        {"data", text_string(&data)},
        {"boundary", text_string(&boundary)},
        {"x_range", range_of(&x, 2.0 * PADDING, &strings)},
        {"y_range", range_of(&y, PADDING, &strings)},
        {"x_label", quoted(panel->exhibit->columns.items[0], &strings)},
        {"y_label", quoted(panel->y_label, &strings)},
        {"order", list_format(&strings, "%d", order)},
        {"true_shape", aspect > 0.5 && aspect < 2.0 ? "1" : "0"},
        {0},
    };
    const bool ok = !has_points || draw(panel, "stability.gp", blanks, error);
    text_free(&boundary);
    text_free(&data);
    list_free(&strings);
    return ok;
}

/* Two curves can lie on top of each other and still fail. */
static bool draw_gap(const Panel *panel, Error *error)
{
    const Table table = exhibit_table(panel->exhibit);
    const double *worst = table_row(&table, exhibit_worst_row(panel->exhibit));
    size_t column = 1;
    for (size_t i = 3; i + 1 < table.columns; i += 2) {
        column =
            fabs(worst[i] - worst[i + 1]) > fabs(worst[column] - worst[column + 1]) ? i : column;
    }
    char *const *headings = panel->exhibit->columns.items;
    char *columns = string_format("%s|yours - known, %s", headings[0], headings[column]);
    Evidence gap = {0};
    evidence_add_exhibit(&gap, &(ExhibitStyle){.plot = PLOT_CURVES, .columns = columns});
    free(columns);
    for (size_t row = 0; row < table.rows; row++) {
        const double *cells = table_row(&table, row);
        evidence_add_row(&gap, (const double[]){cells[0], cells[column] - cells[column + 1]}, 2);
    }
    const bool ok = draw_curves(
        &(Panel){panel->kit, gap.exhibits, 1, 1, gap.exhibits->y_label, panel->scripts}, error);
    evidence_free(&gap);
    return ok;
}

bool plot_exhibit(const Kit *kit, const Exhibit *exhibit, bool failed, StringList *scripts,
                  Error *error)
{
    const size_t columns = exhibit->columns.count;
    Panel panel = {kit, exhibit, 1, 1, exhibit->y_label, scripts};
    if (exhibit->plot == PLOT_NONE || exhibit->rows == 0 || columns < 2) {
        return true;
    }
    if (exhibit->plot == PLOT_STABILITY) {
        return draw_stability(&panel, error);
    }
    if (exhibit->plot != PLOT_TRAJECTORY && exhibit->plot != PLOT_DRIFT) {
        panel.last = exhibit->plot == PLOT_CONVERGENCE ? 1 : columns - 1;
        return draw_curves(&panel, error);
    }
    /* These columns differ in their units, so each quantity gets a plot of its own. */
    const size_t together = exhibit->plot == PLOT_TRAJECTORY ? 2 : 1;
    for (; panel.first + together <= columns; panel.first += together) {
        panel.last = panel.first + together - 1;
        panel.y_label = exhibit->columns.items[panel.first];
        if (!draw_curves(&panel, error)) {
            return false;
        }
    }
    if (failed && exhibit->plot == PLOT_TRAJECTORY && columns >= 3) {
        return draw_gap(&panel, error);
    }
    return true;
}

/* Starting gnuplot takes longer than drawing a plot, so one run draws them all. */
bool plots_draw(const StringList *scripts, StringList *pictures, Error *error)
{
    static const char closing[] = "</svg>";
    Text all = {0};
    Text drawn = {0};
    list_join(scripts, "reset session\n", &all);
    const bool ok = scripts->count == 0 ||
                    tool_filter((const char *const[]){"gnuplot", "-d", NULL}, &all, &drawn, error);
    const char *start = text_string(&drawn);
    for (const char *end; (end = strstr(start, closing)); start = end) {
        end += strlen(closing);
        list_format(pictures, "%.*s\n", (int)(end - start), start);
    }
    text_free(&drawn);
    text_free(&all);
    if (ok && pictures->count != scripts->count) {
        return FAILURE(error, "gnuplot drew %zu of %zu plots", pictures->count, scripts->count);
    }
    return ok;
}
