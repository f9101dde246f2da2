/* Scores that staff set by hand. simlab never rewrites their file. */
#include "course/class/run.h"

#include "variants/issue/sheet.h"

static bool apply_row(ClassRun *run, const SheetRow *header, const SheetRow *row, Error *error)
{
    const char *id = sheet_cell(row, sheet_column(header, "id"));
    const char *written = sheet_cell(row, sheet_column(header, "score"));
    const char *reason = sheet_cell(row, sheet_column(header, "reason"));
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
    for (size_t i = header->count; i < row->count && *sheet_cell(row, i); i++) {
        text_format(&whole, ", %s", sheet_cell(row, i)); /* its commas were not quoted */
    }
    member->reason = whole.data;
    member->score = score;
    return true;
}

bool overrides_apply(ClassRun *run, Error *error)
{
    const Path path = ledger_path(&run->ledger, "overrides.csv");
    if (!is_file(path.text)) {
        Text heading = {0};
        text_add(&heading, "id,score,reason\n");
        const bool ok = file_write(path.text, &heading, error);
        text_free(&heading);
        return ok;
    }
    Sheet sheet;
    bool ok = sheet_read(path.text, &sheet, error);
    const SheetRow *header = ok ? sheet_header(&sheet, "id") : NULL;
    if (ok && !header && sheet.count > 0) {
        ok = FAILURE(error, "%s must start with the line id,score,reason", path.text);
    }
    for (const SheetRow *row = header; ok && header && ++row < sheet.rows + sheet.count;) {
        ok = apply_row(run, header, row, error) ||
             FAILURE(error, "%s, line %zu: %s", path.text, row->line, error->message);
    }
    sheet_free(&sheet);
    return ok;
}
