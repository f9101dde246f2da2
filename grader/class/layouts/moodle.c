/* Moodle. An entry is <name>_<number>_assignsubmission_<plugin>, and then a slash, an underscore or
 * both. The name and the number are those of a participant or of a group. The default group has no
 * number. */
#include "base/memory.h"
#include "class/names.h"
#include "class/sheet.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char MARK[] = "_assignsubmission_";

/* The label is the start of the name under which feedback goes back. */
static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    const char *found = strstr(path, MARK);
    if (!found || found == path || found > part_end(path)) {
        return false;
    }
    const char *rest = found + strlen(MARK) + strcspn(found + strlen(MARK), "_/");
    add_between(&sender->label, path, found);
    text_format(&sender->label, "%sfile%s", MARK,
                starts_with(rest, "_/") ? "_/"
                : *rest == '_'          ? "_"
                                        : "/");
    text_add(&sender->path, rest + strspn(rest, "_/"));
    return true;
}

static const char *final_number(const char *start, const char *end)
{
    while (end > start && isdigit((unsigned char)end[-1])) {
        end--;
    }
    return end;
}

static void read_label(const char *label, NameReadings *readings)
{
    const char *found = strstr(label, MARK);
    if (!found) {
        return;
    }
    const char *number = final_number(label, found);
    const bool numbered = number < found && (number == label || number[-1] == '_');
    NameReading *reading = add_reading(readings, numbered ? number : label, found);
    set_between(&reading->name, label, numbered ? number - (number > label) : found);
    if (numbered) {
        free(reading->reply);
        reading->reply = string_format("%sfeedback.txt", label);
    }
}

/* Under blind marking, the download and the worksheet both have "Participant" for the name. */
static bool is_called(const Member *member, const char *name)
{
    return same_name(name, member->student.name, NAME_IN_ORDER) ||
           strcmp(name, member->student.name) == 0 ||
           (member->row && same_name(name, member->row->blind_name, NAME_IN_ORDER));
}

/* Whether all these members are in the same group. A folder's name has no punctuation, so it may
 * match two groups whose names differ only in that. */
static bool is_one_group(Matches group)
{
    for (size_t i = 1; i < group.count; i++) {
        const GradebookRow *first = match_at(group, 0)->row, *each = match_at(group, i)->row;
        if (strcmp(first->group, each->group) != 0) {
            return false;
        }
    }
    return true;
}

/* A group's number says nothing about its members, and may also be a participant's. */
static Claim claim(const Members *members, const NameReading *reading)
{
    const Matches people = members_find(members, BY_ID, reading->id);
    const Member *member = people.count == 1 ? match_at(people, 0) : NULL;
    Matches group = members_find(members, BY_GROUP, reading->name);
    if (!is_one_group(group)) {
        return (Claim){FIT_CONFLICT, group, .remark = "several groups have nearly that name"};
    }
    group = group.count > 0 ? group : members_find(members, BY_TEAM, reading->name);
    const bool called = member && is_called(member, reading->name);
    if (group.count > 0 && called && !(group.count == 1 && match_at(group, 0) == member)) {
        return (Claim){FIT_CONFLICT, group,
                       .remark = "both a group and a participant have that name"};
    }
    if (group.count > 0) {
        return (Claim){FIT_SURE, group, .group = true, .by_name = true};
    }
    if (!member || called) {
        return (Claim){member ? FIT_SURE : FIT_UNKNOWN, .people = people};
    }
    if (!*member->student.name && !(member->row && *member->row->group)) {
        return (Claim){FIT_LIKELY, .people = people};
    }
    return (Claim){FIT_CONFLICT, people,
                   .remark = "the name does not belong to the number; each assignment has its own "
                             "numbers, so use the worksheet and the download of the same one"};
}

/* The identifier is "Participant 123", in the user's language. */
static bool finish_row(GradebookRow *row)
{
    char *id = row->aliases[ALIAS_ID];
    const char *number = final_number(id, id + strlen(id));
    set_between(&row->blind_name, id, number);
    replace_string(&row->aliases[ALIAS_ID], number);
    return *row->aliases[ALIAS_ID] != '\0';
}

static bool is_identifier(const char *cell)
{
    const char *number = final_number(cell, cell + strlen(cell));
    return *number && number > cell;
}

/* The maximum is the same in every row, and either has decimals or is 100. */
static bool holds_maximum(const Sheet *sheet, size_t column)
{
    const char *first = csv_cell(sheet->header + 1, column);
    for (const CsvRow *row = sheet->header + 1; row < sheet->end; row++) {
        if (strcmp(csv_cell(row, column), first) != 0) {
            return false;
        }
    }
    return decimal_read(first, true) > 0 && (strpbrk(first, ".,") || strcmp(first, "100") == 0);
}

/* In any language, the identifier comes first, and the maximum follows the grade. */
static size_t find_grade(const Sheet *sheet)
{
    const size_t named =
        csv_column(sheet->header, sheet->wanted ? sheet->wanted : "Grade|Bewertung");
    if (named != NO_COLUMN || sheet->wanted) {
        return named;
    }
    for (size_t column = sheet->header->count; sheet->header + 1 < sheet->end && column-- > 3;) {
        if (holds_maximum(sheet, column)) {
            return column - 1;
        }
    }
    return NO_COLUMN;
}

static const CsvRow *find_header(const Sheet *sheet)
{
    const CsvRow *header = csv_header(sheet->table, "Identifier");
    for (const CsvRow *row = sheet->table->rows; !header && row + 1 < sheet->end; row++) {
        header = row->count > 3 && is_identifier(csv_cell(row + 1, 0)) ? row : NULL;
    }
    return header;
}

static void find_person_columns(Sheet *sheet)
{
    const CsvRow *header = sheet->header;
    const size_t id = csv_column(header, "Identifier");
    sheet->id = id == NO_COLUMN ? 0 : id;
    sheet->sis = csv_column(header, "ID number|ID-Nummer");
    sheet->login = csv_column(header, "Username|Anmeldename");
    sheet->status = csv_column(header, "Status|Statut|Estado|Stato");
    sheet->group = csv_column(header, "Group|Gruppe|Groupe|Grupo|Gruppo|Groep");
    sheet->name = csv_column(header, "Full name");
    if (id == NO_COLUMN && sheet->status != 1) {
        sheet->name = 1;
    }
    sheet->email = csv_column(header, "Email address|Email");
    for (size_t column = 2; sheet->email == NO_COLUMN && header + 1 < sheet->end &&
                            column < sheet->assignments->column;
         column++) {
        sheet->email = strchr(csv_cell(header + 1, column), '@') ? column : NO_COLUMN;
    }
}

static bool find_columns(Sheet *sheet)
{
    const CsvRow *header = sheet->header = find_header(sheet);
    if (!header) {
        return false;
    }
    const size_t grade = find_grade(sheet);
    if (grade == NO_COLUMN) {
        sheet->problem = "it has no column Grade; name the grade's heading with COLUMN=";
        return csv_column(header, "Identifier") != NO_COLUMN;
    }
    const char *heading = csv_cell(header, grade);
    Assignment *assignment = sheet_add_assignment(sheet, grade, heading + strlen(heading));
    size_t maximum = csv_column(header, "Maximum Grade");
    maximum = maximum == NO_COLUMN ? grade + 1 : maximum;
    for (const CsvRow *row = header + 1; row < sheet->end && !*assignment->maximum; row++) {
        replace_string(&assignment->maximum, csv_cell(row, maximum));
    }
    find_person_columns(sheet);
    sheet->three_decimals = true;
    sheet->finish_row = finish_row;
    /* English, German, French, Spanish, Italian, Dutch and Portuguese. */
    sheet->late_words = " late|zu spät|verspätet|en retard|después|in ritardo|te laat|atrasad";
    sheet->draft_words = "Draft|Entwurf|Brouillon|Borrador|Bozza|Concept|Rascunho";
    return true;
}

const LayoutRules moodle_rules = {
    .name = "moodle",
    .order = ORDER_BY_DOWNLOAD,
    .own_ids = true,
    .ids_vary = true,
    .split = split,
    .read = read_label,
    .claim = claim,
    .find_columns = find_columns,
};
