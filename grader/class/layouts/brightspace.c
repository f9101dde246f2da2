/* Brightspace. An entry is "<user>-<folder> - <name> - <time> - <file>", or a folder that ends with
 * the time. The gradebook does not have the user's number, so students are found by name. */
#include "base/memory.h"
#include "class/sheet.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

static const char DASH[] = " - ";

typedef struct {
    const char *user_end;
    const char *name;
    const char *name_end;
    const char *end;
    uint64_t time;
} Fields;

/* "930 AM" has lost its colon, so the hour is what comes before the last two digits. Returns the
 * end of the time of day, or NULL. */
static const char *read_clock(const char *text, struct tm *time)
{
    int number = 0, digits = 0;
    for (text += strspn(text, " ,"); digits < 4 && *text && strchr(DIGITS ":_", *text); text++) {
        if (isdigit((unsigned char)*text)) {
            number = 10 * number + *text - '0';
            digits++;
        }
    }
    /* Newer systems put a narrow space before AM. */
    const char *half = text + (starts_with(text, "\u202f") ? strlen("\u202f") : *text == ' ');
    const bool twelve = *half && strchr("AaPp", *half) && toupper((unsigned char)half[1]) == 'M';
    time->tm_hour =
        twelve ? number / 100 % 12 + (toupper((unsigned char)*half) == 'P' ? 12 : 0) : number / 100;
    time->tm_min = number % 100;
    return digits < 3 ? NULL : twelve ? half + 2 : text;
}

static const char *read_time(const char *text, uint64_t *seconds)
{
    static const char *const dates[] = {"%b %d, %Y", "%d %b, %Y", "%d %b %Y", "%Y-%m-%d"};
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        struct tm time = {0};
        const char *rest = strptime(text, dates[i], &time);
        rest = rest ? read_clock(rest, &time) : NULL;
        if (rest) {
            *seconds = (uint64_t)timegm(&time);
            return rest;
        }
    }
    return NULL;
}

/* A student's name may contain a dash too, so the name ends at the first dash before a time. */
static bool find_fields(const char *path, Fields *fields)
{
    const char *user_end = path + strspn(path, DIGITS);
    const char *folder_end = user_end + (*user_end ? 1 + strspn(user_end + 1, DIGITS) : 0);
    if (user_end == path || *user_end != '-' || !starts_with(folder_end, DASH)) {
        return false;
    }
    *fields = (Fields){user_end, .name = folder_end + strlen(DASH)};
    const char *end = part_end(path);
    for (const char *at = fields->name; (at = strstr(at, "- ")) && at < end; at++) {
        fields->name_end = at - (at > fields->name && at[-1] == ' ');
        fields->end = read_time(at + strlen("- "), &fields->time);
        if (fields->end) {
            return true;
        }
    }
    return false;
}

static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    Fields fields;
    if (!find_fields(path, &fields)) {
        return false;
    }
    add_between(&sender->label, path, fields.end);
    text_add(&sender->path, fields.end + strspn(fields.end, " -/"));
    return true;
}

static void read_label(const char *label, NameReadings *readings)
{
    Fields fields;
    if (find_fields(label, &fields)) {
        NameReading *reading = add_reading(readings, label, fields.user_end);
        set_between(&reading->name, fields.name, fields.name_end);
        reading->attempt = fields.time;
    }
}

static Claim claim(const Members *members, const NameReading *reading)
{
    const Matches account = members_find(members, BY_ACCOUNT, reading->id);
    const Matches team = members_find(members, BY_TEAM, reading->name);
    const Matches named = members_find(members, BY_NAME, reading->name);
    if (account.count == 1) {
        return (Claim){FIT_SURE, .people = account};
    }
    if (members->sheet != LAYOUT_COUNT && named.count > 0) {
        return (Claim){named.count == 1 ? FIT_SURE : FIT_CONFLICT, named, .by_name = true,
                       .remark = named.count == 1 ? NULL : "several people have that name"};
    }
    if (team.count > 0) {
        return (Claim){FIT_SURE, team, .group = true};
    }
    /* Without a gradebook, the ids in TEAMS must be those of the download. */
    const Matches people = members_find(members, BY_ID, reading->id);
    return (Claim){members->sheet == LAYOUT_COUNT && people.count == 1 ? FIT_SURE : FIT_UNKNOWN,
                   .people = people};
}

/* An exported id starts with #, so that a spreadsheet keeps it as text. */
static bool finish_row(GradebookRow *row)
{
    for (Alias alias = ALIAS_SIS; alias < ALIAS_COUNT; alias++) {
        replace_string(&row->aliases[alias], row->aliases[alias] + (*row->aliases[alias] == '#'));
    }
    if (!*row->aliases[ALIAS_ID]) {
        replace_string(&row->aliases[ALIAS_ID], row->aliases[ALIAS_LOGIN]);
    }
    return *row->aliases[ALIAS_ID] != '\0';
}

static bool is_imported(const Sheet *sheet, size_t column)
{
    return column == sheet->id || column == sheet->login ||
           column == csv_column(sheet->header, "End-of-Line Indicator");
}

/* A column is headed "Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>". */
static bool find_columns(Sheet *sheet)
{
    const CsvRow *header = sheet->header = csv_header(sheet->table, "End-of-Line Indicator");
    if (!header) {
        return false;
    }
    for (size_t column = 0; column < header->count; column++) {
        const char *kind = strcasestr(csv_cell(header, column), " Points Grade");
        const char *maximum = kind ? strcasestr(kind, "MaxPoints:") : NULL;
        maximum = maximum ? maximum + strlen("MaxPoints:") : "";
        if (kind) {
            set_between(&sheet_add_assignment(sheet, column, kind)->maximum, maximum,
                        maximum + strspn(maximum, DIGITS ".,"));
        }
    }
    sheet->id = csv_column(header, "OrgDefinedId|Username");
    sheet->login = csv_column(header, "Username");
    sheet->email = csv_column(header, "Email");
    sheet->first_name = csv_column(header, "First Name");
    sheet->last_name = csv_column(header, "Last Name");
    if (sheet->id == NO_COLUMN || sheet->last_name == NO_COLUMN) {
        sheet->problem = "export it again with an id, the last name and the first name, since the "
                         "download gives only names";
    }
    sheet->finish_row = finish_row;
    sheet->is_imported = is_imported;
    sheet->heading_end = " <";
    return true;
}

const LayoutRules brightspace_rules = {
    .name = "brightspace",
    .order = ORDER_BY_NAME,
    .accounts = true,
    .split = split,
    .read = read_label,
    .claim = claim,
    .clutter = "index.html",
    .find_columns = find_columns,
};
