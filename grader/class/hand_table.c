#include "class/hand_table.h"

#include <stdlib.h>
#include <string.h>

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
