/* Where things are in a platform's gradebook. The platform's file in layouts/ fills this in. */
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
    /* The caller sets these. */
    const CsvTable *table;
    const CsvRow *end;
    const char *wanted; /* COLUMN, or NULL */

    /* The platform's find_columns sets these. A column that it does not set is NO_COLUMN. */
    const CsvRow *header;
    const CsvRow *points; /* optional: a row of maxima, which an import needs too */
    size_t id, sis, login, email, name, first_name, last_name, group, status;
    Assignment *assignments;
    size_t assignment_count;
    const char *problem;    /* optional: why the sheet cannot be used */
    bool three_decimals;    /* "100.000" means a hundred, and never a hundred thousand */
    const char *excused;    /* optional: the cell that excuses a student */
    const char *late_words; /* optional: phrases, separated by bars, that mark a status as late */
    const char *draft_words;

    /* Optional: tidies a row that has been read. Returns false if the row is not a student's. */
    bool (*finish_row)(GradebookRow *row);
    /* Optional: whether import.csv needs this column. Without it, all columns are kept. */
    bool (*is_imported)(const struct Sheet *sheet, size_t column);
    const char *heading_end; /* optional: import.csv cuts the grade's heading off at this text */
} Sheet;

/* Adds an assignment whose title is the column's heading up to `title_end`. Its maximum and number
 * are empty, for the caller to set. */
Assignment *sheet_add_assignment(Sheet *sheet, size_t column, const char *title_end);

#endif
