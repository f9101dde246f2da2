/* A CSV file as people save it: a roster, a gradebook or a key. */
#ifndef SIMLAB_VARIANTS_ISSUE_SHEET_H
#define SIMLAB_VARIANTS_ISSUE_SHEET_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

enum {
    MOST_SHEET_ROWS = 100000,
};

#define NO_COLUMN SIZE_MAX

typedef struct {
    char *text; /* less its quotes and padding */
    /* Where it stands in the sheet's text, quotes and padding included, so that one cell can be
     * replaced and all else kept. */
    size_t start;
    size_t end;
} SheetCell;

typedef struct {
    SheetCell *cells;
    size_t count;
    size_t line; /* on which it starts, from 1 */
} SheetRow;

/* sheet_free releases it, also after a failure. */
typedef struct {
    Text text;      /* the whole file as UTF-8 with LF line ends */
    char delimiter; /* comma, semicolon or tab */
    bool marked;    /* it was saved with a byte-order mark */
    bool crlf;      /* it was saved with CRLF line ends */
    SheetRow *rows; /* title rows included; empty rows left out */
    size_t count;
} Sheet;

/* A workbook, an unclosed quote and a file past the limits are refused. */
bool sheet_read(const char *path, Sheet *sheet, Error *error);

/* `saved` holds the file's bytes. `path` is for messages, and is not opened. */
bool sheet_parse(const char *path, const Text *saved, Sheet *sheet, Error *error);

/* Empty if the row is shorter, or for NO_COLUMN. */
const char *sheet_cell(const SheetRow *row, size_t column);

/* `headings` are alternatives, best first: "id|user id". Letter case, spaces and punctuation do
 * not count. NO_COLUMN if the row has none of them. */
size_t sheet_column(const SheetRow *row, const char *headings);

/* The first row with one of the headings, so past any title rows. NULL if there is none. */
const SheetRow *sheet_header(const Sheet *sheet, const char *headings);

void sheet_free(Sheet *sheet);

#endif
