/* The evidence behind a check. A note is a single named number. An exhibit is a table that
 * `explain` prints and `report` plots. */
#ifndef SIMLAB_JUDGE_EXHIBIT_H
#define SIMLAB_JUDGE_EXHIBIT_H

#include "base/list.h"
#include "measure/table.h"

typedef enum {
    PLOT_NONE,        /* a table only */
    PLOT_CURVES,      /* each of the other columns against the first */
    PLOT_LOG_CURVES,  /* the same, with a logarithmic y axis */
    PLOT_TRAJECTORY,  /* time, then for each component the student's value and the known one */
    PLOT_DRIFT,       /* time, a conserved quantity, and its relative change */
    PLOT_CONVERGENCE, /* step, error, ratio, order: log-log, beside a line of slope `order` */
    PLOT_STABILITY,   /* points Re z, Im z on the stability region of the explicit Runge-Kutta
                         method with `order` stages and that order (1 to 4) */
} PlotKind;

typedef struct {
    PlotKind plot;
    const char *title;
    const char *columns; /* headings with units, separated by bars: "t (s)|energy (J)" */
    const char *y_label; /* for curves; the second heading if NULL */
    double order;
} ExhibitStyle;

typedef struct {
    PlotKind plot;
    char *title;
    char *y_label;
    double order;
    StringList columns;
    size_t rows;
    double *values; /* NaN marks an empty cell */
} Exhibit;

typedef struct {
    char *name;
    double value;
    char *unit;
} Note;

/* Owns everything that it points to. Starts as {0}. */
typedef struct {
    Note *notes;
    size_t note_count;
    Exhibit *exhibits;
    size_t exhibit_count;
} Evidence;

void evidence_add_note(Evidence *evidence, const char *name, double value, const char *unit);
void evidence_add_exhibit(Evidence *evidence, const ExhibitStyle *style);

/* Adds a row to the newest exhibit. If `count` is too small, the other cells stay empty. */
void evidence_add_row(Evidence *evidence, const double *values, size_t count);

Table exhibit_table(const Exhibit *exhibit);
void evidence_free(Evidence *evidence);

#endif
