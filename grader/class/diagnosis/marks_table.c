/* marks.csv, in which staff mark the reports. simlab writes it once, and then only reads it. */
#include "class/diagnosis/reports.h"

#include "base/escape.h"
#include "class/hand_table.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

static const char TABLE[] = "marks.csv";
static const char NEWCOMERS[] = "marks-to-add.csv";
static const char HEADINGS[] = "id,name,mark,comment";

static bool read_row(Members *members, const CsvRow *header, const CsvRow *row, Error *error)
{
    const char *id = csv_cell(row, csv_column(header, "id"));
    const char *cell = csv_cell(row, csv_column(header, "mark"));
    const size_t comment = csv_column(header, "comment");
    const double mark = decimal_read(cell, true);
    if (*cell && !(mark <= FULL_MARKS)) {
        return FAILURE(error, "the mark '%s' is not a number from 0 to 100", cell);
    }
    if (*cell && !*id) {
        return FAILURE(error, "a mark needs an id");
    }
    if (!check_unsplit(header, row, comment, error)) {
        return false;
    }
    /* A line without a mark may be for a student who has left the class, so it causes no note. */
    Member *member = member_of_row(members, *cell ? TABLE : NULL, row, id);
    if (!member) {
        return true;
    }
    if (*cell && !isnan(member->mark)) {
        return FAILURE(error, "%s has a mark already; keep one", id);
    }
    member->in_marks_table = true;
    if (*cell) {
        member->mark = mark;
        add_whole_cell(header, row, comment, &member->comment);
    }
    return true;
}

bool marks_read(ClassRun *run, Error *error)
{
    const Path path = grading_folder_path(&run->grades, TABLE);
    if (!is_file(path.text)) {
        return true;
    }
    const HandTable kind = {HEADINGS, "mark", .read_row = read_row};
    const bool ok = hand_table_read(path.text, &kind, &run->members, error);
    /* Without REPORT_WEIGHT no score depends on the table, so a mistake in it is only noted. */
    if (!ok && run->options->report_weight == 0) {
        list_add(&run->members.notes, error->message);
        return true;
    }
    return ok;
}

static void note_new_reports(Member *member)
{
    for (size_t i = 0; !isnan(member->mark) && i < member->report_count; i++) {
        if (member->reports[i]->is_new) {
            member_note(member, "%s has only just arrived, so the mark may be for another report",
                        member->reports[i]->path);
        }
    }
}

/* Adds a line for everybody whom marks.csv lacks. */
static size_t add_newcomers(const Members *members, Text *out)
{
    size_t count = 0;
    for (size_t i = 0; i < members->count; i++) {
        const Member *member = members->items[i];
        if (!member->in_marks_table) {
            escape_csv(out, member->student.id);
            text_add(out, ",");
            escape_csv(out, member->student.name);
            text_add(out, ",,\n");
            count++;
        }
    }
    return count;
}

bool marks_write(ClassRun *run, Error *error)
{
    Members *members = &run->members;
    size_t marked = 0;
    for (size_t i = 0; i < members->count; i++) {
        note_new_reports(members->items[i]);
        marked += !isnan(members->items[i]->mark);
    }
    if (marked > 0 && run->options->report_weight == 0) {
        list_add(&members->notes, "the marks in marks.csv count for nothing, and students do not "
                                  "see them, until you give REPORT_WEIGHT=");
    }
    /* Without the byte-order mark, Excel garbles accented names. */
    Text lines = {0};
    text_format(&lines, "\ufeff%s\n", HEADINGS);
    const size_t count = add_newcomers(members, &lines);
    const bool exists = is_file(grading_folder_path(&run->grades, TABLE).text);
    unlink(grading_folder_path(&run->grades, NEWCOMERS).text);
    bool ok = true;
    if (!exists || count > 0) {
        ok = grading_folder_write(&run->grades, exists ? NEWCOMERS : TABLE, &lines, error);
    }
    if (exists && count > 0 && (marked > 0 || run->options->report_weight > 0)) {
        list_format(&members->notes, "%s has no line for %zu student%s; copy them from %s", TABLE,
                    count, count == 1 ? "" : "s", NEWCOMERS);
    }
    text_free(&lines);
    return ok;
}
