/* The targets that read what a course hands in: names, sheets and tokens. */
#include "fuzz/targets.h"

#include "base/escape.h"
#include "class/download/survey.h"
#include "class/gradebook.h"
#include "roster/roster.h"

#include <math.h>
#include <string.h>

static void try_label(Layout layout, const char *label, Members *members)
{
    NameReadings readings = {0};
    layout_rules(layout)->read(label, &readings);
    HOLDS(readings.count > 0);
    for (const NameReading *each = readings.items; each < readings.items + readings.count; each++) {
        layout_rules(layout)->claim(members, each);
        const Path file = id_file_name(members_add(members, each->id, each->name)->student.id);
        HOLDS(file.text[0] && file.text[0] != '.' && !strchr(file.text, '/'));
        HOLDS(strlen(file.text) + strlen(".json") <= NAME_MAX);
        HOLDS(each->reply[0] != '/' && !starts_with(each->reply, "../") &&
              !strstr(each->reply, "/../"));
    }
    readings_free(&readings);
}

/* Each line is a path of one download. */
void try_names(const Text *input)
{
    Text safe = {0};
    StringList paths = {0};
    escape_plain(&safe, text_string(input), input->length);
    list_split(&paths, text_string(&safe), "\n");
    Survey survey = {"hopper", .chosen = LAYOUT_COUNT};
    for (size_t i = 0; i < paths.count; i++) {
        survey_add(&survey, paths.items[i]);
    }
    survey_close(&survey);
    Members members = {.sheet = LAYOUT_COUNT};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        HOLDS(match_source(path, "hopper") == MATCH_NONE ||
              match_tests(path, "hopper") == MATCH_NONE);
        Sender sender = {0};
        Layout layout;
        if (!strstr(path, "//") &&
            survey_read(&survey, path, &layout, &sender) == SENT_BY_STUDENT) {
            try_label(layout, text_string(&sender.label), &members);
        }
        sender_free(&sender);
    }
    survey_free(&survey);
    members_free(&members);
    list_free(&paths);
    text_free(&safe);
}

static void compare_rows(const Gradebook *before, const Gradebook *after)
{
    HOLDS(after->count == before->count);
    for (size_t i = 0; i < before->count; i++) {
        const GradebookRow *row = &before->rows[i];
        HOLDS(strcmp(after->rows[i].aliases[ALIAS_ID], row->aliases[ALIAS_ID]) == 0);
        HOLDS(row_is_excused(row) ? strcmp(after->rows[i].grade, row->grade) == 0
                                  : decimal_read(after->rows[i].grade, true) == 0);
    }
}

static void try_gradebook(const Text *input)
{
    Gradebook book;
    Gradebook again = {0};
    Error error;
    Text out = {0};
    if (gradebook_parse("sheet.csv", input, NULL, "hopper", &book, &error)) {
        HOLDS(gradebook_fill(&book, &out) == 0);
        HOLDS(out.length == input->length && memcmp(out.data, input->data, out.length) == 0);
        text_free(&out);
        Member member = {.score = 0};
        for (size_t i = 0; i < book.count; i++) {
            book.rows[i].member = &member;
        }
        gradebook_fill(&book, &out);
        HOLDS(gradebook_parse("sheet.csv", &out, NULL, "hopper", &again, &error));
        compare_rows(&book, &again);
        list_free(&member.notes);
    }
    text_free(&out);
    gradebook_free(&again);
    gradebook_free(&book);
}

void try_sheet(const Text *input)
{
    CsvTable sheet;
    Roster roster = {0};
    Error error = {""};
    if (csv_table_parse("sheet.csv", input, &sheet, &error)) {
        for (size_t i = 0; i < sheet.count; i++) {
            for (size_t column = 0; column < sheet.rows[i].count; column++) {
                const CsvCell *cell = &sheet.rows[i].cells[column];
                HOLDS(cell->start <= cell->end && cell->end <= sheet.text.length);
                HOLDS(!(decimal_read(cell->text, true) < 0) &&
                      !isinf(decimal_read(cell->text, true)));
            }
        }
        HOLDS(roster_from_table("sheet.csv", &sheet, &(RosterColumns){0}, &roster, &error)
                  ? roster.count > 0
                  : error.message[0] != '\0');
    }
    roster_free(&roster);
    csv_table_free(&sheet);
    try_gradebook(input);
}

void try_token(const Text *input)
{
    IdToken token;
    if (token_find(input, &token)) {
        HOLDS(starts_with(token.text, TOKEN_PREFIX) && strlen(token.text) == sizeof token.text - 1);
        HOLDS(strspn(token.text + strlen(TOKEN_PREFIX), "0123456789abcdef") == TOKEN_DIGITS);
    }
}
