/* What staff read and import: scores.csv, import.csv, gradebook.csv and attention.txt. */
#include "class/steps.h"

#include "base/escape.h"
#include "roster/csv_table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char TABLE_COPY[] = "state/scores.csv";

/* Room for any number that %g prints. */
typedef struct {
    char text[16];
} ScoreText;

static ScoreText score_text(double score, const char *none)
{
    ScoreText written;
    if (isnan(score)) {
        snprintf(written.text, sizeof written.text, "%s", none);
    } else {
        snprintf(written.text, sizeof written.text, "%g", score);
    }
    return written;
}

/* Returns the path of scores.csv as simlab last wrote it. A folder of format 1 has no copy, so
 * there the file that staff may have edited is used. */
static Path last_table(const ClassRun *run)
{
    const Path copy = grading_folder_path(&run->grades, TABLE_COPY);
    return is_file(copy.text) ? copy : grading_folder_path(&run->grades, "scores.csv");
}

/* The last run's scores, by id. */
static json_t *former_scores(const ClassRun *run)
{
    json_t *scores = json_object();
    CsvTable table;
    Error absent;
    const CsvRow *header =
        csv_table_read(last_table(run).text, &table, &absent) ? csv_header(&table, "id") : NULL;
    for (const CsvRow *row = header; header && ++row < table.rows + table.count;) {
        const char *id = csv_cell(row, csv_column(header, "id"));
        char *key = id_canonical(id + (id[0] == '\''));
        json_object_set_new(scores, key, json_string(csv_cell(row, csv_column(header, "score"))));
        free(key);
    }
    csv_table_free(&table);
    return scores;
}

static void find_moves(ClassRun *run)
{
    json_t *scores = former_scores(run);
    for (size_t i = 0; json_object_size(scores) > 0 && i < run->members.count; i++) {
        const Member *member = run->members.items[i];
        char *key = id_canonical(member->student.id);
        const ScoreText before = score_text(decimal_read(record_text(scores, key), true), "none");
        const ScoreText now = score_text(member->score, "none");
        free(key);
        if (strcmp(before.text, now.text) != 0) {
            Text label = {0};
            member_label(member, &label);
            list_format(&run->moved, "%s: %s -> %s", text_string(&label), before.text, now.text);
            text_free(&label);
        }
    }
    json_decref(scores);
}

/* If only a missing mark keeps the member from having a score, returns a note that says so.
 * Otherwise returns NULL. */
static const char *missing_mark(const ClassRun *run, const Member *member)
{
    if (run->options->report_weight == 0 || !awaits_mark(member)) {
        return NULL;
    }
    return member->report_count > 0 ? "the report is not marked"
                                    : "no report was found; to give 0, enter 0 in marks.csv";
}

static void add_row(const ClassRun *run, const Member *member, Text *out)
{
    static const char *const lateness[] = {"", "no", "yes"};
    Text notes = {0};
    list_join(&member->notes, "; ", &notes);
    if (missing_mark(run, member)) {
        text_format(&notes, "%s%s", notes.length ? "; " : "", missing_mark(run, member));
    }
    escape_csv(out, member->student.id);
    text_add(out, ",");
    escape_csv(out, member->student.name);
    text_format(out, ",%s,%s,%s,", status_name(member->status), score_text(member->score, "").text,
                lateness[member->late]);
    Text reasons = {0};
    list_join(&member->override.reasons, "; ", &reasons);
    escape_csv(out, text_string(&reasons));
    text_free(&reasons);
    text_add(out, ",");
    escape_csv(out, text_string(&notes));
    text_add(out, "\n");
    text_free(&notes);
}

static bool write_table(const ClassRun *run, Error *error)
{
    Text out = {0};
    text_add(&out, "id,name,status,score,late,override,notes\n");
    for (size_t i = 0; i < run->members.count; i++) {
        add_row(run, run->members.items[i], &out);
    }
    const bool ok = grading_folder_write(&run->grades, "scores.csv", &out, error) &&
                    grading_folder_write(&run->grades, TABLE_COPY, &out, error);
    text_free(&out);
    return ok;
}

/* Backs up scores.csv if staff have edited it. A folder of format 1 cannot show whether they have,
 * so its table is always backed up, without a note. */
static bool keep_edited_table(ClassRun *run, Error *error)
{
    const Path table = grading_folder_path(&run->grades, "scores.csv");
    Text now = {0};
    Text written = {0};
    Error absent;
    const bool exists = file_read(table.text, NO_SIZE_LIMIT, &now, &absent);
    const bool known = file_read(grading_folder_path(&run->grades, TABLE_COPY).text, NO_SIZE_LIMIT,
                                 &written, &absent);
    bool ok = true;
    if (exists && !text_equal(&now, &written)) {
        Path backup = grading_folder_path(&run->grades, "scores-backup-1.csv");
        for (int number = 2; is_file(backup.text); number++) {
            backup = path_format("%s/scores-backup-%d.csv", run->grades.folder.text, number);
        }
        ok = file_write(backup.text, &now, error);
        if (known) {
            list_format(&run->members.notes,
                        "scores.csv was edited by hand, and each run writes it again; your version "
                        "is kept as %s. To change a score, add a line to overrides.csv",
                        path_name(backup.text));
        }
    }
    text_free(&written);
    text_free(&now);
    return ok;
}

static bool write_gradebook(ClassRun *run, Error *error)
{
    if (!run->options->gradebook) {
        if (is_file(grading_folder_path(&run->grades, "gradebook.csv").text)) {
            list_add(
                &run->members.notes,
                "gradebook.csv is from an earlier run; give GRADEBOOK= to bring it up to date");
        }
        unlink(grading_folder_path(&run->grades, "import.csv").text);
        return true;
    }
    Text whole = {0};
    Text least = {0};
    run->filled = gradebook_fill(&run->book, &whole);
    gradebook_import(&run->book, &least);
    const bool ok = grading_folder_write(&run->grades, "gradebook.csv", &whole, error) &&
                    grading_folder_write(&run->grades, "import.csv", &least, error);
    text_free(&least);
    text_free(&whole);
    return ok;
}

static void add_lines(const StringList *lines, const char *indent, Text *out)
{
    for (size_t i = 0; i < lines->count; i++) {
        text_add(out, indent);
        escape_line(out, lines->items[i]);
        text_add(out, "\n");
    }
}

/* Lists the students whose report has no mark. At first that is the whole class, so the list comes
 * last, where it hides no other note. */
static void add_unmarked(const ClassRun *run, Text *out)
{
    bool first = true;
    for (size_t i = 0; i < run->members.count; i++) {
        const Member *member = run->members.items[i];
        if (missing_mark(run, member)) {
            text_add(out, first && out->length ? "\n" : "");
            text_add(out, first ? "No score until the report is marked\n    " : "    ");
            member_label(member, out);
            text_format(out, ": %s\n", missing_mark(run, member));
            first = false;
        }
    }
}

static bool write_attention(const ClassRun *run, Error *error)
{
    Text out = {0};
    add_lines(&run->members.notes, "", &out);
    for (size_t i = 0; i < run->members.count; i++) {
        const Member *member = run->members.items[i];
        if (member->notes.count > 0) {
            member_label(member, &out);
            text_format(&out, ": %s, score %s%s\n", status_name(member->status),
                        score_text(member->score, "none").text,
                        member->override.reasons.count ? " by override" : "");
            add_lines(&member->notes, "    ", &out);
        }
    }
    add_unmarked(run, &out);
    text_add(&out, out.length ? "" : "Nothing needs a human.\n");
    text_add(&out, run->moved.count ? "\nScores that moved since the last run\n" : "");
    add_lines(&run->moved, "    ", &out);
    const bool ok = grading_folder_write(&run->grades, "attention.txt", &out, error);
    text_free(&out);
    return ok;
}

/* scores.csv is written last, so an interrupted run does not lose the list of changed scores. */
bool write_scores(ClassRun *run, Error *error)
{
    find_moves(run);
    if (!keep_edited_table(run, error)) {
        return false;
    }
    return write_gradebook(run, error) && write_attention(run, error) && write_table(run, error);
}
