/* Students' diagnoses: how they are collected, shown, marked and counted. */
#include "class/class_run.h"

#include "base/memory.h"

#define MARKS(lines) "printf 'id,name,mark,comment\\n" lines "' >out/marks.csv; "

/* Ann has 100 and a report, Bob 60 and a PDF, and Cy 100 and the form as it was issued. */
static void set_up_reports(void)
{
    set_up_class();
    in_class(
        "mkdir in/ann in/bob in/cy; cp clean.c in/ann/rigid_body.c; cp clean.c in/cy/rigid_body.c\n"
        "cp wrong-sign.c in/bob/rigid_body.c; echo '%%PDF-1.4' >'in/bob/My Lab.PDF'\n" NO_PANDOC
        "$SIMLAB start rigid_body bundle\n"
        "sed 's/$/ \\r/' bundle/diagnosis.md >in/cy/diagnosis.md\n"
        "cp -R bundle/README.md bundle/handouts in/cy\n"
        "sed '/^### Cause/a <script>alert(1)</script> {{list}} caf\\xe9' bundle/diagnosis.md "
        ">'in/ann/Diagnosis (1).md'");
}

START_TEST(reports_are_shown_as_text_beside_the_defects_and_the_diff)
{
    set_up_reports();
    assert_has(in_class(GRADE "in"), "out/marking.html: 3 without a mark");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,60\ncy,graded,100\n");
    ck_assert_str_eq(attention(), "Nothing needs a human.\n");
    ck_assert_str_eq(in_class("cat out/marks.csv"),
                     "\ufeffid,name,mark,comment\nann,,,\nbob,,,\ncy,,,\n");
    const char *page = in_class("cat out/marking.html");
    assert_has(page, "<h3>Stage: stepper</h3>");
    assert_has(page, "&lt;script&gt;alert(1)&lt;/script&gt; {{list}} caf\u00e9</p>");
    assert_lacks(page, "<script");
    assert_has(page, "<code>momentum-left-squared</code>");
    assert_has(page, "<ins>+");
    ck_assert_str_eq(in_class("grep -c 'No report was found' out/marking.html"), "1\n");
    in_class("cd out; cmp ../in/bob/*.PDF $(grep -o 'reports/[0-9a-f]*.pdf' marking.html)");
}
END_TEST

START_TEST(an_unmarked_report_is_never_a_zero)
{
    set_up_reports();
    write_temp("sheet.csv", "Student,ID,SIS Login ID,Section,Lab (7)\nPoints Possible,,,,10\n"
                            "Ann,1,ann,A,\nBob,2,bob,A,3\nCy,3,cy,A,\n");
    in_class(GRADE "in --report-weight 30 --gradebook sheet.csv");
    ck_assert_str_eq(outcomes(), "ann,graded,\nbob,graded,\ncy,graded,\n");
    ck_assert_str_eq(
        attention(),
        "No score until the report is marked\n"
        "    ann (Ann): the report is not marked\n    bob (Bob): the report is not marked\n"
        "    cy (Cy): no report was found; to give 0, enter 0 in marks.csv\n");
    assert_has(in_class("cat out/scores.csv"), "ann,Ann,graded,,,,the report is not marked\n");
    assert_has(in_class("cat out/feedback/ann.txt"), "Score: none yet\nYour report counts for 30%");
    in_class("cmp sheet.csv out/gradebook.csv");

    in_class("printf 'ID;Name;Mark;Comment\\r\\n3;Cy;0;\\r\\n2;Bob;;later\\r\\n"
             "1;Ann;87,5;\"Clear; but the test is vague\"\\r\\n' | iconv -t UTF-16 >marks\n"
             "cp marks out/marks.csv; " GRADE "in; cmp marks out/marks.csv");
    ck_assert_str_eq(outcomes(), "ann,graded,96.25\nbob,graded,\ncy,graded,70\n");
    assert_has(in_class("cat out/feedback/ann.txt"),
               "Its mark is 87.5 / 100.\n  Clear; but the test is vague\n");
    assert_has(in_class("cat out/gradebook.csv"), "Bob,2,bob,A,3\nCy,3,cy,A,7");

    in_class(GRADE "in --report-weight 0");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,60\ncy,graded,100\n");
    assert_has(attention(), "the marks in marks.csv count for nothing");
    assert_lacks(in_class("cat out/feedback/ann.txt"), "vague");
}
END_TEST

START_TEST(a_later_download_leaves_the_marks_alone)
{
    set_up_reports();
    in_class(GRADE "in --report-weight 50; " MARKS(
        "ann,,80,good, on the whole\\nbob,,40,\\ncy,,,\\n") "cp out/marks.csv marks; mkdir late; "
                                                            "cp clean.c late/dee.c\n"
                                                            "echo '%%PDF-1.5' >late/dee.pdf; echo "
                                                            "'A better answer.' "
                                                            ">late/bob.md\n" GRADE
                                                            "late; cmp marks out/marks.csv");
    ck_assert_str_eq(outcomes(), "ann,graded,90\nbob,graded,50\ncy,graded,\ndee,graded,\n");
    assert_has(in_class("cat out/feedback/ann.txt"), "good, on the whole\n");
    assert_has(attention(), "bob.md has only just arrived, so the mark may be for another report");
    assert_has(attention(), "marks.csv has no line for 1 student; copy them from marks-to-add.csv");
    assert_has(in_class("cat out/marks-to-add.csv"), "comment\ndee,,,\n");
    assert_has(in_class("cat out/marking.html"), "A better answer.");
    in_class("echo dee,,100, >>out/marks.csv; " GRADE "late; test ! -e out/marks-to-add.csv");
    assert_has(outcomes(), "dee,graded,100\n");
}
END_TEST

START_TEST(a_team_has_one_mark)
{
    set_up_class();
    write_temp("teams.csv", "id,team\nann,Red\nbob,Red\n");
    in_class("cp clean.c in/ann.c; echo Answers. >in/bob.md; " GRADE
             "in --teams teams.csv --report-weight 50\n" MARKS("ann,,,\\nbob,,60,Thin.\\n") GRADE
             "in");
    ck_assert_str_eq(outcomes(), "ann,graded,80\nbob,graded,80\n");
    assert_has(in_class("cat out/feedback/ann.txt"), "Thin.");
    in_class(MARKS("ann,,70,\\nbob,,60,\\n") GRADE "in");
    ck_assert_str_eq(outcomes(), "ann,graded,\nbob,graded,\n");
    assert_has(attention(), "gives this team different marks");
}
END_TEST

START_TEST(a_doubtful_mark_stops_the_run)
{
    static const char *const tables[][2] = {
        {"ann,,17/20,\\n", "line 2: the mark '17/20' is not a number from 0 to 100"},
        {"ann,,101,\\n", "the mark '101' is not"},
        {"ann,,87,5,\\n", "a decimal comma may have split a cell"},
        {"ann,,80,\\nANN,,70,\\n", "line 3: ANN has a mark already"},
        {",Ann,80,\\n", "a mark needs an id"},
    };
    set_up_class();
    in_class("cp clean.c in/ann.c; " GRADE "in --report-weight 50");
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_has(try_in_class(MARKS("%s") GRADE "in", tables[i][0]).err, tables[i][1]);
    }
    in_class(MARKS("ann,,,\\nzed,,80,\\n") GRADE "in");
    assert_has(attention(), "marks.csv, line 3: nobody has the id zed");
    in_class("echo our,own,table >out/marks.csv; cp -R out other; " GRADE
             "in --report-weight 0 --out other");
    assert_has(in_class("cat other/attention.txt"), "marks.csv must start with the line");
    assert_has(try_in_class(GRADE "in --tests-weight 60").err, "add up to more than 100");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, reports_are_shown_as_text_beside_the_defects_and_the_diff);
    tcase_add_test(tests, an_unmarked_report_is_never_a_zero);
    tcase_add_test(tests, a_later_download_leaves_the_marks_alone);
    tcase_add_test(tests, a_team_has_one_mark);
    tcase_add_test(tests, a_doubtful_mark_stops_the_run);
}
