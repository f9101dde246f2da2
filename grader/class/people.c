/* Gathers the people who are known before any upload's name is read. */
#include "class/steps.h"

#include "base/memory.h"
#include "class/hand_table.h"
#include "class/layouts/github.h"

#include <stdlib.h>
#include <strings.h>

/* The key's ids come from a roster, so they cannot be matched with Moodle's or Brightspace's. */
static bool key_can_tell(const Uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        const Layout layout = uploads->items[i]->layout;
        if (layout == LAYOUT_MOODLE || layout == LAYOUT_BRIGHTSPACE) {
            return false;
        }
    }
    return true;
}

static void add_key_people(const Key *key, Members *members)
{
    for (size_t i = 0; i < key->count; i++) {
        const Student *student = &key->entries[i].student;
        Member *member = members_add(members, student->id, student->name);
        member->from_key = true;
        members_index_address(members, member, student->email);
    }
}

/* A student whose team is left empty works alone. */
static bool join_team(Members *members, const CsvRow *header, const CsvRow *row, Error *error)
{
    char *id = id_from_cell(participant_number(csv_cell(row, csv_column(header, "id"))));
    const char *team = csv_cell(row, csv_column(header, "team|group"));
    Member *member =
        *id && *team ? members_list(members, id, "the table of teams", row->line) : NULL;
    const bool nameless = !*id && *team;
    free(id);
    if (nameless) {
        return FAILURE(error, "it has a team but no id");
    }
    const Matches alike = members_find(members, BY_TEAM, team);
    if (alike.count > 0 && strcasecmp(match_at(alike, 0)->student.group, team) != 0) {
        return FAILURE(error,
                       "a download cannot tell the team %s from %s; spell them the same if they "
                       "are one team, or else rename one",
                       team, match_at(alike, 0)->student.group);
    }
    if (member && *member->student.group && strcasecmp(member->student.group, team) != 0) {
        return FAILURE(error, "%s is in the team %s already", member->student.id,
                       member->student.group);
    }
    if (member) {
        replace_string(&member->student.group, team);
        members_index(members, member, BY_TEAM, team);
    }
    return true;
}

bool gather_people(ClassRun *run, Error *error)
{
    Members *members = &run->members;
    const ClassOptions *options = run->options;
    if (options->gradebook) {
        gradebook_list(&run->book, members);
    } else if (key_can_tell(&run->uploads)) {
        add_key_people(&run->issued_files.key, members);
    }
    if (options->roster && !github_read_roster(options->roster, members, error)) {
        return false;
    }
    const HandTable teams = {"id,team", "team|group", .read_row = join_team};
    return !options->teams || hand_table_read(options->teams, &teams, members, error);
}
