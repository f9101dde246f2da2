/* GitHub Classroom. A clone is <assignment>-submissions/<assignment>-<login>/, or has a team's name
 * in place of the login. Its roster ties each login to the course's own id for the student. */
#include "class/layouts/github.h"

#include "base/memory.h"
#include "roster/csv_table.h"

#include <stdlib.h>
#include <string.h>

static const char ENDING[] = "-submissions";

static bool split(const char *around, const char *path, Sender *sender)
{
    const char *end = part_end(path);
    if (!*end || !memchr(path, '-', (size_t)(end - path))) {
        return false;
    }
    const size_t title = ends_with(around, ENDING) ? strlen(around) - strlen(ENDING) : 0;
    sender->weak = title == 0 || strncmp(path, around, title + 1) != 0;
    add_between(&sender->label, path, end);
    add_between(&sender->login, sender->weak ? end : path + title + 1, end);
    text_add(&sender->path, end + 1);
    return true;
}

static void read_label(const char *label, NameReadings *readings)
{
    add_titled_readings(label, label + strlen(label), '-', readings);
}

/* One student's GitHub login may be another student's university login. So only the roster can
 * match a login to a row of the gradebook. */
static Claim claim(const Members *members, const NameReading *reading)
{
    if (!members->has_roster && members->sheet == LAYOUT_COUNT) {
        return claim_by_login(members, reading);
    }
    const Matches people = members_find(members, BY_ACCOUNT, reading->id);
    const Matches team = members_find(members, BY_TEAM, reading->id);
    if (people.count == 0) {
        return (Claim){team.count > 0 ? FIT_SURE : FIT_UNKNOWN, team, .group = true};
    }
    return (Claim){people.count == 1 ? FIT_SURE : FIT_CONFLICT, people,
                   .remark = people.count == 1 ? NULL : "the roster has that login twice"};
}

bool is_github_roster(const char *path)
{
    CsvTable table;
    Error unreadable;
    const bool is_roster =
        csv_table_read(path, &table, &unreadable) && csv_header(&table, "github_username");
    csv_table_free(&table);
    return is_roster;
}

/* The login is empty until the student has linked an account. */
static void add_student(const CsvRow *header, const CsvRow *row, Members *members)
{
    char *id = id_from_cell(csv_cell(row, csv_column(header, "identifier")));
    Member *member = *id ? members_list(members, id, "the roster", row->line) : NULL;
    if (member && !*member->student.name) {
        replace_string(&member->student.name, csv_cell(row, csv_column(header, "name")));
    }
    if (member) {
        members_index(members, member, BY_ACCOUNT,
                      csv_cell(row, csv_column(header, "github_username")));
    }
    free(id);
}

bool github_read_roster(const char *path, Members *members, Error *error)
{
    CsvTable table;
    bool ok = csv_table_read(path, &table, error);
    const CsvRow *header = ok ? csv_header(&table, "github_username") : NULL;
    if (ok && (!header || csv_column(header, "identifier") == NO_COLUMN)) {
        error_format(error,
                     "%s is not GitHub Classroom's roster, which has the columns identifier and "
                     "github_username",
                     path);
        ok = false;
    }
    for (const CsvRow *row = header; ok && ++row < table.rows + table.count;) {
        add_student(header, row, members);
    }
    members->has_roster = true;
    csv_table_free(&table);
    return ok;
}

const LayoutRules github_rules = {
    .name = "github",
    .order = ORDER_BY_RUN,
    .accounts = true,
    .split = split,
    .read = read_label,
    .claim = claim,
};
