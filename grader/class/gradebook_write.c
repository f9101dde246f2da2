/* Lists a gradebook's students as members, and writes their scores into it. */
#include "class/gradebook.h"

#include "base/escape.h"
#include "base/memory.h"
#include "judge/result.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool row_is_excused(const GradebookRow *row)
{
    return strcasecmp(row->grade, "EX") == 0 || strcasecmp(row->grade, "Excused") == 0;
}

static Member *add_member(const GradebookRow *row, Members *members)
{
    Member *member = members_add(members, row->aliases[ALIAS_ID], row->name);
    member->row = row;
    member->listed = true;
    for (Alias alias = ALIAS_SIS; alias < ALIAS_ID; alias++) {
        members_index(members, member, BY_ALIAS, row->aliases[alias]);
    }
    members_index_address(members, member, row->aliases[ALIAS_EMAIL]);
    members_index(members, member, BY_GROUP, row->group);
    return member;
}

/* A student who is in two sections may have two rows. */
void gradebook_list(Gradebook *book, Members *members)
{
    members->sheet = book->layout;
    for (GradebookRow *row = book->rows; row < book->rows + book->count; row++) {
        const Matches earlier = members_find(members, BY_ID, row->aliases[ALIAS_ID]);
        row->member = earlier.count > 0 ? match_at(earlier, 0) : add_member(row, members);
    }
}

static void add_letter(const Gradebook *book, char letter, Text *out)
{
    char unit[2] = {0, 0};
    unit[book->encoding.low_byte] = letter;
    text_append(out, unit, book->encoding.width);
}

static void add_cell(const Gradebook *book, const GradebookRow *row, const char *grade, Text *out)
{
    for (size_t i = 0; i < row->absent_cells; i++) {
        add_letter(book, book->table.delimiter, out);
    }
    const char *quote = strchr(grade, book->table.delimiter) ? "\"" : "";
    char *cell = string_format("%s%s%s", quote, grade, quote);
    for (const char *letter = cell; *letter; letter++) {
        add_letter(book, *letter, out);
    }
    free(cell);
}

/* Scales a score to the assignment's maximum, and rounds it to hundredths. It is never rounded
 * above the maximum, because an import would skip such a grade. */
static double scaled(const Gradebook *book, double score)
{
    const double hundredths = round(100 * book->maximum * score / FULL_MARKS);
    return fmin(hundredths, floor(100 * book->maximum + 1e-6)) / 100;
}

/* Returns the text for the grade's cell, or NULL to keep the old one. The caller frees it. */
static char *new_grade(const Gradebook *book, const GradebookRow *row)
{
    const Member *member = row->member;
    if (!member || row_is_excused(row)) {
        return NULL;
    }
    if (member->override.excused && book->excused) {
        return copy_string(book->excused);
    }
    if (isnan(member->score)) {
        return NULL;
    }
    char *grade = string_format("%.2f", scaled(book, member->score));
    *strchr(grade, '.') = book->decimal_mark;
    return grade;
}

/* A cell with no digit, such as "-" or "Needs Grading", is replaced without a note. */
size_t gradebook_fill(const Gradebook *book, Text *out)
{
    size_t copied = 0;
    size_t filled = 0;
    for (const GradebookRow *row = book->rows; row < book->rows + book->count; row++) {
        char *grade = new_grade(book, row);
        filled += grade != NULL;
        if (grade && !(fabs(decimal_read(row->grade, true) - decimal_read(grade, true)) < 1e-6)) {
            if (strpbrk(row->grade, DIGITS)) {
                member_note(row->member, "the gradebook's %s is replaced by %s", row->grade, grade);
            }
            text_append(out, book->saved.data + copied, row->start - copied);
            add_cell(book, row, grade, out);
            copied = row->end;
        }
        free(grade);
    }
    text_append(out, book->saved.data + copied, book->saved.length - copied);
    return filled;
}

/* Only names are escaped against being read as formulas. The other cells must stay as they are, so
 * that the platform recognises them. */
static void add_import_cell(const char *cell, bool is_name, Text *out)
{
    if (is_name) {
        escape_csv(out, cell);
        return;
    }
    Text quoted = {0};
    escape_plain(&quoted, cell, strlen(cell));
    text_replace(&quoted, "\"", "\"\"");
    text_format(out, strpbrk(cell, "\",;\n") ? "\"%s\"" : "%s", text_string(&quoted));
    text_free(&quoted);
}

void gradebook_add_import_line(const Gradebook *book, const CsvRow *row, const char *grade,
                               Text *out)
{
    const char *separator = "";
    for (size_t i = 0; i < book->column_count; i++) {
        if (book->imported[i]) {
            text_add(out, separator);
            add_import_cell(i == book->grade_column ? grade : csv_cell(row, i), book->names[i],
                            out);
            separator = book->table.delimiter == ';' ? ";" : ",";
        }
    }
    text_add(out, "\n");
}

void gradebook_import(const Gradebook *book, Text *out)
{
    text_add(out, text_string(&book->import_start));
    for (const GradebookRow *row = book->rows; row < book->rows + book->count; row++) {
        char *grade = new_grade(book, row);
        if (grade) {
            gradebook_add_import_line(book, row->cells, grade, out);
        }
        free(grade);
    }
}
