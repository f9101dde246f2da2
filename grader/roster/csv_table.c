#include "roster/csv_table.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SIZE_LIMIT = 64 << 20,
    MOST_COLUMNS = 16384,
    LEADING_ROWS = 100, /* the header is among these, and they decide the delimiter */
};

typedef struct {
    CsvTable *table;
    CsvRow row;
    size_t at; /* the byte that libcsv is reading */
    size_t cell_start;
    size_t line;
} Reader;

/* Blanks, the no-break space, the zero-width space and a stray byte-order mark. */
static const char *const PADDING[] = {" ", "\t", "\n", "\u00a0", "\u200b", "\ufeff"};

static char *copy_unpadded(const char *bytes, size_t length)
{
    for (size_t before = length + 1; length < before;) {
        before = length;
        for (size_t i = 0; i < COUNT_OF(PADDING); i++) {
            const size_t size = strlen(PADDING[i]);
            if (size <= length && memcmp(bytes, PADDING[i], size) == 0) {
                bytes += size;
                length -= size;
            }
            if (size <= length && memcmp(bytes + length - size, PADDING[i], size) == 0) {
                length -= size;
            }
        }
    }
    return copy_bytes(bytes, length);
}

static void row_free(CsvRow *row)
{
    for (size_t i = 0; i < row->count; i++) {
        free(row->cells[i].text);
    }
    free(row->cells);
}

static void rows_free(CsvTable *table)
{
    for (size_t i = 0; i < table->count; i++) {
        row_free(&table->rows[i]);
    }
    free(table->rows);
    table->rows = NULL;
    table->count = 0;
}

static void end_cell(void *bytes, size_t length, void *context)
{
    Reader *reader = context;
    CsvRow *row = &reader->row;
    row->cells = grow_by_one(row->cells, row->count, sizeof(CsvCell));
    row->cells[row->count++] =
        (CsvCell){copy_unpadded(bytes ? bytes : "", length), reader->cell_start, reader->at};
    reader->cell_start = reader->at + 1;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    Reader *reader = context;
    CsvTable *table = reader->table;
    bool filled = false;
    for (size_t i = 0; i < reader->row.count; i++) {
        filled = filled || *reader->row.cells[i].text;
    }
    if (filled) {
        table->rows = grow_by_one(table->rows, table->count, sizeof(CsvRow));
        table->rows[table->count++] = reader->row;
    } else {
        row_free(&reader->row);
    }
    reader->row = (CsvRow){.line = reader->line + 1};
    reader->cell_start = reader->at + 1;
}

/* Reads rows until it has more than `most`. libcsv is given one byte at a time, so that the
 * position of each cell is known. */
static bool read_rows(CsvTable *table, size_t most, Error *error)
{
    const char *text = text_string(&table->text);
    Reader reader = {.table = table, .row.line = 1, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table->delimiter);
    bool ok = false;
    for (; text[reader.at] && table->count <= most; reader.at++) {
        if (csv_parse(&parser, text + reader.at, 1, end_cell, end_row, &reader) != 1 ||
            reader.row.count >= MOST_COLUMNS) {
            error_format(error, "line %zu has more than %d columns", reader.line, MOST_COLUMNS);
            goto done;
        }
        reader.line += text[reader.at] == '\n';
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, end_cell, end_row, &reader) != 0) {
        error_format(error, "line %zu opens a quote (\") that is never closed", reader.row.line);
        goto done;
    }
    ok = true;
done:
    csv_free(&parser);
    row_free(&reader.row);
    return ok;
}

static size_t longest_run_of_split_rows(CsvTable *table)
{
    Error ignored;
    read_rows(table, LEADING_ROWS, &ignored);
    size_t longest = 0;
    for (size_t i = 0, run = 0; i < table->count; i++) {
        run = table->rows[i].count > 1 ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    rows_free(table);
    return longest;
}

/* The true delimiter splits the header and every row below it. The commas in "Doe, Jane" and "7,5"
 * do not split the header. The comma is also tried last, so it loses a tie. */
static char find_delimiter(CsvTable *table)
{
    char best = ',';
    size_t best_run = 0;
    for (const char *candidate = "\t;,"; *candidate; candidate++) {
        table->delimiter = *candidate;
        const size_t run = longest_run_of_split_rows(table);
        if (run > best_run) {
            best = *candidate;
            best_run = run;
        }
    }
    return best;
}

/* Whether the file is a workbook: zipped (xlsx, ods, numbers), binary (xls), XML or HTML. */
static bool is_workbook(const Text *saved, const Text *decoded)
{
    const char *text = text_string(decoded);
    return starts_with(text_string(saved), "PK\3\4") ||
           starts_with(text_string(saved), "\xd0\xcf\x11\xe0") || starts_with(text, "<?xml") ||
           strncasecmp(text, "<html", strlen("<html")) == 0 ||
           strncasecmp(text, "<!doctype", strlen("<!doctype")) == 0;
}

bool csv_table_parse(const char *path, const Text *saved, CsvTable *table, Error *error)
{
    *table = (CsvTable){0};
    if (saved->length > SIZE_LIMIT) {
        return FAILURE(error, "%s is larger than the limit of 64 MiB", path);
    }
    decode_text(text_string(saved), saved->length, &table->text);
    if (is_workbook(saved, &table->text)) {
        return FAILURE(error, "%s is a workbook; open it and save the sheet as CSV", path);
    }
    if (strlen(text_string(&table->text)) != table->text.length) {
        return FAILURE(error, "%s is not text; export the table as CSV, in UTF-8", path);
    }
    table->delimiter = find_delimiter(table);
    if (!read_rows(table, MOST_CSV_ROWS + LEADING_ROWS, error)) {
        return FAILURE(error, "%s: %s", path, error->message);
    }
    if (table->count > MOST_CSV_ROWS + LEADING_ROWS) {
        return FAILURE(error, "%s has more than the limit of 100,000 rows", path);
    }
    return true;
}

bool csv_table_read(const char *path, CsvTable *table, Error *error)
{
    *table = (CsvTable){0};
    Text saved = {0};
    const bool ok =
        file_read(path, SIZE_LIMIT, &saved, error) && csv_table_parse(path, &saved, table, error);
    text_free(&saved);
    return ok;
}

const char *csv_cell(const CsvRow *row, size_t column)
{
    return column < row->count ? row->cells[column].text : "";
}

static const char *next_letter(const char *text)
{
    while (*text &&
           (starts_with(text, "\u00a0") || (isascii(*text) && !isalnum((unsigned char)*text)))) {
        text += isascii(*text) ? 1 : 2;
    }
    return text;
}

static bool is_heading(const char *cell, const char *heading)
{
    for (;; cell++, heading++) {
        cell = next_letter(cell);
        heading = next_letter(heading);
        if (!*cell || tolower((unsigned char)*cell) != tolower((unsigned char)*heading)) {
            return !*cell && !*heading;
        }
    }
}

size_t csv_column(const CsvRow *row, const char *headings)
{
    StringList names = {0};
    list_split(&names, headings, "|");
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < names.count; i++) {
        for (size_t column = 0; found == NO_COLUMN && column < row->count; column++) {
            found = is_heading(row->cells[column].text, names.items[i]) ? column : NO_COLUMN;
        }
    }
    list_free(&names);
    return found;
}

const CsvRow *csv_header(const CsvTable *table, const char *headings)
{
    for (size_t i = 0; i < table->count && i < LEADING_ROWS; i++) {
        if (csv_column(&table->rows[i], headings) != NO_COLUMN) {
            return &table->rows[i];
        }
    }
    return NULL;
}

void csv_table_free(CsvTable *table)
{
    rows_free(table);
    text_free(&table->text);
}
