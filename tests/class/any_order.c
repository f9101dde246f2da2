/* A drawn class is written as each platform would write it, in several downloads, which are graded
 * in a drawn order. Each student must end with their own newest work, or with none and a reason. */
#include "class/class_run.h"

#include "class/layouts/layout.h"
#include "measure/random.h"
#include "roster/csv_table.h"
#include "roster/student.h"

#include <ctype.h>
#include <utime.h>

enum {
    DOWNLOADS = 4,
    AWKWARD_CLASS = 14,
    FULL_CLASS = 300,
    TEAM_SIZE = 2,
    SMALLEST_CLASS = 2 + 3 * TEAM_SIZE, /* two students who work alone, and three teams */
};

typedef struct {
    const char *first, *last, *login;
} Name;

/* Namesakes, names that end in another's, digits, underscores, dashes and other scripts. */
static const Name AWKWARD[AWKWARD_CLASS] = {
    {"Jo", "Doe", "doe"},
    {"Jane", "Doe", "jane_doe"},
    {"Jane", "Doe", "jane_doe_2"},
    {"Wei", "Li", "s_101"},
    {"Li", "Wei", "101"},
    {"Ann_3", "Lee", "ann-lee"},
    {"4", "Lee", "lee"},
    {"Zo\u00eb", "O'Neil - Ray", "1_zoe"},
    {"\u0418\u0432\u0430\u043d", "\u041f\u0435\u0442\u0440\u043e\u0432", "ivan.p"},
    {"\u660e", "\u738b", "wang_attempt"},
    {"\u0639\u0644\u064a", "\u062d\u0633\u0646", "2"},
    {"Late", "Anon", "late"},
    {"Al", "Team", "team"},
    {"Bo", "Red", "red-1"},
};

static const char *const TEAM_NAMES[] = {"Team_2", "3", "Red 1"};
static const char *const FILE_NAMES[] = {"rigid_body.c", "Rigid_Body-1.c", "2026_rigid_body.c"};

typedef struct {
    Name name;
    int number;
    int team;           /* from 1; 0 for none */
    const char *newest; /* the work that must count; NULL if there is none */
    int score;
} Person;

typedef struct {
    Layout layout;
    Random random;
    bool clean;
    Person people[FULL_CLASS];
    int count;
    int attachment;
} Class;

static const char *team_of(const Person *person)
{
    return person->team ? TEAM_NAMES[person->team - 1] : "";
}

static const char *changed(const char *text, const char *old, const char *replacement)
{
    Text copy = {0};
    text_add(&copy, text);
    text_replace(&copy, old, replacement);
    const char *result = formatted("%s", copy.data);
    text_free(&copy);
    return result;
}

static const char *canvas_name(const char *name)
{
    const char *kept = "";
    for (const char *at = name; *at; at++) {
        if (!isascii(*at) || isalnum((unsigned char)*at) || *at == '_') {
            kept = formatted("%s%c", kept, tolower((unsigned char)*at));
        }
    }
    return changed(changed(kept, "\u0418", "\u0438"), "\u041f", "\u043f");
}

static const char *entry_name(Class *class, const Person *person, int day, const char *file)
{
    const Name *name = &person->name;
    const char *full = formatted("%s %s", name->first, name->last);
    const char *sender = person->team ? team_of(person) : full;
    switch (class->layout) {
    case LAYOUT_CANVAS:
        return formatted(
            "%s_%s%d_%d_%s",
            canvas_name(person->team ? sender : formatted("%s%s", name->last, name->first)),
            day == DOWNLOADS - 1 ? "LATE_" : "", person->number, ++class->attachment, file);
    case LAYOUT_MOODLE:
        return formatted("%s_%d_assignsubmission_file/%s", changed(sender, "_", " "),
                         person->team ? person->team + 1 : person->number, file);
    case LAYOUT_BLACKBOARD:
        return formatted("Lab_1_%s_attempt_2026-01-%02d-09-00-00_%s", name->login, 8 + day, file);
    case LAYOUT_BRIGHTSPACE:
        return formatted("%d-77 - %s - Jan %d, 2026 930 AM - %s", 5000 + person->number, full,
                         8 + day, file);
    case LAYOUT_GITHUB:
        return formatted("lab-1-submissions/lab-1-%s/%s",
                         person->team ? changed(changed(sender, "_", "-"), " ", "-")
                                      : formatted("gh-%d", person->number),
                         file);
    case LAYOUT_AUTOLAB:
        return formatted("%s@example.edu_%d_%s", name->login, 9 + day, file);
    default:
        return formatted("%s/%s", name->login, file);
    }
}

/* Every file differs from every other, so its hash tells whose it is. */
static void hand_in(Class *class, const Person *sender, int day, const char *const sources[2])
{
    const size_t kind = random_index(&class->random, 2);
    const char *file = FILE_NAMES[class->clean ? 0 : random_index(&class->random, 3)];
    const char *content = formatted("%s// %d %d\n", sources[kind], sender->number, day);
    const char *path =
        write_temp(formatted("d%d/%s", day, entry_name(class, sender, day, file)), content);
    const time_t packed = 1767225600 + 86400 * (time_t)day;
    utime(path, &(struct utimbuf){packed, packed});
    for (Person *each = class->people; each < class->people + class->count; each++) {
        if (each == sender || (sender->team && each->team == sender->team)) {
            each->newest = content;
            each->score = kind == 0 ? 100 : 60;
        }
    }
}

static const char *sheet_row(const Class *class, const Person *person)
{
    const Name *name = &person->name;
    switch (class->layout) {
    case LAYOUT_MOODLE:
        return formatted("Participant %d,%s %s,%s,,100.00\n", person->number, name->first,
                         name->last, team_of(person));
    case LAYOUT_BLACKBOARD:
        return formatted("%s,%s,%s,\n", name->last, name->first, name->login);
    case LAYOUT_BRIGHTSPACE:
        return formatted("#%d,%s,%s,,#\n", person->number, name->last, name->first);
    default:
        return formatted("\"%s, %s\",%d,%s@example.edu,A,\n", name->last, name->first,
                         person->number, name->login);
    }
}

static void write_tables(const Class *class)
{
    static const char *const headers[LAYOUT_COUNT] = {
        [LAYOUT_MOODLE] = "Identifier,Full name,Group,Grade,Maximum Grade\n",
        [LAYOUT_BLACKBOARD] = "Last Name,First Name,Username,Lab_1 [Total Pts: 100 Score] |7\n",
        [LAYOUT_BRIGHTSPACE] = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric "
                               "MaxPoints:100>,End-of-Line Indicator\n",
    };
    const char *sheet = headers[class->layout] ? headers[class->layout]
                                               : "Student,ID,SIS Login ID,Section,Lab (5)\n"
                                                 "Points Possible,,,,100\n";
    const char *teams = "id,team\n", *roster = "identifier,github_username,github_id,name\n";
    for (const Person *each = class->people; each < class->people + class->count; each++) {
        const char *id =
            class->layout == LAYOUT_BLACKBOARD ? each->name.login : formatted("%d", each->number);
        sheet = formatted("%s%s", sheet, sheet_row(class, each));
        teams = formatted("%s%s,%s\n", teams, id, team_of(each));
        roster = formatted("%s%s,gh-%d,1,\n", roster, id, each->number);
    }
    write_temp("sheet.csv", sheet);
    write_temp("teams.csv", teams);
    write_temp("roster.csv", roster);
}

static void draw_class(Class *class, int count)
{
    class->count = count;
    class->attachment = 7000;
    const int shift = (int)random_index(&class->random, (size_t)count);
    for (int i = 0; i < count; i++) {
        const int place = (i + shift) % count;
        const Name usual = {formatted("Ann%c", 'a' + i % 26), formatted("Lee%c", 'a' + i / 26),
                            formatted("al%d", i)};
        class->people[i] = (Person){class->clean ? usual : AWKWARD[i],
                                    .number = place < 2 ? place + 2 : 4100 + place,
                                    .team = place >= 2 && place < SMALLEST_CLASS ? place / 2 : 0};
    }
    write_tables(class);
    const char *const sources[] = {in_class("cat clean.c"), in_class("cat wrong-sign.c")};
    for (int day = 0; day < (class->clean ? 1 : DOWNLOADS); day++) {
        bool teams_sent[4] = {false};
        for (int i = 0; i < count; i++) {
            const Person *person = &class->people[i];
            const bool sends = class->clean || i == day || random_index(&class->random, 5) < 2;
            if (sends && !teams_sent[person->team]) {
                hand_in(class, person, day, sources);
                teams_sent[person->team] = person->team > 0;
            }
        }
    }
}

static void grade_download(const Class *class, size_t day, bool first)
{
    const char *more = class->layout == LAYOUT_GITHUB   ? "--teams teams.csv --roster roster.csv"
                       : class->layout == LAYOUT_MOODLE ? ""
                                                        : "--teams teams.csv";
    in_class(GRADE "d%zu %s %s", day, first ? "--gradebook sheet.csv" : "", first ? more : "");
}

/* Where the platform gives no order, the downloads come in their own. */
static void grade_downloads(Class *class)
{
    size_t order[DOWNLOADS] = {0, 1, 2, 3};
    const bool ordered = layout_rules(class->layout)->order != ORDER_BY_RUN;
    for (size_t i = 0; ordered && i < DOWNLOADS; i++) {
        const size_t other = i + random_index(&class->random, DOWNLOADS - i), kept = order[i];
        order[i] = order[other];
        order[other] = kept;
    }
    for (size_t i = 0; i < DOWNLOADS; i++) {
        grade_download(class, order[i], i == 0);
        grade_download(class, order[ordered ? random_index(&class->random, i + 1) : i], false);
    }
}

/* Returns whether the student has a grade. */
static bool check_person(const Class *class, const Person *person, const CsvRow *row, size_t column)
{
    const char *files = formatted("%d.txt %s.txt %s@example.edu.txt", person->number,
                                  person->name.login, person->name.login);
    const char *grade = csv_cell(row, column);
    const char *name = class->layout == LAYOUT_BLACKBOARD || class->layout == LAYOUT_BRIGHTSPACE ||
                               class->layout == LAYOUT_MOODLE
                           ? formatted("(%s %s)", person->name.first, person->name.last)
                           : formatted("(%s, %s)", person->name.last, person->name.first);
    if (!*grade) {
        assert_has(attention(), name);
        return false;
    }
    ck_assert_msg(person->newest, "%s sent nothing, and has a grade", name);
    ck_assert_str_eq(grade, formatted("%d.00", person->score));
    const char *hash = sh_ok("sha256sum <%s", write_temp("newest.c", person->newest));
    assert_has(try_in_class("cd out/feedback; head -n 12 %s", files).out, formatted("%.64s", hash));
    return true;
}

static int check_class(const Class *class)
{
    CsvTable table;
    Error error;
    ck_assert(csv_table_read(in_temp("out/gradebook.csv"), &table, &error));
    const CsvRow *rows = table.rows + table.count - class->count;
    const size_t column = strcmp(csv_cell(table.rows, 0), "Student") == 0 ? 4 : 3;
    int ungraded = 0;
    for (int i = 0; i < class->count; i++) {
        const bool graded = check_person(class, &class->people[i], &rows[i], column);
        ungraded += !graded && class->people[i].newest;
    }
    csv_table_free(&table);
    return ungraded;
}

START_TEST(everybody_gets_their_newest_work_or_a_line)
{
    static Class class;
    class = (Class){(Layout)(_i % LAYOUT_COUNT), .random = random_stream((uint64_t)_i, "class")};
    set_up_class();
    draw_class(&class, AWKWARD_CLASS);
    grade_downloads(&class);
    /* Brightspace gives only names, so it cannot tell two pairs of namesakes and their teams. The
     * plain folder 2 may be named by one student's login or by another's number. */
    const int unclear = class.layout == LAYOUT_BRIGHTSPACE ? 4
                        : class.layout == LAYOUT_PLAIN     ? 2
                                                           : 0;
    ck_assert_msg(check_class(&class) <= unclear * TEAM_SIZE, "%s", attention());
}
END_TEST

START_TEST(a_clean_class_needs_no_human)
{
    static Class class;
    class = (Class){(Layout)_i, random_stream(1, "clean"), .clean = true};
    set_up_class();
    const int size = is_full() ? 12 : SMALLEST_CLASS;
    draw_class(&class, is_sweep() ? FULL_CLASS : size);
    grade_download(&class, 0, true);
    ck_assert_str_eq(attention(), "Nothing needs a human.\n");
    ck_assert_int_eq(check_class(&class), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    for (int i = 0; i < LAYOUT_COUNT * (is_sweep() ? 12 : 1); i++) {
        add_row(tests, everybody_gets_their_newest_work_or_a_line, i, i != LAYOUT_CANVAS);
    }
    tcase_add_loop_test(tests, a_clean_class_needs_no_human, 0, LAYOUT_COUNT);
}
