/* A CSV file as people save it: a roster, a gradebook or a key. */
#ifndef SIMLAB_ROSTER_CSV_TABLE_H
#define SIMLAB_ROSTER_CSV_TABLE_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

enum {
    MOST_CSV_ROWS = 100000,
};

#define NO_COLUMN SIZE_MAX

typedef struct {
    char *text; /* without its quotes and padding */
    /* The cell's position in the table's text, including quotes and padding. It lets one cell be
     * replaced while the rest is kept. */
    size_t start;
    size_t end;
} CsvCell;

typedef struct {
    CsvCell *cells;
    size_t count;
    size_t line; /* the line on which the row starts, counted from 1 */
} CsvRow;

/* csv_table_free releases it, also after a failure. */
typedef struct {
    Text text;      /* the whole file as UTF-8 with LF line ends */
    char delimiter; /* comma, semicolon or tab */
    CsvRow *rows;   /* title rows included; empty rows left out */
    size_t count;
} CsvTable;

/* Reads a table. It refuses a workbook, an unclosed quote, and a file that exceeds the limits. */
bool csv_table_read(const char *path, CsvTable *table, Error *error);

/* The same, for a file whose bytes are in `saved`. `path` is used only in messages. */
bool csv_table_parse(const char *path, const Text *saved, CsvTable *table, Error *error);

/* Returns the cell's text. It is empty if the row is too short, or if `column` is NO_COLUMN. */
const char *csv_cell(const CsvRow *row, size_t column);

/* Returns the column that has one of the headings, or NO_COLUMN. `headings` lists alternatives, the
 * best first, as in "id|user id". Letter case, spaces and punctuation are ignored. */
size_t csv_column(const CsvRow *row, const char *headings);

/* Returns the first row that has one of the headings, or NULL. This skips any title rows. */
const CsvRow *csv_header(const CsvTable *table, const char *headings);

void csv_table_free(CsvTable *table);

#endif
