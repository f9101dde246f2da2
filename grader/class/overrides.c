/* Scores that staff set by hand. simlab never rewrites their file. */
#include "class/steps.h"

#include "roster/csv_table.h"

static bool apply_row(ClassRun *run, const CsvRow *header, const CsvRow *row, Error *error)
{
    const char *id = csv_cell(row, csv_column(header, "id"));
    const char *written = csv_cell(row, csv_column(header, "score"));
    const char *reason = csv_cell(row, csv_column(header, "reason"));
    const double score = decimal_read(written);
    if (!(score <= FULL_MARKS)) {
        return FAILURE(error, "the score '%s' is not a number from 0 to 100", written);
    }
    if (!*id || !*reason) {
        return FAILURE(error, "an override needs an id and a reason");
    }
    /* An id may be copied from scores.csv with the apostrophe that keeps it text. */
    Member *member = members_find(&run->members, id);
    member = member ? member : members_find(&run->members, id + (id[0] == '\''));
    if (!member) {
        list_format(&run->members.notes, "overrides.csv, line %zu: nobody has the id %s", row->line,
                    id);
        return true;
    }
    if (member->reason) {
        return FAILURE(error, "%s has an override already; keep one", id);
    }
    Text whole = {0};
    text_add(&whole, reason);
    for (size_t i = header->count; i < row->count && *csv_cell(row, i); i++) {
        text_format(&whole, ", %s", csv_cell(row, i)); /* its commas were not quoted */
    }
    member->reason = whole.data;
    member->score = score;
    return true;
}

static bool apply_table(ClassRun *run, const char *path, const CsvTable *table, Error *error)
{
    if (table->count == 0) {
        return true;
    }
    const CsvRow *header = csv_header(table, "id");
    if (!header) {
        return FAILURE(error, "%s must start with the line id,score,reason", path);
    }
    for (const CsvRow *row = header + 1; row < table->rows + table->count; row++) {
        if (!apply_row(run, header, row, error)) {
            return FAILURE(error, "%s, line %zu: %s", path, row->line, error->message);
        }
    }
    return true;
}

bool overrides_apply(ClassRun *run, Error *error)
{
    const Path path = grading_folder_path(&run->grades, "overrides.csv");
    if (!is_file(path.text)) {
        Text heading = {0};
        text_add(&heading, "id,score,reason\n");
        const bool ok = file_write(path.text, &heading, error);
        text_free(&heading);
        return ok;
    }
    CsvTable table;
    const bool ok =
        csv_table_read(path.text, &table, error) && apply_table(run, path.text, &table, error);
    csv_table_free(&table);
    return ok;
}
