#include "roster/roster.h"

#include "base/escape.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_TITLE_ROWS = 20,
};

#define DIGITS "0123456789"
#define EMAIL_HEADINGS "email|email address|mail|student email"
#define NAME_HEADINGS "name|full name|student name|student|students|names|vollständiger name"
#define FIRST_NAME_HEADINGS "first name|given name|forename|first"
#define LAST_NAME_HEADINGS "last name|surname|family name|last"

/* The first three are the ids that Canvas, Moodle and Blackboard use in a download. */
static const char ID_HEADINGS[] =
    "id|identifier|username|student id|user id|id number|student number|student no|sid|uid|uin|"
    "net id|org defined id|sis user id|sis login id|login|login id|matriculation number|"
    "matrikelnummer|roll number|roll no|ids|student ids|" EMAIL_HEADINGS;

typedef struct {
    const CsvRow *header; /* NULL for a bare list */
    const CsvRow *first;
    const CsvRow *end;
    size_t id;
    size_t group;
    size_t name;
    size_t first_name;
    size_t last_name;
    size_t email;
    bool canvas;
} Layout;

typedef struct {
    const char *id;
    size_t line;
} Mention;

static size_t filled_cells(const CsvRow *row)
{
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++) {
        count += *row->cells[i].text != '\0';
    }
    return count;
}

static size_t first_filled(const CsvRow *row)
{
    size_t column = 0;
    while (column + 1 < row->count && !*row->cells[column].text) {
        column++;
    }
    return column;
}

static bool is_one_word(const CsvRow *row)
{
    const char *cell = csv_cell(row, first_filled(row));
    return filled_cells(row) == 1 && !strchr(cell, ' ') && strncasecmp(cell, "sep=", 4) != 0;
}

/* Whether the row continues a bare list of ids. An id such as "sid" is then not a heading. */
static bool continues_list(const CsvTable *table, const CsvRow *row)
{
    return row > table->rows && is_one_word(row - 1) && is_one_word(row) &&
           csv_column(row, "id|student id|username") == NO_COLUMN;
}

/* Returns the widest row that has an id heading. A title such as "Email, office@example.edu" may
 * have one too, but is narrower. */
static const CsvRow *find_header(const CsvTable *table, const char *headings)
{
    const CsvRow *best = NULL;
    for (size_t i = 0; i < table->count && i <= MOST_TITLE_ROWS; i++) {
        const CsvRow *row = &table->rows[i];
        if (csv_column(row, headings) != NO_COLUMN && !continues_list(table, row) &&
            (!best || filled_cells(row) > filled_cells(best))) {
            best = row;
        }
    }
    return best;
}

static bool is_used(const Layout *layout, size_t column)
{
    const CsvRow *row = layout->first;
    while (row < layout->end && !*csv_cell(row, column)) {
        row++;
    }
    return row < layout->end;
}

/* Skips an id column that is empty, as Moodle's "ID number" often is. */
static size_t find_id_column(const Layout *layout, const char *headings)
{
    StringList names = {0};
    list_split(&names, headings, "|");
    size_t column = NO_COLUMN;
    for (size_t i = 0; column == NO_COLUMN && i < names.count; i++) {
        column = csv_column(layout->header, names.items[i]);
        column = is_used(layout, column) ? column : NO_COLUMN;
    }
    list_free(&names);
    return column == NO_COLUMN ? csv_column(layout->header, headings) : column;
}

static bool refuse_column(const CsvRow *row, const char *wanted, const char *remedy, Error *error)
{
    Text seen = {0};
    for (size_t i = 0; i < row->count && seen.length < 400; i++) {
        text_format(&seen, "%s'%.60s'", i ? ", " : "", row->cells[i].text);
    }
    error_format(error, "no column is headed '%s'; line %zu has %s. %s", wanted, row->line,
                 text_string(&seen), remedy);
    text_free(&seen);
    return false;
}

/* Treats the table as a bare list of ids, and returns false if it is not one. If the ids are single
 * words, a few other lines at the top are taken to be a title. */
static bool lay_out_list(Layout *layout)
{
    const CsvRow *words = layout->end;
    while (words > layout->first && is_one_word(words - 1)) {
        words--;
    }
    const ptrdiff_t titles = words - layout->first;
    bool titled = titles <= MOST_TITLE_ROWS && titles <= layout->end - words;
    for (const CsvRow *row = layout->first; titled && row < words; row++) {
        titled = !is_one_word(row);
    }
    layout->first = titled ? words : layout->first;
    layout->id = first_filled(layout->first);
    for (const CsvRow *row = layout->first; row < layout->end; row++) {
        if (filled_cells(row) != 1) {
            return false;
        }
    }
    layout->first += csv_column(layout->first, NAME_HEADINGS) != NO_COLUMN;
    return true;
}

static const CsvRow *widest_row(const CsvTable *table)
{
    const CsvRow *widest = table->rows;
    for (size_t i = 0; i < table->count && i <= MOST_TITLE_ROWS; i++) {
        widest = filled_cells(&table->rows[i]) > filled_cells(widest) ? &table->rows[i] : widest;
    }
    return widest;
}

static bool lay_out(const CsvTable *table, const RosterColumns *columns, Layout *layout,
                    Error *error)
{
    const char *headings = columns->id ? columns->id : ID_HEADINGS;
    const CsvRow *header = find_header(table, headings);
    *layout = (Layout){.header = header, .first = header ? header + 1 : table->rows};
    layout->end = table->rows + table->count;
    const CsvRow none = {0};
    const CsvRow *names = header ? header : &none;
    layout->group = csv_column(names, columns->group ? columns->group : "");
    layout->name = csv_column(names, NAME_HEADINGS);
    layout->first_name = csv_column(names, FIRST_NAME_HEADINGS);
    layout->last_name = csv_column(names, LAST_NAME_HEADINGS);
    layout->email = csv_column(names, EMAIL_HEADINGS);
    layout->canvas = csv_column(names, "sis login id|sis user id") != NO_COLUMN;
    if (header) {
        layout->id = find_id_column(layout, headings);
    } else if (columns->id || !lay_out_list(layout)) {
        return refuse_column(widest_row(table), columns->id ? columns->id : "id",
                             "Name the column of ids with ID=, or give it the heading id.", error);
    }
    if (columns->group && layout->group == NO_COLUMN) {
        return refuse_column(header ? header : table->rows, columns->group,
                             "BY= takes one of the headings.", error);
    }
    return true;
}

/* The caller frees it. */
static char *one_line(const char *cell)
{
    Text line = {0};
    text_add(&line, "");
    escape_line(&line, cell);
    return line.data;
}

/* The caller frees it. */
static char *name_in(const Layout *layout, const CsvRow *row)
{
    const char *first = csv_cell(row, layout->first_name);
    const char *last = csv_cell(row, layout->last_name);
    const char *whole = csv_cell(row, layout->name);
    const bool has_both = *first && *last;
    char *joined = string_format("%s%s%s", first, has_both ? " " : "", last);
    char *name = one_line(has_both || !*whole ? joined : whole);
    free(joined);
    return name;
}

/* Whether the row is not a student. It may be one of Canvas's extra rows or its test student, a
 * repeated header, a closing total, a comment, or a Markdown code fence. */
static bool is_nobody(const Layout *layout, const CsvRow *row)
{
    const char *id = csv_cell(row, layout->id);
    const char *start = csv_cell(row, 0);
    if (starts_with(start, "```") || starts_with(start, "# ") ||
        (row + 1 == layout->end && strcasecmp(start, "total") == 0)) {
        return true;
    }
    if (!*id) {
        return csv_column(row, "points possible|manual posting|muted") != NO_COLUMN;
    }
    char *name = name_in(layout, row);
    const bool for_tests = layout->canvas && is_test_student(name);
    free(name);
    return for_tests || (layout->header && strcmp(id, csv_cell(layout->header, layout->id)) == 0);
}

/* Whether a spreadsheet has turned a long number into the form 1.23457E+11. */
static bool is_rounded_number(const char *id)
{
    const size_t mantissa = strspn(id, DIGITS ".,");
    const char *rest = id + mantissa;
    return mantissa > 0 && strncasecmp(rest, "e+", 2) == 0 && rest[2] &&
           !rest[2 + strspn(rest + 2, DIGITS)];
}

static bool is_one_line(const char *cell)
{
    char *line = one_line(cell);
    const bool same = strcmp(line, cell) == 0;
    free(line);
    return same;
}

static bool check_id(const char *id, size_t line, const Layout *layout, Error *error)
{
    if (!*id) {
        return FAILURE(error, "line %zu has no id%s", line,
                       layout->header ? "; fill it in, remove the row, or name another column with "
                                        "ID="
                                      : "");
    }
    if (strlen(id) > LONGEST_ID) {
        return FAILURE(error, "the id on line %zu is longer than the limit of %d bytes", line,
                       LONGEST_ID);
    }
    if (!is_one_line(id) || *id == ' ' || ends_with(id, " ")) {
        return FAILURE(error, "the id on line %zu holds an invisible character; retype it", line);
    }
    if (is_rounded_number(id)) {
        return FAILURE(error,
                       "a spreadsheet has rounded the id on line %zu to %s; use the file as it "
                       "was exported, or format the column as text",
                       line, id);
    }
    return true;
}

/* The student is added even if the row is then refused, so that roster_free frees them. */
static bool add_student(const Layout *layout, const CsvRow *row, Roster *roster, Error *error)
{
    const Student student = {
        .id = id_from_cell(participant_number(csv_cell(row, layout->id))),
        .name = name_in(layout, row),
        .email = one_line(csv_cell(row, layout->email)),
        .group = one_line(csv_cell(row, layout->group)),
    };
    roster->students = grow_by_one(roster->students, roster->count, sizeof(Student));
    roster->students[roster->count++] = student;
    if (!check_id(student.id, row->line, layout, error)) {
        return false;
    }
    if (layout->header && filled_cells(layout->header) > 1 && filled_cells(row) == 1 &&
        strchr(student.id, ' ')) {
        return FAILURE(error, "line %zu looks like a note and not a student; remove it", row->line);
    }
    if (layout->group != NO_COLUMN && !*student.group) {
        return FAILURE(error, "line %zu has nothing under '%s'; fill it in", row->line,
                       csv_cell(layout->header, layout->group));
    }
    if (roster->count > MOST_CSV_ROWS) {
        return FAILURE(error, "it has more than the limit of 100,000 rows");
    }
    return true;
}

static int by_id_then_line(const void *a, const void *b)
{
    const Mention *one = a;
    const Mention *other = b;
    const int order = id_compare(one->id, other->id);
    return order ? order : (one->line > other->line) - (one->line < other->line);
}

static bool check_distinct(Mention *mentions, size_t count, Error *error)
{
    qsort(mentions, count, sizeof(Mention), by_id_then_line);
    for (const Mention *later = mentions + 1; later < mentions + count; later++) {
        const Mention *earlier = later - 1;
        if (id_compare(earlier->id, later->id) == 0) {
            return FAILURE(error,
                           "line %zu has a duplicate id: %s is on line %zu too%s; remove or "
                           "correct one of them",
                           later->line, later->id, earlier->line,
                           strcmp(earlier->id, later->id) != 0
                               ? " (letter case and leading zeros do not count)"
                               : "");
        }
    }
    return true;
}

static bool read_students(const CsvTable *table, const RosterColumns *columns, Roster *roster,
                          Error *error)
{
    Layout layout = {0};
    if (table->count == 0) {
        return FAILURE(error, "it is empty");
    }
    if (!lay_out(table, columns, &layout, error)) {
        return false;
    }
    escape_line(&roster->id_heading, layout.header ? csv_cell(layout.header, layout.id) : "");
    Mention *mentions = allocate(table->count, sizeof(Mention));
    bool ok = false;
    for (const CsvRow *row = layout.first; row < layout.end; row++) {
        if (is_nobody(&layout, row)) {
            continue;
        }
        if (!add_student(&layout, row, roster, error)) {
            goto done;
        }
        mentions[roster->count - 1] = (Mention){roster->students[roster->count - 1].id, row->line};
    }
    if (roster->count == 0) {
        error_format(error, "it lists no student");
        goto done;
    }
    roster->first_line = mentions[0].line;
    ok = check_distinct(mentions, roster->count, error);
done:
    free(mentions);
    return ok;
}

bool roster_from_table(const char *path, const CsvTable *table, const RosterColumns *columns,
                       Roster *roster, Error *error)
{
    *roster = (Roster){0};
    if (!read_students(table, columns, roster, error)) {
        return FAILURE(error, "%s: %s", path, error->message);
    }
    return true;
}

void roster_free(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        student_free(&roster->students[i]);
    }
    free(roster->students);
    text_free(&roster->id_heading);
    *roster = (Roster){0};
}
