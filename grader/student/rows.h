/* Reads the table of numbers that a simulator prints, one row at a time, and keeps only the latest.
 *
 * Commas, tabs or spaces separate the numbers. A line that starts with #, % or // is a comment. The
 * header is the last line before the first row that has a name for every column. */
#ifndef SIMLAB_STUDENT_ROWS_H
#define SIMLAB_STUDENT_ROWS_H

#include "base/error.h"
#include "base/list.h"

enum {
    MOST_COLUMNS = 1000,
    MOST_ROWS_IN_A_RUN = 5000000,
    MOST_MEGABYTES_IN_A_RUN = 500,
};

typedef struct Rows Rows;

/* Set `take` and `context`, and leave the rest zero. rows_free releases it. */
struct Rows {
    /* Optional: is called for each row, which is in `latest`. False ends the reading. */
    bool (*take)(const Rows *rows, void *context, Error *error);
    void *context;

    StringList names; /* one for each column, once there is a row; "column 2" without a header */
    double latest[MOST_COLUMNS];
    int digits[MOST_COLUMNS]; /* the most significant digits that each column has shown */
    size_t count;
    size_t skipped;     /* lines after the first row that are neither rows nor comments */
    Text first_skipped; /* the start of the first such line */
    Text remarks;       /* what the simulator wrote on standard error */

    StringList preamble; /* the last few lines before the first row */
    Text line;           /* the line that has not ended yet */
    size_t bytes;
};

/* Takes the next piece of the output. False if it is no table, or is past a limit. */
bool rows_feed(Rows *rows, const char *bytes, size_t length, Error *error);

/* After the last piece. False also if there was no row. */
bool rows_finish(Rows *rows, Error *error);

void rows_free(Rows *rows);

/* `wanted` is a column's name, or its number from 1. */
bool column_find(const StringList *names, const char *wanted, size_t *column, Error *error);

#endif
