#include "authoring/run_gap.h"

#include "student/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A column that stays below this holds only rounding errors, which mean nothing to a reader. */
static const double SMALLEST_SCALE = 1e-9;

/* The separator before the next cell, or NULL at the end of the table. */
static const char *next_cell(const char *cell)
{
    const char *next = cell ? strpbrk(cell + 1, ",\n") : NULL;
    return next && next[1] ? next : NULL;
}

double run_gap(const char *csv, const char *reference)
{
    double sizes[MOST_COLUMNS] = {0};
    double gaps[MOST_COLUMNS] = {0};
    double cells = 0.0;
    double unmatched = 0.0;
    size_t column = 0;
    for (const char *own = strchr(csv, '\n'), *known = strchr(reference, '\n'); own || known;
         own = next_cell(own), known = next_cell(known)) {
        cells += known != NULL;
        unmatched += !own || !known;
        if (own && known) {
            column = *known == '\n' ? 0 : column + (column + 1 < MOST_COLUMNS);
            const double value = strtod(known + 1, NULL);
            sizes[column] = fmax(sizes[column], fabs(value));
            gaps[column] = fmax(gaps[column], fabs(strtod(own + 1, NULL) - value));
        }
    }
    double gap = unmatched / fmax(cells, 1.0);
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        gap = fmax(gap, gaps[i] / fmax(sizes[i], SMALLEST_SCALE));
    }
    return gap;
}
