/* The sheet of grades that a platform exported. One column is filled in; every other byte stays. */
#ifndef SIMLAB_CLASS_GRADEBOOK_H
#define SIMLAB_CLASS_GRADEBOOK_H

#include "base/encoding.h"
#include "class/members.h"
#include "roster/csv_table.h"

/* What a download may call a student. */
typedef enum {
    ALIAS_SIS,
    ALIAS_LOGIN,
    ALIAS_EMAIL,
    ALIAS_ID, /* the platform's own */
    ALIAS_COUNT,
} Alias;

typedef struct GradebookRow {
    char *aliases[ALIAS_COUNT]; /* may be empty */
    char *name;
    char *blind_name; /* what stands for the name under blind marking */
    char *group;
    char *grade; /* as it was exported */
    bool late;
    bool draft;
    const CsvRow *cells;
    size_t start; /* of the grade's cell, in the saved bytes */
    size_t end;
    size_t absent_cells; /* if the row ends before that cell */
    Member *member;      /* optional */
} GradebookRow;

/* gradebook_free releases it, also after a failure. */
typedef struct {
    Text saved;
    CsvTable table;
    Layout layout;
    Text column; /* its heading */
    Text title;  /* the assignment's */
    size_t grade_column;
    bool guessed; /* among several assignments */
    double maximum;
    const char *excused; /* optional: the cell that excuses a student */
    bool tells_late;
    Text import_start; /* the lines of import.csv that come before the students */
    bool *imported;    /* for each column, whether import.csv has it */
    bool *names;       /* for each column, whether it holds a student's name */
    size_t column_count;
    char delimiter;
    char decimal_mark;
    Encoding encoding;
    GradebookRow *rows; /* of students */
    size_t count;
} Gradebook;

/* `column` may be NULL. `path` is for messages, and gradebook_parse does not open it. */
bool gradebook_read(const char *path, const char *column, const char *lab, Gradebook *book,
                    Error *error);
bool gradebook_parse(const char *path, const Text *saved, const char *column, const char *lab,
                     Gradebook *book, Error *error);
void gradebook_free(Gradebook *book);

/* Adds a member for each student. */
void gradebook_list(Gradebook *book, Members *members);

/* Adds the sheet to `out` with each member's score, and returns how many it filled in. A grade
 * that is replaced by another is noted on the member. */
size_t gradebook_fill(const Gradebook *book, Text *out);

/* Adds the least that the platform imports: this assignment, for the students who have a score. */
void gradebook_import(const Gradebook *book, Text *out);
void gradebook_add_import_line(const Gradebook *book, const CsvRow *row, const char *grade,
                               Text *out);

bool row_is_excused(const GradebookRow *row);

/* A number of 0 or more with a decimal point or comma; NaN for anything else. 1,000 may be one or a
 * thousand, so it is NaN too, unless `three_decimals` says that it is one. */
double decimal_read(const char *text, bool three_decimals);

#endif
