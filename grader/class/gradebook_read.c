/* Reads the sheet. gradebook_write.c writes it. */
#include "class/gradebook.h"

#include "base/memory.h"
#include "roster/csv_table.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SIZE_LIMIT = 64 << 20,
};

static const char DIGITS[] = "0123456789";

typedef struct {
    const CsvTable *table;
    const CsvRow *header;
    const CsvRow *end;
    size_t id;
    size_t grade;
    const char *maximum;
} Columns;

/* Walks the decoded text and the saved bytes together, by their delimiters and line ends. */
typedef struct {
    size_t decoded;
    size_t saved; /* just past the same break */
} Cursor;

double decimal_read(const char *text)
{
    const size_t length = strlen(text);
    size_t mark = length;
    while (mark > 0 && isdigit((unsigned char)text[mark - 1])) {
        mark--;
    }
    if (!strpbrk(text, DIGITS) || text[strspn(text, "0123456789.,")] || length > 32) {
        return NAN;
    }
    const char *first = strpbrk(text, ".,");
    if (first && (first == text + mark - 1 ? length - mark == 3 && text[0] != '0'
                                           : strchr(text, text[mark - 1]) != text + mark - 1)) {
        return NAN;
    }
    Text plain = {0};
    for (size_t i = 0; i < length; i++) {
        text_append(&plain, i + 1 == mark ? "." : text + i,
                    i + 1 == mark || isdigit((unsigned char)text[i]));
    }
    const double value = strtod(text_string(&plain), NULL);
    text_free(&plain);
    return value;
}

/* Canvas heads an assignment "Title (123)". NULL for any other column. */
static const char *assignment_number(const char *heading)
{
    const char *bracket = strrchr(heading, '(');
    const size_t digits = bracket ? strspn(bracket + 1, DIGITS) : 0;
    return digits > 0 && strcmp(bracket + 1 + digits, ")") == 0 ? bracket + 1 : NULL;
}

/* The caller frees it. */
static char *letters_of(const char *text, size_t length)
{
    char *letters = copy_bytes(text, length);
    char *end = letters;
    for (const char *at = letters; *at; at++) {
        if (!isascii(*at) || isalnum((unsigned char)*at)) {
            *end++ = (char)tolower((unsigned char)*at);
        }
    }
    *end = '\0';
    return letters;
}

static bool is_wanted(const char *heading, const char *column, const char *lab)
{
    const char *number = assignment_number(heading);
    const char *name = column ? column : lab;
    char *title = letters_of(heading, (size_t)(number - heading));
    char *letters = letters_of(name, strlen(name));
    const bool titled = column ? strcmp(title, letters) == 0 : strstr(title, letters) != NULL;
    free(letters);
    free(title);
    if (titled || !column) {
        return titled;
    }
    const bool numbered = starts_with(number, column) && strcmp(number + strlen(column), ")") == 0;
    return numbered || strcasecmp(heading, column) == 0;
}

static bool choose_assignment(Columns *columns, const char *column, const char *lab, Error *error)
{
    Text known = {0};
    size_t assignments = 0;
    size_t wanted = 0;
    for (size_t i = 0; i < columns->header->count; i++) {
        const char *heading = csv_cell(columns->header, i);
        if (assignment_number(heading)) {
            const bool fits = is_wanted(heading, column, lab);
            columns->grade = fits || !assignments ? i : columns->grade;
            wanted += fits;
            assignments++;
            text_format(&known, "\n  %s", heading);
        }
    }
    const bool ok = wanted == 1 || (!column && assignments == 1);
    if (assignments == 0) {
        error_format(error, "it has no assignment; make one in Canvas, and export again");
    } else if (!ok) {
        error_format(error, "name the assignment with COLUMN=, as one of:%s", known.data);
    }
    text_free(&known);
    return ok;
}

static bool find_canvas_columns(Columns *columns, const char *column, const char *lab, Error *error)
{
    columns->id = csv_column(columns->header, "ID");
    if (!choose_assignment(columns, column, lab, error)) {
        return false;
    }
    /* Whatever its language, Points Possible is the last row above the students. */
    const CsvRow *points = columns->header;
    while (points + 1 < columns->end && !*csv_cell(points + 1, columns->id)) {
        points++;
    }
    columns->maximum = csv_cell(points, columns->grade);
    if (points == columns->header) {
        return FAILURE(error, "it lacks the row Points Possible; export it again");
    }
    return true;
}

/* In any language, the identifier comes first, and the maximum follows the grade. */
static bool find_moodle_columns(Columns *columns, const char *column, Error *error)
{
    const size_t id = csv_column(columns->header, "Identifier");
    columns->id = id == NO_COLUMN ? 0 : id;
    columns->grade = csv_column(columns->header, column ? column : "Grade");
    if (columns->grade == NO_COLUMN) {
        return FAILURE(error, "it has no column %s; name the grade's heading with COLUMN=",
                       column ? column : "Grade");
    }
    size_t maximum = csv_column(columns->header, "Maximum Grade");
    maximum = maximum == NO_COLUMN ? columns->grade + 1 : maximum;
    for (const CsvRow *row = columns->header + 1; row < columns->end && !*columns->maximum; row++) {
        columns->maximum = csv_cell(row, maximum);
    }
    return true;
}

static bool find_columns(Columns *columns, const char *column, const char *lab, Gradebook *book,
                         Error *error)
{
    columns->header = csv_header(columns->table, "Student|SIS Login ID");
    if (columns->header && csv_column(columns->header, "ID") != NO_COLUMN) {
        book->layout = LAYOUT_CANVAS;
        return find_canvas_columns(columns, column, lab, error);
    }
    book->layout = LAYOUT_MOODLE;
    columns->header = csv_header(columns->table, "Identifier");
    if (!columns->header && column) {
        columns->header = csv_header(columns->table, column);
    }
    if (!columns->header) {
        return FAILURE(error,
                       "it is neither Canvas's gradebook nor Moodle's grading worksheet; for a "
                       "worksheet that is not in English, name the grade's heading with COLUMN=");
    }
    return find_moodle_columns(columns, column, error);
}

static char find_decimal_mark(const Columns *columns)
{
    const char *sample = columns->maximum;
    for (const CsvRow *row = columns->header + 1; row < columns->end && !strpbrk(sample, ".,");
         row++) {
        const char *grade = csv_cell(row, columns->grade);
        sample = isnan(decimal_read(grade)) ? sample : grade;
    }
    const char *point = strrchr(sample, '.');
    const char *comma = strrchr(sample, ',');
    const bool uses_comma =
        point || comma ? comma && (!point || comma > point) : columns->table->delimiter == ';';
    return uses_comma ? ',' : '.';
}

static char saved_letter(const Gradebook *book, size_t at)
{
    if (at + book->encoding.width > book->saved.length ||
        (book->encoding.width == 2 && book->saved.data[at + 1 - book->encoding.low_byte])) {
        return '\0';
    }
    return book->saved.data[at + book->encoding.low_byte];
}

static size_t next_break(const Gradebook *book, size_t at)
{
    for (; at < book->saved.length; at += book->encoding.width) {
        const char letter = saved_letter(book, at);
        const bool ends_file =
            letter == DOS_END_OF_FILE && at + book->encoding.width == book->saved.length;
        if (letter == book->delimiter || letter == '\n' || letter == '\r' || ends_file) {
            return at;
        }
    }
    return book->saved.length;
}

/* Moves past the last break before the decoded offset. */
static size_t advance(const Gradebook *book, const CsvTable *table, Cursor *cursor, size_t offset)
{
    for (; cursor->decoded < offset; cursor->decoded++) {
        const char letter = table->text.data[cursor->decoded];
        if (letter == book->delimiter || letter == '\n') {
            const size_t at = next_break(book, cursor->saved);
            const bool pair = saved_letter(book, at) == '\r' &&
                              saved_letter(book, at + book->encoding.width) == '\n';
            const size_t past = at + book->encoding.width * (pair ? 2 : 1);
            cursor->saved = past < book->saved.length ? past : book->saved.length;
        }
    }
    return cursor->saved;
}

static void place_grade(const Columns *columns, const CsvRow *row, const Gradebook *book,
                        Cursor *cursor, GradebookRow *student)
{
    const bool present = columns->grade < row->count;
    const CsvCell *cell = &row->cells[present ? columns->grade : row->count - 1];
    const size_t start = advance(book, columns->table, cursor, cell->start);
    student->end = next_break(book, advance(book, columns->table, cursor, cell->end));
    student->start = present ? start : student->end;
    student->absent_cells = present ? 0 : columns->grade + 1 - row->count;
}

/* Moodle writes "Participant 123" in the course's language. */
static const char *final_number(const char *text)
{
    const char *number = text + strlen(text);
    while (number > text && isdigit((unsigned char)number[-1])) {
        number--;
    }
    return number;
}

/* A column of ids with a gap in it may come back from a data tool as 123.0. The caller frees it. */
static char *whole_number(const char *text)
{
    return copy_bytes(text, strlen(text) - (ends_with(text, ".0") ? 2 : 0));
}

static void read_students(const Columns *columns, Gradebook *book)
{
    const size_t name = csv_column(columns->header, "Student|Full name");
    const size_t sis = csv_column(columns->header, "SIS User ID|ID number");
    const size_t login = csv_column(columns->header, "SIS Login ID|Username");
    const size_t email = csv_column(columns->header, "Email address|Email|SIS Login ID");
    const size_t status = csv_column(columns->header, "Status");
    Cursor cursor = {0};
    for (const CsvRow *row = columns->header + 1; row < columns->end; row++) {
        char *cell = whole_number(csv_cell(row, columns->id));
        const char *id = book->layout == LAYOUT_MOODLE ? final_number(cell) : cell;
        if (!*id) {
            free(cell);
            continue;
        }
        const char *address = csv_cell(row, email);
        GradebookRow student = {
            .aliases = {copy_string(csv_cell(row, sis)), copy_string(csv_cell(row, login)),
                        copy_string(address), copy_bytes(address, strcspn(address, "@")),
                        copy_string(id)},
            .name = copy_string(csv_cell(row, name)),
            .grade = copy_string(csv_cell(row, columns->grade)),
            .late = strstr(csv_cell(row, status), " late") != NULL,
        };
        free(cell);
        place_grade(columns, row, book, &cursor, &student);
        book->rows = grow_by_one(book->rows, book->count, sizeof student);
        book->rows[book->count++] = student;
    }
}

static bool read_table(const CsvTable *table, const char *column, const char *lab, Gradebook *book,
                       Error *error)
{
    if (table->count == 0) {
        return FAILURE(error, "it is empty");
    }
    Columns columns = {.table = table, .end = table->rows + table->count, .maximum = ""};
    if (!find_columns(&columns, column, lab, book, error)) {
        return false;
    }
    text_add(&book->column, csv_cell(columns.header, columns.grade));
    book->maximum = decimal_read(columns.maximum);
    if (!(book->maximum > 0)) {
        return FAILURE(
            error, "the maximum of %s is '%s'; it must be a number above 0, such as 10 or 12.50",
            book->column.data, columns.maximum);
    }
    book->delimiter = table->delimiter;
    book->decimal_mark = find_decimal_mark(&columns);
    book->encoding = encoding_of(book->saved.data, book->saved.length);
    read_students(&columns, book);
    if (book->count == 0) {
        return FAILURE(error, "it lists no student");
    }
    return true;
}

bool gradebook_parse(const char *path, const Text *saved, const char *column, const char *lab,
                     Gradebook *book, Error *error)
{
    *book = (Gradebook){0};
    text_append(&book->saved, text_string(saved), saved->length);
    CsvTable table;
    bool ok = csv_table_parse(path, saved, &table, error);
    if (ok && !read_table(&table, column, lab, book, error)) {
        error_format(error, "%s: %s", path, error->message);
        ok = false;
    }
    csv_table_free(&table);
    return ok;
}

bool gradebook_read(const char *path, const char *column, const char *lab, Gradebook *book,
                    Error *error)
{
    *book = (Gradebook){0};
    Text saved = {0};
    const bool ok = file_read(path, SIZE_LIMIT, &saved, error) &&
                    gradebook_parse(path, &saved, column, lab, book, error);
    text_free(&saved);
    return ok;
}

void gradebook_free(Gradebook *book)
{
    for (size_t i = 0; i < book->count; i++) {
        for (Alias alias = ALIAS_SIS; alias < ALIAS_COUNT; alias++) {
            free(book->rows[i].aliases[alias]);
        }
        free(book->rows[i].name);
        free(book->rows[i].grade);
    }
    free(book->rows);
    text_free(&book->column);
    text_free(&book->saved);
    *book = (Gradebook){0};
}
