/* Canvas. An attachment is <name>_[LATE_]<user>_<attachment>_<file>, and typed work ends in
 * <user>_text.html or _link.html. Marked anonymously, it is [LATE_]anon_<id>_<attachment>_<file>.
 */
#include "base/memory.h"
#include "class/names.h"
#include "class/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    ANONYMOUS_ID_LENGTH = 5,
    SHORT_NUMBER = 3, /* a number with at most this many digits is more likely a group's */
    TEST_STUDENT_LOGIN_LENGTH = 40,
};

static const char LATE[] = "LATE_";

/* Where the fields of a file name start, in one reading of it. */
typedef struct {
    const char *name_end;
    const char *id;
    const char *attachment;
    const char *file;
    bool late;
    bool anonymous;
} Fields;

static bool is_number(const char *field)
{
    return isdigit((unsigned char)*field) && field[strspn(field, DIGITS)] == '_';
}

static bool read_from(const char *name, const char *id, bool anonymous, Fields *fields)
{
    const char *next = anonymous || is_number(id) ? strchr(id, '_') + 1 : "";
    const bool typed = strcmp(next, "text.html") == 0 || strcmp(next, "link.html") == 0;
    if (!typed && !is_number(next)) {
        return false;
    }
    const size_t before = (size_t)(id - name);
    const size_t mark = anonymous || before < strlen(LATE) ? 0 : before - strlen(LATE);
    const bool late =
        strncasecmp(name + mark, LATE, strlen(LATE)) == 0 && (mark == 0 || name[mark - 1] == '_');
    const char *after_name = late ? name + mark : id;
    *fields = (Fields){
        .name_end = after_name > name && !anonymous ? after_name - 1 : name,
        .id = id,
        .attachment = next,
        .file = typed ? next : strchr(next, '_') + 1,
        .late = late,
        .anonymous = anonymous,
    };
    return true;
}

static bool read_anonymous(const char *name, Fields *fields)
{
    const char *mark = name + (strncasecmp(name, LATE, strlen(LATE)) == 0 ? strlen(LATE) : 0);
    if (!starts_with(mark, "anon_")) {
        return false;
    }
    const char *id = mark + strlen("anon_");
    return strcspn(id, "_/") == ANONYMOUS_ID_LENGTH && id[ANONYMOUS_ID_LENGTH] == '_' &&
           read_from(name, id, true, fields);
}

/* Finds the one or two readings of a file name, the more likely one first, and returns their count.
 * A student's or group's name may end in a number, but has none between two underscores. So in a
 * sequence of numbers, the user's id is the first or the second. */
static size_t find_fields(const char *name, Fields fields[2])
{
    if (read_anonymous(name, fields)) {
        return 1 + (size_t)read_from(name, fields->id, false, &fields[1]);
    }
    const char *end = part_end(name);
    for (const char *id = name; id < end; id += strcspn(id, "_/"), id += id < end) {
        if (!read_from(name, id, false, fields)) {
            continue;
        }
        if (fields->late || !read_from(name, fields->attachment, false, &fields[1])) {
            return 1;
        }
        const size_t digits = strspn(id, DIGITS);
        if (digits <= SHORT_NUMBER && digits < strspn(fields->attachment, DIGITS)) {
            const Fields first = fields[0];
            fields[0] = fields[1];
            fields[1] = first;
        }
        return 2;
    }
    return 0;
}

static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    Fields fields[2];
    const size_t count = find_fields(path, fields);
    if (count > 0) {
        const bool second = count > 1 && fields[1].file > fields[0].file;
        add_between(&sender->label, path, part_end(path));
        /* Canvas makes no folders, but staff may have unpacked an archive into one. */
        sender->weak = *part_end(path) == '/';
        text_add(&sender->path, fields[second].file);
    }
    return count > 0;
}

/* Returns the extension for the feedback on this file, or NULL if there can be none. The student
 * sees the feedback under the name of their own attachment, so it must be the same kind of file. */
static const char *feedback_extension(const char *file)
{
    const char *dot = strrchr(file, '.');
    const char *kind = dot ? dot + 1 : "";
    if (strcasecmp(kind, "tgz") == 0 || (strcasecmp(kind, "gz") == 0 && strcasestr(file, ".tar"))) {
        return "tgz";
    }
    static const char *const kinds[][2] = {{"c", "txt"},   {"h", "txt"},   {"txt", "txt"},
                                           {"zip", "zip"}, {"tar", "tar"}, {"7z", "7z"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcasecmp(kind, kinds[i][0]) == 0) {
            return kinds[i][1];
        }
    }
    return NULL;
}

/* Sets the name of the feedback file. Canvas reads its first two numbers as the user and the
 * attachment, so a group's name that has a number is replaced by "group". */
static void set_reply(const char *label, const Fields *fields, NameReading *reading)
{
    const char *extension = feedback_extension(fields->file);
    const char *start = label;
    for (const char *field = label; field < fields->name_end; field = strchr(field, '_') + 1) {
        start = is_number(field) ? fields->name_end + 1 : start;
    }
    if (extension && fields->file != fields->attachment) {
        free(reading->reply);
        reading->reply = string_format("%s%.*sfeedback.%s", start == label ? "" : "group_",
                                       (int)(fields->file - start), start, extension);
    }
}

static void read_label(const char *label, NameReadings *readings)
{
    Fields fields[2];
    const size_t count = find_fields(label, fields);
    for (const Fields *each = fields; each < fields + count; each++) {
        const char *id = each->id - (each->anonymous ? strlen("anon_") : 0);
        NameReading *reading = add_reading(readings, id, each->attachment - 1);
        set_between(&reading->name, label, each->name_end);
        reading->attempt = strtoull(each->attachment, NULL, 10);
        reading->late = each->late;
        reading->anonymous = each->anonymous;
        set_reply(label, each, reading);
    }
}

static bool looks_like_a_group(const char *name)
{
    return strpbrk(name, DIGITS) || strstr(name, "team") || strstr(name, "group");
}

/* Group work comes under the group's name, with the id of one of its members. */
static Claim claim(const Members *members, const NameReading *reading)
{
    const char *name = reading->name;
    const Matches people = members_find(members, BY_ID, reading->id);
    if (people.count != 1) {
        return (Claim){FIT_UNKNOWN, .people = people};
    }
    const Member *member = match_at(people, 0);
    if (same_name(name, member->student.name, NAME_ANY_ORDER) ||
        same_name(name, member->student.group, NAME_IN_ORDER) ||
        strcmp(name, member->student.name) == 0) {
        return (Claim){FIT_SURE, .people = people};
    }
    if (!*name || !*member->student.name || member->from_key) {
        return (Claim){FIT_LIKELY, .people = people};
    }
    const bool is_anothers = members_find(members, BY_LETTERS, name).count > 0 ||
                             members_find(members, BY_TEAM, name).count > 0;
    if (!is_anothers && *member->student.group) {
        return (Claim){FIT_LIKELY, .people = people};
    }
    if (!is_anothers && member->row && looks_like_a_group(name)) {
        return (Claim){FIT_LIKELY, people,
                       .remark = "looks like group work, and only this member got its grade; "
                                 "name the others with TEAMS="};
    }
    return (Claim){FIT_CONFLICT, people,
                   .remark = member->row ? "the name does not belong to the id; if it is a group's "
                                           "name, give TEAMS="
                                         : "one id has two names; if Canvas did not name these "
                                           "files, use LAYOUT=plain"};
}

/* The test student's name is translated, but its login is always a long hexadecimal number. */
static bool finish_row(GradebookRow *row)
{
    const char *login = row->aliases[ALIAS_LOGIN];
    return !is_test_student(row->name) &&
           strspn(login, DIGITS "abcdef") != TEST_STUDENT_LOGIN_LENGTH;
}

static bool is_imported(const Sheet *sheet, size_t column)
{
    const size_t section = csv_column(sheet->header, "Section");
    return column <= (section != NO_COLUMN ? section : sheet->assignments->column - 1);
}

/* An assignment is headed "Title (123)". The total of a grading period may look the same, as in
 * "Total (2026)". But it has "(read only)", in the user's language, in place of a maximum. */
static void find_assignments(Sheet *sheet)
{
    for (size_t column = 0; column < sheet->header->count; column++) {
        const char *bracket = strrchr(csv_cell(sheet->header, column), '(');
        const size_t digits = bracket ? strspn(bracket + 1, DIGITS) : 0;
        const char *maximum = sheet->points ? csv_cell(sheet->points, column) : "";
        if (digits > 0 && strcmp(bracket + 1 + digits, ")") == 0 &&
            (!*maximum || strpbrk(maximum, DIGITS))) {
            Assignment *assignment = sheet_add_assignment(sheet, column, bracket);
            set_between(&assignment->number, bracket + 1, bracket + 1 + digits);
            replace_string(&assignment->maximum, maximum);
        }
    }
}

static bool find_columns(Sheet *sheet)
{
    const CsvRow *header = sheet->header = csv_header(sheet->table, "Student|SIS Login ID");
    if (!header || csv_column(header, "ID") == NO_COLUMN) {
        return false;
    }
    sheet->id = csv_column(header, "ID");
    sheet->sis = csv_column(header, "SIS User ID");
    sheet->login = sheet->email = csv_column(header, "SIS Login ID");
    sheet->name = csv_column(header, "Student");
    sheet->first_name = csv_column(header, "FirstName");
    sheet->last_name = csv_column(header, "LastName");
    /* Whatever its language, Points Possible is the last row above the students. */
    for (const CsvRow *row = header + 1; row < sheet->end && !*csv_cell(row, sheet->id); row++) {
        sheet->points = row;
    }
    sheet->excused = "EX";
    sheet->finish_row = finish_row;
    sheet->is_imported = is_imported;
    find_assignments(sheet);
    if (!sheet->points && sheet->assignment_count > 0) {
        sheet->problem = "it lacks the row Points Possible; export it again";
    }
    return true;
}

const LayoutRules canvas_rules = {
    .name = "canvas",
    .order = ORDER_BY_NAME,
    .marks_late = true,
    .own_ids = true,
    .split = split,
    .read = read_label,
    .claim = claim,
    .find_columns = find_columns,
};
