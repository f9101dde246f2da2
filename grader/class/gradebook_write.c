/* Ties a gradebook's rows to the class, and writes the scores into it. */
#include "class/gradebook.h"

#include "judge/result.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool row_is_excused(const GradebookRow *row)
{
    return strcasecmp(row->grade, "EX") == 0 || strcasecmp(row->grade, "Excused") == 0;
}

static void tie(GradebookRow *row, Member *member)
{
    row->member = member;
    member->row = row;
    member->late = row->late ? LATE_YES : member->late;
    if (*row->name) {
        replace_string(&member->student.name, row->name);
    }
}

/* The ids in a platform's own download are its own, and match nothing else. */
static void tie_by(Gradebook *book, const Members *members, Alias alias)
{
    for (size_t i = 0; i < book->count; i++) {
        GradebookRow *row = &book->rows[i];
        Member *member = row->member ? NULL : members_find(members, row->aliases[alias]);
        if (member && !member->row && (member->layout != book->layout || alias == ALIAS_ID)) {
            tie(row, member);
        }
    }
}

static void add_absentee(GradebookRow *row, Members *members)
{
    const char *id = row->aliases[ALIAS_ID];
    Member *namesake = members_find(members, id);
    if (namesake && namesake->row && id_compare(namesake->row->aliases[ALIAS_ID], id) == 0) {
        row->member = namesake; /* the sheet lists them twice */
    } else if (namesake) {
        list_format(&members->notes, "%s (%s) is in the gradebook and sent nothing", id, row->name);
    } else if (strcmp(row->name, "Student, Test") != 0 && strcmp(row->name, "Test Student") != 0) {
        tie(row, members_add(members, id));
    }
}

bool gradebook_link(Gradebook *book, Members *members, Error *error)
{
    const Layout rival = book->layout == LAYOUT_CANVAS ? LAYOUT_MOODLE : LAYOUT_CANVAS;
    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i]->layout == rival) {
            return FAILURE(error, "the submissions are from %s and the gradebook is from %s",
                           layout_name(rival), layout_name(book->layout));
        }
    }
    for (Alias alias = ALIAS_SIS; alias < ALIAS_COUNT; alias++) {
        tie_by(book, members, alias);
    }
    for (size_t i = 0; i < members->count; i++) {
        if (!members->items[i]->row) {
            list_add(&members->items[i]->notes, "matches no row of the gradebook");
        }
    }
    for (size_t i = 0; i < book->count; i++) {
        if (!book->rows[i].member) {
            add_absentee(&book->rows[i], members);
        }
    }
    return true;
}

static void add_letter(const Gradebook *book, char letter, Text *out)
{
    char unit[2] = {0, 0};
    unit[book->encoding.low_byte] = letter;
    text_append(out, unit, book->encoding.width);
}

static void add_cell(const Gradebook *book, const GradebookRow *row, double points, Text *out)
{
    for (size_t i = 0; i < row->absent_cells; i++) {
        add_letter(book, book->delimiter, out);
    }
    const char *quote = book->decimal_mark == book->delimiter ? "\"" : "";
    char *cell = string_format("%s%.2f%s", quote, points, quote);
    *strchr(cell, '.') = book->decimal_mark;
    for (const char *letter = cell; *letter; letter++) {
        add_letter(book, *letter, out);
    }
    free(cell);
}

/* In hundredths, and never above the maximum, which an import would skip. */
static double scaled(const Gradebook *book, double score)
{
    const double hundredths = round(100 * book->maximum * score / FULL_MARKS);
    return fmin(hundredths, floor(100 * book->maximum + 1e-6)) / 100;
}

size_t gradebook_fill(const Gradebook *book, Text *out)
{
    size_t copied = 0;
    size_t filled = 0;
    for (size_t i = 0; i < book->count; i++) {
        const GradebookRow *row = &book->rows[i];
        if (!row->member || isnan(row->member->score) || row_is_excused(row)) {
            continue;
        }
        const double points = scaled(book, row->member->score);
        filled++;
        if (fabs(decimal_read(row->grade) - points) < 1e-6) {
            continue;
        }
        if (*row->grade && strcmp(row->grade, "-") != 0) {
            list_format(&row->member->notes, "the gradebook's %s is replaced by %.2f", row->grade,
                        points);
        }
        text_append(out, book->saved.data + copied, row->start - copied);
        add_cell(book, row, points, out);
        copied = row->end;
    }
    text_append(out, book->saved.data + copied, book->saved.length - copied);
    return filled;
}
