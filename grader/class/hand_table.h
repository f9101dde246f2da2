/* Reads the tables that staff type by hand: overrides.csv, marks.csv and the table of teams. */
#ifndef SIMLAB_CLASS_HAND_TABLE_H
#define SIMLAB_CLASS_HAND_TABLE_H

#include "class/members.h"
#include "roster/csv_table.h"

/* A kind of table. Every kind has a column id. */
typedef struct {
    const char *first_line; /* the usual headings, for the message about a table that lacks them */
    const char *needed;     /* optional: the headings of one more column that it must have */
    bool may_be_empty;
    bool (*read_row)(Members *members, const CsvRow *header, const CsvRow *row, Error *error);
} HandTable;

/* Calls read_row for each row below the header. If that fails, the error names the line. */
bool hand_table_read(const char *path, const HandTable *kind, Members *members, Error *error);

/* Returns the member whose id is in the cell. If there is not exactly one, it returns NULL, and
 * adds a note that names `table`. No note is added if `table` is NULL. */
Member *member_of_row(Members *members, const char *table, const CsvRow *row, const char *cell);

/* Refuses a row in which a decimal comma, as in 87,5, seems to have pushed digits into `column`. */
bool check_unsplit(const CsvRow *header, const CsvRow *row, size_t column, Error *error);

/* Adds the column's text to `out`. Cells after the last heading are added too, because they come
 * from commas in that text that were not quoted. */
void add_whole_cell(const CsvRow *header, const CsvRow *row, size_t column, Text *out);

#endif
