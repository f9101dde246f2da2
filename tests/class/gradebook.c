/* One column is filled in, and every other byte of the sheet stays. */
#include "class/class_run.h"

#include "base/file.h"
#include "class/gradebook.h"

/* In a sheet, %s stands for the cell of student 11, whose score is 60. Student 12 is excused and
 * student 13 has no score. */
typedef struct {
    const char *sheet;
    const char *filled;
    const char *column;
} Case;

#define CANVAS "Student,ID,SIS Login ID,Section,"

static const Case CASES[] = {
    {CANVAS "Lab 1 (5),Final Score\n,,,,Manual Posting,\n    Points Possible,,,,12.50,(read only)\n"
            "\"Ng, Zo\xc3\xa9\",11,zoe,\"A\nB\",%s,=1+1\nBo,12,bo,A,EX,\nCy,13,cy,A, 3 ,\n",
     "7.50", NULL},
    {"Student;ID;SIS Login ID;Section;Quiz (4);Rigid body (5)\r\nPoints "
     "Possible;;;;1,00;1.000,00\r\n"
     "\r\nNg, Zo\xc3\xa9;11;zoe;A;0,5;%s\r\nBo;12;bo;A;;ex",
     "600,00", NULL},
    {CANVAS "A (4),B (5)\rPoints Possible,,,,5,\"7,5\"\rZo\xc3\xa9,11,zoe,A,,%s", "\"4,50\"", "b"},
    {CANVAS "A (4),B (5)\nPuntos posibles,,,,5,10\nZo\xc3\xa9,11.0,zoe%s\n", ",,,6.00", "5"},
    {CANVAS "A (4)\nPoints Possible,,,,10\nZo\xc3\xa9,11,zoe,A,%s\x1a", "6.00", NULL},
    {"Identifier\tFull name\tGrade\tMaximum Grade\nParticipant 11\tZo\xc3\xa9\t%s\t20.00\n",
     "12.00", NULL},
    {"ID;Name;Bewertung;Bestwertung\nTeilnehmer/in11;Zo\xc3\xa9;%s;100,00\n", "60,00", "Bewertung"},
    {"\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 30 Score] |1\"\t\"A [Total Pts: 20 "
     "Score] |2\"\nZo\xc3\xa9\t11\t3\t%s\n",
     "12.00", NULL},
    {"OrgDefinedId,Last Name,First Name,A Points Grade <Numeric MaxPoints:5 Weight:1>,End-of-Line "
     "Indicator\n#11,Ng,Zo\xc3\xa9,%s,#\n",
     "3.00", NULL},
};

static const char *const SAVINGS[] = {
    "cat",
    "iconv -f utf8 -t cp1252",
    "iconv -f utf8 -t utf16",
    "{ printf '\\xfe\\xff'; iconv -f utf8 -t utf16be; }",
    "{ printf '\\xef\\xbb\\xbf'; cat; }",
};

static const char *saved_sheet(const Case *example, const char *cell, const char *saving,
                               const char *name)
{
    Text sheet = {0};
    text_add(&sheet, example->sheet);
    text_replace(&sheet, "%s", cell);
    sh_ok("%s <%s >$T/%s", saving, write_temp("sheet", sheet.data), name);
    text_free(&sheet);
    return in_temp(name);
}

static void give_scores(Gradebook *book, Members *members)
{
    gradebook_list(book, members);
    match_at(members_find(members, BY_ID, "11"), 0)->score = 60;
    if (members_find(members, BY_ID, "12").count > 0) {
        match_at(members_find(members, BY_ID, "12"), 0)->score = 100;
    }
}

START_TEST(only_the_grade_changes)
{
    for (size_t i = 0; i < sizeof SAVINGS / sizeof SAVINGS[0]; i++) {
        Members members = {0};
        Gradebook book;
        Error error;
        Text out = {0};
        ck_assert_msg(gradebook_read(saved_sheet(&CASES[_i], "", SAVINGS[i], "before"),
                                     CASES[_i].column, "rigid_body", &book, &error),
                      "%s", error.message);
        give_scores(&book, &members);
        ck_assert_uint_eq(gradebook_fill(&book, &out), 1);
        ck_assert(file_write(in_temp("after"), &out, &error));
        sh_ok("cmp $T/after %s", saved_sheet(&CASES[_i], CASES[_i].filled, SAVINGS[i], "wanted"));
        text_free(&out);
        gradebook_free(&book);
        members_free(&members);
    }
}
END_TEST

/* Windows-1252 has no letter for 0x81, which other code pages use. */
START_TEST(a_byte_that_cannot_be_decoded_stays)
{
    static const char sheet[] = CANVAS "A (4)\nPoints Possible,,,,10\n\x81sa,11,asa,A,%s\n";
    Members members = {0};
    Gradebook book;
    Error error;
    Text out = {0};
    ck_assert(gradebook_read(write_temp("sheet", formatted(sheet, "")), NULL, "a", &book, &error));
    give_scores(&book, &members);
    gradebook_fill(&book, &out);
    ck_assert_str_eq(out.data, formatted(sheet, "6.00"));
    text_free(&out);
    gradebook_free(&book);
    members_free(&members);
}
END_TEST

static const Case REFUSALS[] = {
    {"", "it is empty", NULL},
    {"id,name\n1,Jo\n", "neither Canvas", NULL},
    {CANVAS "Final Score\nJo,1,jo,A,\n", "no assignment", NULL},
    {CANVAS "A (4),B (5)\nJo,1,jo,A,,\n", "as one of:\n  A (4)\n  B (5)", NULL},
    {CANVAS "A (4)\nJo,1,jo,A,\n", "as one of", "C"},
    {CANVAS "A (4)\nJo,1,jo,A,\n", "Points Possible", NULL},
    {CANVAS "A (4)\nPoints Possible,,,,0\nJo,1,jo,A,\n", "above 0", NULL},
    {CANVAS "A (4)\nPoints Possible,,,,\"1,000\"\nJo,1,jo,A,\n", "is '1,000'", NULL},
    {CANVAS "A (4)\nPoints Possible,,,,5\n", "no student", NULL},
    {"Identifier,Note\nParticipant 1,\n", "no column Grade", NULL},
};

START_TEST(an_unclear_sheet_is_refused)
{
    Gradebook book;
    Error error;
    ck_assert(!gradebook_read(write_temp("sheet.csv", REFUSALS[_i].sheet), REFUSALS[_i].column,
                              "rigid_body", &book, &error));
    assert_has(error.message, REFUSALS[_i].filled);
    gradebook_free(&book);
}
END_TEST

START_TEST(nobody_is_lost_and_nobody_gets_a_zero_unasked)
{
    set_up_class();
    static const char sheet[] =
        CANVAS "Lab (5)\nPoints Possible,,,,10.00\n\"Doe, Ann\",1,ann,A,%s\n"
               "@Bob,2,bob,A,%s\nCy,3,cy,A,4.00\nDee,4,dee,A,\nEve,5,eve,A,EX\n"
               "\"Student, Test\",9,x,A,\n";
    write_temp("sheet.csv", formatted(sheet, "", "2.00"));
    in_class("cp clean.c in/doeann_1_7_rigid_body.c; cp wrong-sign.c in/bob.c\n"
             "echo >in/dee_4_8_essay.pdf; cp clean.c in/zed_77_9_rigid_body.c\n" GRADE
             "in --gradebook sheet.csv");
    ck_assert_str_eq(in_class("cat out/gradebook.csv"), formatted(sheet, "10.00", "6.00"));
    ck_assert_str_eq(outcomes(), "1,graded,100\n3,missing,\n4,no_source,\n5,missing,\n"
                                 "77,graded,100\nbob,graded,60\n");
    assert_has(in_class("cat out/scores.csv"), "bob,'@Bob,");
    assert_has(attention(),
               "3 (Cy): missing, score none\n    is in the gradebook and sent nothing");
    assert_has(attention(), "77 (zed): graded, score 100\n    matches no row");
    assert_has(attention(), "2.00 is replaced by 6.00");
    assert_lacks(attention(), "Eve");

    in_class("rm sheet.csv; cp clean.c in/bob.c; " GRADE "in");
    ck_assert_str_eq(in_class("cat out/gradebook.csv"), formatted(sheet, "10.00", "10.00"));
    in_class(GRADE "in --gradebook none; test ! -e out/import.csv");
    assert_has(attention(), "gradebook.csv is from an earlier run");
    write_temp("moodle.csv", "Identifier,Grade,Maximum Grade\nParticipant 1,,10\n");
    assert_has(try_in_class(GRADE "in --gradebook moodle.csv").err, "are from canvas");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, only_the_grade_changes, CASES);
    tcase_add_test(tests, a_byte_that_cannot_be_decoded_stays);
    add_test_for_each(tests, an_unclear_sheet_is_refused, REFUSALS);
    tcase_add_test(tests, nobody_is_lost_and_nobody_gets_a_zero_unasked);
}
