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
    char *text; /* less its quotes and padding */
    /* Where it stands in the table's text, quotes and padding included, so that one cell can be
     * replaced and all else kept. */
    size_t start;
    size_t end;
} CsvCell;

typedef struct {
    CsvCell *cells;
    size_t count;
    size_t line; /* on which it starts, from 1 */
} CsvRow;

/* csv_table_free releases it, also after a failure. */
typedef struct {
    Text text;      /* the whole file as UTF-8 with LF line ends */
    char delimiter; /* comma, semicolon or tab */
    CsvRow *rows;   /* title rows included; empty rows left out */
    size_t count;
} CsvTable;

/* A workbook, an unclosed quote and a file past the limits are refused. */
bool csv_table_read(const char *path, CsvTable *table, Error *error);

/* `saved` holds the file's bytes. `path` is for messages, and is not opened. */
bool csv_table_parse(const char *path, const Text *saved, CsvTable *table, Error *error);

/* Empty if the row is shorter, or for NO_COLUMN. */
const char *csv_cell(const CsvRow *row, size_t column);

/* `headings` are alternatives, best first: "id|user id". Letter case, spaces and punctuation do
 * not count. NO_COLUMN if the row has none of them. */
size_t csv_column(const CsvRow *row, const char *headings);

/* The first row with one of the headings, so past any title rows. NULL if there is none. */
const CsvRow *csv_header(const CsvTable *table, const char *headings);

void csv_table_free(CsvTable *table);

#endif
