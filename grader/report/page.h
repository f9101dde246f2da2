/* A result with its evidence, as one HTML page that needs no other file. */
#ifndef SIMLAB_REPORT_PAGE_H
#define SIMLAB_REPORT_PAGE_H

#include "judge/result.h"

typedef struct {
    const Kit *kit;
    const char *file;        /* the name to show for the graded file */
    const char *scene;       /* optional: the markup of the moving picture */
    bool plots;              /* with gnuplot; else the tables stand alone */
    bool map;                /* with Graphviz; else it is a table */
    const Text *crash_lines; /* optional: for each check, the source lines of its mishap */
} PageSpec;

/* The result was judged with `explain`. Adds the page to `out`. */
bool report_page(const PageSpec *spec, const Result *result, Text *out, Error *error);

#endif
