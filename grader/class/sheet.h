/* Where things are in a platform's sheet of grades. Its file in layouts/ fills this in. */
#ifndef SIMLAB_CLASS_SHEET_H
#define SIMLAB_CLASS_SHEET_H

#include "class/gradebook.h"

/* A column in which grades can be filled in. */
typedef struct {
    size_t column;
    char *title;
    char *number; /* the platform's id for it; may be empty */
    char *maximum;
} Assignment;

typedef struct Sheet {
    /* These are given. */
    const CsvTable *table;
    const CsvRow *end;
    const char *wanted; /* COLUMN, or NULL */

    /* The platform sets these. A column is NO_COLUMN until then. */
    const CsvRow *header;
    const CsvRow *points; /* optional: a row of maxima, which an import needs too */
    size_t id, sis, login, email, name, first_name, last_name, group, status;
    Assignment *assignments;
    size_t assignment_count;
    const char *problem;    /* optional: why the sheet cannot be used */
    bool three_decimals;    /* 100.000 is a hundred, and cannot be a hundred thousand */
    const char *excused;    /* optional: the cell that excuses a student */
    const char *late_words; /* optional: what a status holds if it is late, separated by bars */
    const char *draft_words;

    /* Optional. Tidies a row that has been read; false if it is no student's. */
    bool (*finish_row)(GradebookRow *row);
    /* Whether an import needs this column beside the grade's. NULL keeps them all. */
    bool (*is_imported)(const struct Sheet *sheet, size_t column);
    const char *heading_end; /* optional: an import cuts the grade's heading off before this */
} Sheet;

/* The title ends at `title_end`. The caller sets the maximum and the number, which are empty. */
Assignment *sheet_add_assignment(Sheet *sheet, size_t column, const char *title_end);

#endif
