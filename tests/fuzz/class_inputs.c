/* The targets that read what a course hands in: names, sheets and tokens. */
#include "fuzz/targets.h"

#include "base/escape.h"
#include "class/gradebook.h"
#include "roster/roster.h"

#include <math.h>
#include <string.h>

/* Each line is a path of one download. */
void try_names(const Text *input)
{
    Text safe = {0};
    StringList paths = {0};
    escape_plain(&safe, text_string(input), input->length);
    list_split(&paths, text_string(&safe), "\n");
    Survey survey = survey_begin("hopper", LAYOUT_COUNT);
    for (size_t i = 0; i < paths.count; i++) {
        survey_add(&survey, paths.items[i]);
    }
    survey_close(&survey);
    Members members = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        HOLDS(match_source(path, "hopper") == MATCH_NONE ||
              match_tests(path, "hopper") == MATCH_NONE);
        Sender sender = {0};
        if (!strstr(path, "//") && sender_read(&survey, path, &sender) == SENT_BY_STUDENT) {
            const Member *member = members_add(&members, text_string(&sender.id));
            const Path file = id_file_name(member->student.id);
            HOLDS(members_find(&members, member->student.id) == member);
            HOLDS(file.text[0] && file.text[0] != '.' && !strchr(file.text, '/'));
            HOLDS(strlen(file.text) + strlen(".json") <= NAME_MAX);
            const char *reply = text_string(&sender.reply);
            HOLDS(reply[0] != '/' && !strstr(reply, "../"));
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
                                  : decimal_read(after->rows[i].grade) == 0);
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
                HOLDS(!(decimal_read(cell->text) < 0) && !isinf(decimal_read(cell->text)));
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
    Token token;
    if (token_find(input, &token)) {
        HOLDS(starts_with(token.text, TOKEN_PREFIX) && strlen(token.text) == sizeof token.text - 1);
        HOLDS(strspn(token.text + strlen(TOKEN_PREFIX), "0123456789abcdef") == TOKEN_DIGITS);
    }
}
