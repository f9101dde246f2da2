/* Blackboard. An entry is <assignment>_<username>_attempt_<time>_<file>, and each attempt has a
 * receipt whose name ends in <time>.txt. The assignment and the username may both hold underscores.
 */
#include "base/memory.h"
#include "class/sheet.h"

#include <ctype.h>
#include <string.h>

static const char MARK[] = "_attempt_";
static const char TIME_FORM[] = "0000-00-00-00-00-00";

/* The digits of the time as one number, or 0 if there is none. */
static uint64_t read_time(const char *text)
{
    uint64_t time = 0;
    for (const char *form = TIME_FORM; *form; form++, text++) {
        if (*form == '-' ? *text != '-' : !isdigit((unsigned char)*text)) {
            return 0;
        }
        time = *form == '-' ? time : 10 * time + (uint64_t)(*text - '0');
    }
    return time;
}

static const char *find_mark(const char *path)
{
    const char *end = part_end(path);
    for (const char *at = path; (at = strstr(at, MARK)) && at < end; at++) {
        if (at > path && read_time(at + strlen(MARK))) {
            return at;
        }
    }
    return NULL;
}

static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    const char *found = find_mark(path);
    if (found) {
        const char *rest = found + strlen(MARK) + strlen(TIME_FORM);
        add_between(&sender->label, path, rest);
        text_add(&sender->path, rest + (*rest == '_'));
    }
    return found != NULL;
}

static void read_label(const char *label, NameReadings *readings)
{
    const char *found = find_mark(label);
    if (!found) {
        return;
    }
    add_titled_readings(label, found, '_', readings);
    for (size_t i = 0; i < readings->count; i++) {
        readings->items[i].attempt = read_time(found + strlen(MARK));
    }
}

/* In Blackboard's own gradebook the ids are usernames, so a match with an id is certain. */
static Claim claim(const Members *members, const NameReading *reading)
{
    const Matches people = members_find(members, BY_ID, reading->id);
    if (members->sheet == LAYOUT_BLACKBOARD && people.count == 1) {
        return (Claim){FIT_SURE, .people = people};
    }
    return claim_by_login(members, reading);
}

/* The first line of a receipt is "Name: Jane Doe (jdoe)". */
static void read_receipt(const char *text, Text *login)
{
    const char *end = text + strcspn(text, "\n");
    const char *open = memrchr(text, '(', (size_t)(end - text));
    const char *close = open ? memchr(open, ')', (size_t)(end - open)) : NULL;
    if (close) {
        add_between(login, open + 1, close);
    }
}

static bool is_imported(const Sheet *sheet, size_t column)
{
    return column == sheet->id || column == sheet->first_name || column == sheet->last_name;
}

/* A column is headed "Lab 1 [Total Pts: 10 Score] |664617". A total has "up to 10". */
static bool find_columns(Sheet *sheet)
{
    const CsvRow *header = sheet->header = csv_header(sheet->table, "Username");
    bool recognised = false;
    for (size_t column = 0; header && column < header->count; column++) {
        const char *heading = csv_cell(header, column);
        const char *bracket = strrchr(heading, '[');
        const char *colon = bracket ? strchr(bracket, ':') : NULL;
        const char *bar = colon ? strchr(colon, '|') : NULL;
        const char *maximum = bar ? colon + 1 + strspn(colon + 1, " ") : "";
        recognised = recognised || bar;
        if (isdigit((unsigned char)*maximum)) {
            Assignment *assignment = sheet_add_assignment(sheet, column, bracket);
            set_between(&assignment->maximum, maximum, maximum + strspn(maximum, DIGITS ".,"));
            replace_string(&assignment->number, bar + 1);
        }
    }
    if (!recognised) {
        return false;
    }
    sheet->id = sheet->login = csv_column(header, "Username");
    sheet->sis = csv_column(header, "Student ID");
    sheet->first_name = csv_column(header, "First Name");
    sheet->last_name = csv_column(header, "Last Name");
    sheet->is_imported = is_imported;
    return true;
}

const LayoutRules blackboard_rules = {
    .name = "blackboard",
    .order = ORDER_BY_NAME,
    .split = split,
    .read = read_label,
    .claim = claim,
    .receipt = ".txt",
    .read_receipt = read_receipt,
    .find_columns = find_columns,
};
