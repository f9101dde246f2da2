/* What overrides.csv and marks.csv have in common: staff type them, a line for a student. */
#ifndef SIMLAB_CLASS_HAND_TABLE_H
#define SIMLAB_CLASS_HAND_TABLE_H

#include "class/members.h"
#include "roster/csv_table.h"

/* The one member whose id is in the cell, or NULL. In that case a note names the table, unless
 * `table` is NULL. */
Member *member_of_row(Members *members, const char *table, const CsvRow *row, const char *cell);

/* Refuses a row in which a number such as 87,5 seems to have spilt into the column of text. */
bool check_unsplit(const CsvRow *header, const CsvRow *row, size_t column, Error *error);

/* Adds the column's text, with any cells past the last heading: its commas were not quoted. */
void add_whole_cell(const CsvRow *header, const CsvRow *row, size_t column, Text *out);

#endif
