/* Late penalties, adjustments, excuses and waivers, and what the feedback says about them. */
#include "class/class_run.h"

/* Students 1 to 4 are late, and 5 is not. All score 60. */
static void grade_five(const char *overrides, const char *options)
{
    set_up_class();
    write_temp("sheet.csv", "Student,ID,SIS Login ID,Section,Lab (5)\nPoints Possible,,,,10\n"
                            "A,1,ann,S,\nB,2,bob,S,\nC,3,cy,S,\nD,4,dee,S,\nE,1001,eve,S,\n");
    write_temp("out/overrides.csv", overrides);
    in_class("for s in a_LATE_1 b_LATE_2 c_LATE_3 d_LATE_4 e_1001; do "
             "cp wrong-sign.c in/${s}_7_rigid_body.c; done\n" GRADE "in --gradebook sheet.csv %s",
             options);
}

static const char *feedback(const char *id)
{
    return in_class("cat out/feedback/%s.txt", id);
}

START_TEST(the_feedback_shows_the_arithmetic)
{
    grade_five("id,score,adjust,reason\nann,,-4.5,style\n2,,waive,was ill\n2,,+50,bonus\n"
               "3,,excuse,was away\n4,87.125,,appeal\n",
               "--late-penalty 10");
    static const char expected[] =
        "1,graded,49.5\n2,graded,100\n3,excused,\n4,graded,87.125\n1001,graded,60\n";
    ck_assert_str_eq(outcomes(), expected);
    assert_has(feedback("1"), "Score: 49.5 / 100\n       60  earned by the work\n"
                              "       -6  for being late, which costs 10% of that\n"
                              "     -4.5  by the course staff\n");
    assert_has(feedback("2"), "have waived the penalty");
    assert_has(feedback("2"), "That makes 110, but a score stays between 0 and 100.");
    assert_has(feedback("3"), "have excused you");
    assert_lacks(feedback("4"), "no penalty");
    assert_lacks(in_class("cat out/feedback/*"), "was ill");
    ck_assert_str_eq(in_class("tail -n 5 out/import.csv | cut -d, -f5 | xargs"),
                     "4.95 10.00 EX 8.71 6.00\n");
    ck_assert_str_eq(attention(), "Nothing needs a human.\n");

    assert_has(in_class(GRADE "in"), "Late work loses 10%");
    ck_assert_str_eq(outcomes(), expected);
    in_class(GRADE "in --late-penalty 0");
    assert_has(outcomes(), "1,graded,55.5\n");
}
END_TEST

START_TEST(an_id_may_come_from_a_spreadsheet)
{
    grade_five("id,score,reason\n1001.0,70,appeal\n", "");
    assert_has(outcomes(), "1001,graded,70\n");
}
END_TEST

static const char *const REFUSED[][2] = {
    {"id,score,reason\nann,87,5,late\n", "a decimal comma may have split a cell"},
    {"id,score,adjust,reason\nann,87,5,late\n", "both a score and an adjustment"},
    {"id,adjust,reason\nann,-200,why\n", "'-200' is not a number from -100 to 100"},
    {"id,adjust,reason\nann,1,a\n1,2,b\n", "line 3: 1 has an override already"},
    {"id,score,adjust,reason\nann,,waive,a\nann,5,,b\n", "has an override already"},
};

START_TEST(an_unclear_override_is_refused)
{
    grade_five("", "");
    const char *before = outcomes();
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        write_temp("out/overrides.csv", REFUSED[i][0]);
        assert_has(try_in_class(GRADE "in").err, REFUSED[i][1]);
        ck_assert_str_eq(outcomes(), before);
    }
}
END_TEST

START_TEST(a_team_does_not_read_a_members_override)
{
    write_temp("teams.csv", "id,team\nann,Red\nbob,Red\n");
    grade_five("id,adjust,reason\nann,-30,did little\n", "--teams teams.csv");
    assert_has(outcomes(), "1,graded,30\n2,graded,60\n");
    assert_has(feedback("1"), "-30  by the course staff");
    const char *shared = in_class("unzip -p out/feedback.zip a_LATE_1_7_feedback.txt");
    assert_has(shared, "Score: 60 / 100");
    assert_lacks(shared, "-30");
}
END_TEST

START_TEST(a_penalty_that_cannot_apply_is_reported)
{
    set_up_class();
    in_class("cp clean.c in/ann.c; " GRADE "in --late-penalty 10");
    assert_has(attention(), "LATE_PENALTY changed nothing");
    write_temp("sheet.csv", "Identifier,Full name,Status,Grade,Maximum Grade\n"
                            "Participant 2,Bo Ng,Submitted for grading - 2 hours late,,10.00\n");
    in_class(
        "rm -r in out; install -D clean.c 'in/Bo Ng_2_assignsubmission_file/rigid_body.c'\n" GRADE
        "in --late-penalty 10 --gradebook sheet.csv");
    ck_assert_str_eq(outcomes(), "2,graded,90\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_feedback_shows_the_arithmetic);
    tcase_add_test(tests, an_id_may_come_from_a_spreadsheet);
    tcase_add_test(tests, an_unclear_override_is_refused);
    tcase_add_test(tests, a_team_does_not_read_a_members_override);
    tcase_add_test(tests, a_penalty_that_cannot_apply_is_reported);
}
