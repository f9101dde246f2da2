/* A roster gives the same students however it was saved, or else a message with the remedy. */
#include "roster/roster.h"
#include "base/memory.h"
#include "measure/random.h"
#include "support/shell.h"

#include <iconv.h>
#include <strings.h>

enum {
    TRIALS = 3000,
};

typedef struct {
    const char *saved;
    const char *expected; /* id|name|group; for each student, or part of the message */
    RosterColumns columns;
} Example;

static const Example READ[] = {
    {"ada\n007\n\nb.lee", .expected = "ada||;007||;b.lee||;"},
    {"ME 301, autumn\n\nada\nbob\n", .expected = "ada||;bob||;"},
    {"ada\nsid\nbob\n", .expected = "ada||;sid||;bob||;"},
    {"Roster\nID\nada\n", .expected = "ada||;"},
    {"Students\nada\n", .expected = "ada||;"},
    {"Ada King\nBob Lee\n", .expected = "Ada King||;Bob Lee||;"},
    {"```csv\nada\n# left\nbob\n```\n", .expected = "ada||;bob||;"},
    {"Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n,,,,,Manual Posting\n"
     "    Points Possible,,,,,10\n\"King, Ada\",41,9,ak,A,\n\"Student, Test\",99,,x,A,\n",
     "41|King, Ada|A;",
     {.group = "section"}},
    {"Student;ID;SIS Login ID;Lab (7)\nPoints Possible;;;10,0\nKing, Ada;41;ak;7,5\n",
     "ak|King, Ada|;",
     {.id = "sis login id"}},
    {"Identifier,\"Full name\",Grade\n\"Participant 12\",\"Ada King\",\n",
     .expected = "12|Ada King|;"},
    {"ID,Vollst\u00e4ndiger Name,Bewertung\nTeilnehmer/in11,Ada King,\n",
     .expected = "11|Ada King|;"},
    {"id\nparticipant7\n", .expected = "participant7||;"},
    {"LastName,FirstName,ID,SIS Login ID,Lab (7)\nPoints "
     "Possible,,,,10\nKing,Ada,41,ak,\nStudent,Test,99,x,\n",
     .expected = "41|Ada King|;"},
    {"First name,Surname,ID number,Email address\nAda,King,,a@x.edu\n",
     .expected = "a@x.edu|Ada King|;"},
    {"Last Name\tFirst Name\tUsername\tStudent ID\nKing\tAda\tak\t5\n",
     .expected = "ak|Ada King|;"},
    {"Email,office@x.edu\nname,id,year\nAda,1,2\nname,id,year\nBob,2,2\nTotal,,4\n",
     .expected = "1|Ada|;2|Bob|;"},
    {"sep=;\nid;name\n=\"007\";A\n'008;B\n9.0;C\n=1+1;D\n",
     .expected = "007|A|;008|B|;9|C|;=1+1|D|;"},
    {"id,name\n1,\"Ada\nKing\"\n", .expected = "1|Ada King|;"},
};

static const Example REFUSED[] = {
    {"id,name\n1,\"Ada\nKing\"\n\n2,Bob\n1,Eve\n",
     .expected = "line 6 has a duplicate id: 1 is on line 2"},
    {"Ada\nada\n", .expected = "letter case and leading zeros"},
    {"7\n007\n", .expected = "letter case and leading zeros"},
    {"id,name\r\n1,Ada\r\n,Bob\r\n", .expected = "line 3 has no id"},
    {"id,name\n1,Ada\nExported on Monday\n", .expected = "line 3 looks like a note"},
    {"id,name\n1,\"Ada\n2,Bob\n", .expected = "line 2 opens a quote"},
    {"id\n1.23457E+11\n", .expected = "rounded the id on line 2"},
    {"id\na\033b\n", .expected = "line 2 holds an invisible"},
    {"id\n123456789012345678901234567890123456789012345678901234567890123456789012345678901\n",
     .expected = "limit of 80 bytes"},
    {"who,year\nada,2\n", .expected = "line 1 has 'who', 'year'. Name the column of ids with ID="},
    {"id\n1\n", "no column is headed 'login'", {.id = "login"}},
    {"id,lab\n1,A\n", "no column is headed 'Section'", {.group = "Section"}},
    {"id,lab\n1,A\n2,\n", "line 3 has nothing under 'lab'", {.group = "LAB"}},
    {"PK\3\4...", .expected = "save the sheet as CSV"},
    {"\xd0\xcf\x11\xe0...", .expected = "save the sheet as CSV"},
    {"<?xml version=\"1.0\"?>", .expected = "save the sheet as CSV"},
    {"id,name\n", .expected = "lists no student"},
    {" \n,,\n", .expected = "empty"},
};

/* Adds the students, or the message. */
static bool read_roster(const Text *saved, const RosterColumns *columns, Text *out)
{
    CsvTable sheet;
    Roster roster = {0};
    Error error = {""};
    const bool ok = csv_table_parse("class.csv", saved, &sheet, &error) &&
                    roster_from_table("class.csv", &sheet, columns, &roster, &error);
    for (size_t i = 0; ok && i < roster.count; i++) {
        const Student *student = &roster.students[i];
        text_format(out, "%s|%s|%s;", student->id, student->name, student->group);
    }
    text_add(out, ok ? "" : error.message);
    roster_free(&roster);
    csv_table_free(&sheet);
    return ok;
}

static const char *outcome(const Example *example, bool accepted)
{
    Text saved = {0};
    Text out = {0};
    text_add(&saved, example->saved);
    ck_assert_msg(read_roster(&saved, &example->columns, &out) == accepted, "%s", out.data);
    const char *result = formatted("%s", text_string(&out));
    text_free(&out);
    text_free(&saved);
    return result;
}

START_TEST(exports_are_read)
{
    ck_assert_str_eq(outcome(&READ[_i], true), READ[_i].expected);
}
END_TEST

START_TEST(a_bad_roster_is_refused_with_the_cause)
{
    assert_has(outcome(&REFUSED[_i], false), REFUSED[_i].expected);
}
END_TEST

START_TEST(the_row_limit_is_named)
{
    Text saved = {0};
    Text out = {0};
    text_add(&saved, "id\n");
    for (int i = 0; i < MOST_CSV_ROWS; i++) {
        text_format(&saved, "%d\n", i);
    }
    ck_assert(read_roster(&saved, &(RosterColumns){0}, &out));
    for (int extra = 1; extra <= 1000; extra *= 1000) {
        for (int i = 0; i < extra; i++) {
            text_format(&saved, "x%d-%d\n", extra, i);
        }
        text_free(&out);
        ck_assert(!read_roster(&saved, &(RosterColumns){0}, &out));
        assert_has(out.data, "limit of 100,000 rows");
    }
    text_free(&out);
    text_free(&saved);
}
END_TEST

START_TEST(a_long_cell_is_kept_whole)
{
    Text saved = {0};
    Text out = {0};
    text_format(&saved, "id,name\n7,%05000d\n", 1);
    read_roster(&saved, &(RosterColumns){0}, &out);
    assert_has(out.data, formatted("%05000d", 1));
    text_free(&out);
    text_free(&saved);
}
END_TEST

START_TEST(a_cell_knows_its_place_in_the_text)
{
    Text saved = {0};
    text_add(&saved, "\ufeffa; b\r\n\r\n \"x;\"\"y\" ;;7,5");
    CsvTable sheet;
    Error error;
    ck_assert(csv_table_parse("s", &saved, &sheet, &error));
    ck_assert(sheet.delimiter == ';' && sheet.count == 2);
    const CsvRow *row = &sheet.rows[1];
    ck_assert(row->line == 3 && row->count == 3);
    ck_assert_str_eq(csv_cell(row, 0), "x;\"y");
    const char *const places[] = {" \"x;\"\"y\" ", "", "7,5"};
    for (size_t i = 0; i < row->count; i++) {
        const CsvCell *cell = &row->cells[i];
        ck_assert_str_eq(
            formatted("%.*s", (int)(cell->end - cell->start), sheet.text.data + cell->start),
            places[i]);
    }
    csv_table_free(&sheet);
    text_free(&saved);
}
END_TEST

#define PICK(random, array) (array)[random_index(random, COUNT_OF(array))]

static void add_cell(Random *random, const char *value, char delimiter, Text *out)
{
    static const char *const pads[] = {"", "", " ", "   "};
    static const char *const inner_pads[] = {"", "", " ", "\u00a0"};
    Text cell = {0};
    text_format(&cell, "%s%s%s", PICK(random, inner_pads), value, PICK(random, inner_pads));
    const bool quoted = strchr(value, delimiter) || strchr(value, '"') || !random_index(random, 4);
    if (quoted) {
        text_replace(&cell, "\"", "\"\"");
    }
    text_format(out, quoted ? "%s\"%s\"%s" : "%s%s%s", PICK(random, pads), text_string(&cell),
                PICK(random, pads));
    text_free(&cell);
}

/* A random class, in a random one of the ways to lay it out. */
static void draw_table(Random *random, Text *table, Text *expected)
{
    static const char *const id_headings[] = {"id",      "ID",       "Student ID", "student_id",
                                              "USER ID", "Username", "NetID",      "ID number"};
    static const char *const names[] = {
        "King, Ada", "Jos\u00e9 M\u00fcller", "Pat \"P\" O'Neil", "a;b", "=SUM(A1)", ""};
    static const char *const prefixes[] = {"", "00", "s", "../", "-", "\u00e9"};
    static const char *const titles[] = {"Class list", "ME 301, autumn", "Lab 1; group 2", ""};
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const char delimiter = ",;\t"[random_index(random, 3)];
    const char *end = PICK(random, line_ends);
    const size_t turn = random_index(random, 4);
    for (size_t left = random_index(random, 3); left > 0; left--) {
        text_format(table, "%s%s", PICK(random, titles), end);
    }
    for (size_t row = 0, count = 1 + random_index(random, 12); row <= count; row++) {
        const char *id = formatted("%s%zu", PICK(random, prefixes), 100 + row);
        const char *const header[] = {PICK(random, id_headings), "NAME", "Section", "Mark"};
        const char *const student[] = {id, PICK(random, names), row % 2 ? "A" : "B 2", "7,5"};
        for (size_t i = 0; i < 4; i++) {
            add_cell(random, (row ? student : header)[(i + turn) % 4], delimiter, table);
            text_append(table, &delimiter, i < 3);
        }
        text_add(table, row < count || random_index(random, 2) ? end : "");
        if (row < count && !random_index(random, 5)) {
            text_format(table, "%.*s%s", (int)random_index(random, 3),
                        (const char[]){delimiter, delimiter}, end);
        }
        if (row) {
            text_format(expected, "%s|%s|%s;", student[0], student[1], student[2]);
        }
    }
}

static void encode(Random *random, const Text *table, Text *saved)
{
    static const char *const forms[][2] = {
        {"", "UTF-8"},
        {"\ufeff", "UTF-8"},
        {"", "WINDOWS-1252"},
        {"\xff\xfe", "UTF-16LE"},
        {"\xfe\xff", "UTF-16BE"},
    };
    const char *const *form = forms[random_index(random, COUNT_OF(forms))];
    char bytes[1 << 14];
    char *in = table->data;
    char *end = bytes;
    size_t left = table->length;
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(form[1], "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &left, &end, &room), 0);
    iconv_close(converter);
    text_add(saved, form[0]);
    text_append(saved, bytes, (size_t)(end - bytes));
}

START_TEST(any_way_of_saving_gives_the_same_students)
{
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        Random random = random_stream(seed, "roster");
        Text table = {0};
        Text saved = {0};
        Text expected = {0};
        Text out = {0};
        draw_table(&random, &table, &expected);
        encode(&random, &table, &saved);
        read_roster(&saved, &(RosterColumns){.group = "section"}, &out);
        ck_assert_msg(strcmp(out.data, expected.data) == 0, "seed %d: %s\nfrom\n%s", (int)seed,
                      out.data, table.data);
        text_free(&out);
        text_free(&expected);
        text_free(&saved);
        text_free(&table);
    }
}
END_TEST

static void check_file_names(const Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        const Path name = id_file_name(roster->students[i].id);
        ck_assert(name.text[0] && !strchr(".-", name.text[0]) && !strpbrk(name.text, "/\\ :"));
        ck_assert_uint_le(strlen(name.text) + strlen(".zip"), NAME_MAX);
        for (size_t j = 0; j < i; j++) {
            ck_assert(strcasecmp(name.text, id_file_name(roster->students[j].id).text) != 0);
        }
    }
}

START_TEST(a_damaged_roster_is_refused_or_gives_safe_file_names)
{
    static const char noise[] = "\0\"\"',;\t\n\r./%0Aa\xff\xc3";
    size_t accepted = 0;
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        Random random = random_stream(seed, "damage");
        Text saved = {0};
        Text unused = {0};
        draw_table(&random, &saved, &unused);
        for (size_t left = 1 + random_index(&random, 6); left > 0; left--) {
            saved.data[random_index(&random, saved.length)] = PICK(&random, noise);
        }
        CsvTable sheet;
        Roster roster = {0};
        Error error;
        if (csv_table_parse("class.csv", &saved, &sheet, &error) &&
            roster_from_table("class.csv", &sheet, &(RosterColumns){0}, &roster, &error)) {
            check_file_names(&roster);
            accepted++;
        } else {
            ck_assert(starts_with(error.message, "class.csv"));
        }
        roster_free(&roster);
        csv_table_free(&sheet);
        text_free(&unused);
        text_free(&saved);
    }
    ck_assert(accepted > TRIALS / 10 && accepted < TRIALS - TRIALS / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, exports_are_read, READ);
    add_test_for_each(tests, a_bad_roster_is_refused_with_the_cause, REFUSED);
    tcase_add_test(tests, the_row_limit_is_named);
    tcase_add_test(tests, a_long_cell_is_kept_whole);
    tcase_add_test(tests, a_cell_knows_its_place_in_the_text);
    tcase_add_test(tests, any_way_of_saving_gives_the_same_students);
    tcase_add_test(tests, a_damaged_roster_is_refused_or_gives_safe_file_names);
}
