/* Reads a gradebook. gradebook_write.c writes it. */
#include "class/sheet.h"

#include "base/memory.h"
#include "class/names.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SIZE_LIMIT = 64 << 20,
};

/* A position in both the decoded text and the saved bytes. Decoding changes the offsets, so the two
 * are matched by counting breaks, which are delimiters and line ends. */
typedef struct {
    size_t decoded;
    size_t saved; /* just past the same break */
} Cursor;

double decimal_read(const char *text, bool three_decimals)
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
    if (first && (first == text + mark - 1 ? length - mark == 3 && text[0] != '0' && !three_decimals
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

Assignment *sheet_add_assignment(Sheet *sheet, size_t column, const char *title_end)
{
    sheet->assignments =
        grow_by_one(sheet->assignments, sheet->assignment_count, sizeof(Assignment));
    Assignment *assignment = &sheet->assignments[sheet->assignment_count++];
    *assignment = (Assignment){column, NULL, copy_string(""), copy_string("")};
    set_between(&assignment->title, csv_cell(sheet->header, column), title_end);
    return assignment;
}

static void sheet_free(Sheet *sheet)
{
    for (size_t i = 0; i < sheet->assignment_count; i++) {
        free(sheet->assignments[i].title);
        free(sheet->assignments[i].number);
        free(sheet->assignments[i].maximum);
    }
    free(sheet->assignments);
}

static bool is_wanted(const Sheet *sheet, const Assignment *assignment, const char *lab)
{
    if (sheet->wanted) {
        return same_name(assignment->title, sheet->wanted, NAME_IN_ORDER) ||
               strcmp(assignment->number, sheet->wanted) == 0 ||
               strcasecmp(csv_cell(sheet->header, assignment->column), sheet->wanted) == 0;
    }
    char *title = name_key(assignment->title, NAME_IN_ORDER);
    char *letters = name_key(lab, NAME_IN_ORDER);
    const bool titled = strstr(title, letters) != NULL;
    free(letters);
    free(title);
    return titled;
}

/* NULL on failure. */
static const Assignment *choose_assignment(const Sheet *sheet, const char *lab, Error *error)
{
    const Assignment *chosen = sheet->assignments;
    Text known = {0};
    size_t wanted = 0;
    for (size_t i = 0; i < sheet->assignment_count; i++) {
        if (is_wanted(sheet, &sheet->assignments[i], lab)) {
            chosen = &sheet->assignments[i];
            wanted++;
        }
        text_format(&known, "\n  %s", csv_cell(sheet->header, sheet->assignments[i].column));
    }
    if (sheet->assignment_count == 0) {
        error_format(error, "%s",
                     sheet->problem ? sheet->problem
                                    : "it has no assignment; make one, and export it again");
    } else if (wanted != 1 && (sheet->wanted || sheet->assignment_count > 1)) {
        error_format(error, "name the assignment with COLUMN=, as one of:%s", known.data);
        chosen = NULL;
    } else if (sheet->problem) {
        error_format(error, "%s", sheet->problem);
        chosen = NULL;
    }
    text_free(&known);
    return chosen;
}

/* Moodle's worksheet is recognised only by its shape, so it is tried last. */
static bool recognise(const char *column, Sheet *sheet, Gradebook *book, Error *error)
{
    static const Layout layouts[] = {LAYOUT_BRIGHTSPACE, LAYOUT_CANVAS, LAYOUT_BLACKBOARD,
                                     LAYOUT_MOODLE};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        *sheet = (Sheet){&book->table, book->table.rows + book->table.count, .wanted = column};
        sheet->id = sheet->sis = sheet->login = sheet->email = sheet->group = NO_COLUMN;
        sheet->name = sheet->first_name = sheet->last_name = sheet->status = NO_COLUMN;
        book->layout = layouts[i];
        if (layout_rules(layouts[i])->find_columns(sheet)) {
            return true;
        }
    }
    return FAILURE(error,
                   "it is neither Canvas's gradebook, Moodle's grading worksheet, nor a sheet "
                   "of grades from Blackboard or Brightspace; give it as it was exported");
}

static char find_decimal_mark(const Sheet *sheet, const Assignment *assignment)
{
    const char *sample = assignment->maximum;
    for (const CsvRow *row = sheet->header + 1; row < sheet->end && !strpbrk(sample, ".,"); row++) {
        const char *grade = csv_cell(row, assignment->column);
        sample = isnan(decimal_read(grade, true)) ? sample : grade;
    }
    const char *point = strrchr(sample, '.');
    const char *comma = strrchr(sample, ',');
    const bool uses_comma =
        point || comma ? comma && (!point || comma > point) : sheet->table->delimiter == ';';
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
        if (letter == book->table.delimiter || letter == '\n' || letter == '\r' || ends_file) {
            return at;
        }
    }
    return book->saved.length;
}

/* Moves the cursor to `offset` in the decoded text. Returns the position in the saved bytes just
 * after the last break before it. */
static size_t advance(const Gradebook *book, Cursor *cursor, size_t offset)
{
    for (; cursor->decoded < offset; cursor->decoded++) {
        const char letter = book->table.text.data[cursor->decoded];
        if (letter == book->table.delimiter || letter == '\n') {
            const size_t at = next_break(book, cursor->saved);
            const bool pair = saved_letter(book, at) == '\r' &&
                              saved_letter(book, at + book->encoding.width) == '\n';
            const size_t past = at + book->encoding.width * (pair ? 2 : 1);
            cursor->saved = past < book->saved.length ? past : book->saved.length;
        }
    }
    return cursor->saved;
}

static void place_grade(const Gradebook *book, Cursor *cursor, GradebookRow *student)
{
    const CsvRow *row = student->cells;
    const bool present = book->grade_column < row->count;
    const CsvCell *cell = &row->cells[present ? book->grade_column : row->count - 1];
    const size_t start = advance(book, cursor, cell->start);
    student->end = next_break(book, advance(book, cursor, cell->end));
    student->start = present ? start : student->end;
    student->absent_cells = present ? 0 : book->grade_column + 1 - row->count;
}

/* `phrases` are separated by bars, and may be NULL. */
static bool holds_any(const char *text, const char *phrases)
{
    StringList each = {0};
    list_split(&each, phrases ? phrases : "", "|");
    bool found = false;
    for (size_t i = 0; i < each.count; i++) {
        found = found || strstr(text, each.items[i]);
    }
    list_free(&each);
    return found;
}

static void row_free(GradebookRow *row)
{
    for (Alias alias = ALIAS_SIS; alias < ALIAS_COUNT; alias++) {
        free(row->aliases[alias]);
    }
    free(row->name);
    free(row->blind_name);
    free(row->group);
    free(row->grade);
}

static GradebookRow read_row(const Sheet *sheet, const CsvRow *row, size_t grade)
{
    const char *first = csv_cell(row, sheet->first_name), *last = csv_cell(row, sheet->last_name);
    const char *status = csv_cell(row, sheet->status);
    return (GradebookRow){
        .aliases = {id_from_cell(csv_cell(row, sheet->sis)),
                    copy_string(csv_cell(row, sheet->login)),
                    copy_string(csv_cell(row, sheet->email)),
                    id_from_cell(csv_cell(row, sheet->id))},
        .name = string_format("%s%s%s%s", csv_cell(row, sheet->name), first,
                              *first && *last ? " " : "", last),
        .blind_name = copy_string(""),
        .group = copy_string(csv_cell(row, sheet->group)),
        .grade = copy_string(csv_cell(row, grade)),
        .late = holds_any(status, sheet->late_words),
        .draft = holds_any(status, sheet->draft_words),
        .cells = row,
    };
}

static void read_students(const Sheet *sheet, Gradebook *book)
{
    Cursor cursor = {0};
    for (const CsvRow *row = sheet->header + 1; row < sheet->end; row++) {
        GradebookRow student = read_row(sheet, row, book->grade_column);
        if ((sheet->finish_row && !sheet->finish_row(&student)) || !*student.aliases[ALIAS_ID]) {
            row_free(&student);
            continue;
        }
        place_grade(book, &cursor, &student);
        book->rows = grow_by_one(book->rows, book->count, sizeof student);
        book->rows[book->count++] = student;
    }
}

static void plan_import(const Sheet *sheet, Gradebook *book)
{
    book->column_count = sheet->header->count;
    book->imported = allocate(book->column_count, sizeof(bool));
    book->names = allocate(book->column_count, sizeof(bool));
    for (size_t i = 0; i < book->column_count; i++) {
        book->imported[i] =
            i == book->grade_column || !sheet->is_imported || sheet->is_imported(sheet, i);
        book->names[i] = i == sheet->name || i == sheet->first_name || i == sheet->last_name;
    }
    const char *heading = text_string(&book->column);
    const char *end = sheet->heading_end ? strstr(heading, sheet->heading_end) : NULL;
    char *shortened = copy_bytes(heading, end ? (size_t)(end - heading) : strlen(heading));
    gradebook_add_import_line(book, sheet->header, shortened, &book->import_start);
    free(shortened);
    if (sheet->points) {
        gradebook_add_import_line(book, sheet->points, csv_cell(sheet->points, book->grade_column),
                                  &book->import_start);
    }
}

static bool read_sheet(const Sheet *sheet, const char *lab, Gradebook *book, Error *error)
{
    const Assignment *assignment = choose_assignment(sheet, lab, error);
    if (!assignment) {
        return false;
    }
    book->grade_column = assignment->column;
    text_add(&book->column, csv_cell(sheet->header, assignment->column));
    text_add(&book->title, assignment->title);
    book->guessed = !sheet->wanted && sheet->assignment_count > 1 &&
                    !same_name(assignment->title, lab, NAME_IN_ORDER);
    book->maximum = decimal_read(assignment->maximum, sheet->three_decimals);
    if (!(book->maximum > 0)) {
        return FAILURE(
            error, "the maximum of %s is '%s'; it must be a number above 0, such as 10 or 12.50",
            book->column.data, assignment->maximum);
    }
    book->excused = sheet->excused;
    book->tells_late = sheet->late_words && sheet->status != NO_COLUMN;
    book->decimal_mark = find_decimal_mark(sheet, assignment);
    book->encoding = encoding_of(book->saved.data, book->saved.length);
    read_students(sheet, book);
    plan_import(sheet, book);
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
    if (!csv_table_parse(path, saved, &book->table, error)) {
        return false;
    }
    if (book->table.count == 0) {
        return FAILURE(error, "%s: it is empty", path);
    }
    Sheet sheet = {0};
    const bool ok = recognise(column, &sheet, book, error) && read_sheet(&sheet, lab, book, error);
    sheet_free(&sheet);
    if (!ok) {
        return FAILURE(error, "%s: %s", path, error->message);
    }
    return true;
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
        row_free(&book->rows[i]);
    }
    free(book->rows);
    free(book->imported);
    free(book->names);
    csv_table_free(&book->table);
    text_free(&book->import_start);
    text_free(&book->title);
    text_free(&book->column);
    text_free(&book->saved);
    *book = (Gradebook){0};
}
