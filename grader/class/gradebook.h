/* The gradebook that a platform exported. simlab fills in one column, and changes no other byte. */
#ifndef SIMLAB_CLASS_GRADEBOOK_H
#define SIMLAB_CLASS_GRADEBOOK_H

#include "base/encoding.h"
#include "class/members.h"
#include "roster/csv_table.h"

/* The kinds of id by which a download may name a student. */
typedef enum {
    ALIAS_SIS,
    ALIAS_LOGIN,
    ALIAS_EMAIL,
    ALIAS_ID, /* the platform's own id */
    ALIAS_COUNT,
} Alias;

typedef struct GradebookRow {
    char *aliases[ALIAS_COUNT]; /* may be empty */
    char *name;
    char *blind_name; /* what replaces the name under blind marking */
    char *group;
    char *grade; /* as it was exported */
    bool late;
    bool draft;
    const CsvRow *cells;
    size_t start; /* where the grade's cell starts and ends in the saved bytes */
    size_t end;
    size_t absent_cells; /* how many cells to add, if the row ends before the grade's cell */
    Member *member;      /* optional */
} GradebookRow;

/* gradebook_free releases it, also after a failure. */
typedef struct {
    Text saved;
    CsvTable table;
    Layout layout;
    Text column; /* the heading of the grade's column */
    Text title;  /* the title of the assignment */
    size_t grade_column;
    bool guessed; /* simlab chose among several assignments by the lab's name */
    double maximum;
    const char *excused; /* optional: the cell that excuses a student */
    bool tells_late;
    Text import_start; /* the lines of import.csv that come before the students */
    bool *imported;    /* for each column, whether import.csv has it */
    bool *names;       /* for each column, whether it holds a student's name */
    size_t column_count;
    char decimal_mark;
    Encoding encoding;
    GradebookRow *rows; /* one for each row that is a student's */
    size_t count;
} Gradebook;

/* Reads a gradebook, and finds the assignment that `column` names. If `column` is NULL, the
 * assignment is found by the lab's name. gradebook_parse takes the file's bytes, and uses `path`
 * only in messages. */
bool gradebook_read(const char *path, const char *column, const char *lab, Gradebook *book,
                    Error *error);
bool gradebook_parse(const char *path, const Text *saved, const char *column, const char *lab,
                     Gradebook *book, Error *error);
void gradebook_free(Gradebook *book);

/* Adds a member for each student. */
void gradebook_list(Gradebook *book, Members *members);

/* Adds the whole gradebook to `out` with each member's score, and returns how many scores it filled
 * in. If a score replaces a different grade, the member gets a note. */
size_t gradebook_fill(const Gradebook *book, Text *out);

/* Adds import.csv to `out`. It has only this assignment, and the students who have a score. */
void gradebook_import(const Gradebook *book, Text *out);
void gradebook_add_import_line(const Gradebook *book, const CsvRow *row, const char *grade,
                               Text *out);

bool row_is_excused(const GradebookRow *row);

/* Reads a number of 0 or more that may have a decimal point or a decimal comma. Returns NaN for any
 * other text.
 *
 * "1,000" could mean one or a thousand. It is read as one if `three_decimals` is set, and as NaN
 * otherwise. */
double decimal_read(const char *text, bool three_decimals);

#endif
