#include "class/hand_table.h"

#include <stdlib.h>
#include <string.h>

static bool read_rows(const char *path, const CsvTable *table, const HandTable *kind,
                      Members *members, Error *error)
{
    if (table->count == 0 && kind->may_be_empty) {
        return true;
    }
    const CsvRow *header = csv_header(table, "id");
    if (!header || (kind->needed && csv_column(header, kind->needed) == NO_COLUMN)) {
        return FAILURE(error, "%s must start with the line %s", path, kind->first_line);
    }
    for (const CsvRow *row = header + 1; row < table->rows + table->count; row++) {
        if (!kind->read_row(members, header, row, error)) {
            return FAILURE(error, "%s, line %zu: %s", path, row->line, error->message);
        }
    }
    return true;
}

bool hand_table_read(const char *path, const HandTable *kind, Members *members, Error *error)
{
    CsvTable table;
    const bool ok =
        csv_table_read(path, &table, error) && read_rows(path, &table, kind, members, error);
    csv_table_free(&table);
    return ok;
}

/* An id may be copied from scores.csv with the apostrophe that keeps it text. */
Member *member_of_row(Members *members, const char *table, const CsvRow *row, const char *cell)
{
    char *id = id_from_cell(participant_number(cell));
    Matches people = members_find(members, BY_OUTPUT_ID, cell);
    people = people.count > 0 ? people : members_find(members, BY_OUTPUT_ID, id);
    people = people.count > 0 ? people : members_find(members, BY_ALIAS, id);
    free(id);
    if (people.count != 1 && table) {
        list_format(&members->notes, "%s, line %zu: %s the id %s", table, row->line,
                    people.count > 1 ? "several people have" : "nobody has", cell);
    }
    return people.count == 1 ? match_at(people, 0) : NULL;
}

bool check_unsplit(const CsvRow *header, const CsvRow *row, size_t column, Error *error)
{
    const char *text = csv_cell(row, column);
    if (*text && !text[strspn(text, DIGITS)] && row->count > header->count) {
        return FAILURE(error,
                       "the %s is the number %s, so a decimal comma may have split a cell; write "
                       "decimals with a point",
                       csv_cell(header, column), text);
    }
    return true;
}

void add_whole_cell(const CsvRow *header, const CsvRow *row, size_t column, Text *out)
{
    text_add(out, csv_cell(row, column));
    for (size_t i = header->count; i < row->count && *csv_cell(row, i); i++) {
        text_format(out, ", %s", csv_cell(row, i));
    }
}
