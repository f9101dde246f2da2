/* Evenly spaced rows of a run, few enough to draw, and the way they go into a page. */
#ifndef SIMLAB_STUDENT_PLOT_SAMPLE_H
#define SIMLAB_STUDENT_PLOT_SAMPLE_H

#include "student/rows.h"

/* Set `most_numbers`, and leave the rest zero. sample_free releases it. */
typedef struct {
    size_t most_numbers;
    double *values; /* `count` rows, and after them the latest row */
    size_t width;
    size_t count;
    size_t stride; /* one row in this many is kept */
    size_t seen;
} Sample;

void sample_add(Sample *sample, const Rows *rows);

/* Adds a hidden element that readTable in charts.js reads. `label` names it on the page. */
void sample_markup(const Sample *sample, const StringList *names, const char *label, Text *out);

void sample_free(Sample *sample);

#endif
