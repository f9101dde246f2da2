/* The page that make plot writes. player.c plays it in a browser. */
#include "support/student_folder.h"

#define PLOT AS_STUDENT_WITHOUT_TOOLS "plot "
#define PAGE "$T/student/build/rigid_body-plot.html"

START_TEST(the_page_holds_the_run_and_needs_no_other_file_or_tool)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "__builtin_puts(\"</pre><b>\");");
    const char *out = sh_ok(PLOT "--args 'h=0.5 T=1'");
    assert_has(out, "Plotted 3 rows of the run with h=0.5 T=1.");
    assert_has(last_line(out), "open build/rigid_body-plot.html in a browser");
    const char *page = sh_ok("cat " PAGE);
    assert_has(page, ">t\twx\twy\twz\tenergy\tmomentum\n0\t0.1\t2\t0.1\t4.02\t");
    assert_has(page, "data-defaults=\"J=1,2,3 w=0.1,2,0.1 h=0.05");
    assert_has(page, "&lt;/pre&gt;&lt;b&gt;");
    ck_assert_str_eq(sh("grep -E '<link|<img|@import| src=|url\\(' " PAGE).out, "");
}
END_TEST

START_TEST(a_run_that_goes_wrong_is_drawn_as_far_as_it_got)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "while (t > 10) {}");
    const Ran ran = sh(PLOT "--timeout 2");
    ck_assert_int_eq(ran.status, 0);
    assert_has(ran.err, "had not finished after 2 s");
    assert_has(sh_ok("cat " PAGE), "The run ended early");
}
END_TEST

START_TEST(a_long_run_is_thinned_and_says_so)
{
    student_folder_open();
    sh_ok(PLOT "--args h=0.0005");
    assert_has(sh_ok("cat " PAGE), "The run has 40001 rows. This page shows one in 4,");
}
END_TEST

START_TEST(without_a_row_there_is_a_message_and_no_page)
{
    student_folder_open();
    assert_has(sh(PLOT "--args mass=2").err, "there is no parameter 'mass'");
    assert_has(sh(PLOT "--out " STUDENT_FILE).err, "exists and is no page");
    student_file_edit("/*MODEL*/", "oops");
    const Ran ran = sh(PLOT);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "does not compile");
    sh_ok("test ! -e " PAGE);
}
END_TEST

static const char *const RUNS_FILES[][2] = {
    {"\xef\xbb\xbf# Short.\r\nformat: 1\r\n\r\nplot: T=1\r\nexample: h=0.5\r\n", "with T=1 h=0.5."},
    {"format: 2\nscene: x\n", "needs the line `format: 1`"},
    {"format: 1\nexampel: T=1\n", "has the line \"exampel: T=1\""},
};

START_TEST(a_labs_runs_are_read_or_refused)
{
    student_folder_open();
    write_temp("student/labs/rigid_body/runs.txt", RUNS_FILES[_i][0]);
    assert_has(sh(PLOT "2>&1").out, RUNS_FILES[_i][1]);
}
END_TEST

START_TEST(a_bundle_can_plot_and_study)
{
    sh_ok(NO_PANDOC "$SIMLAB start heat $T/heat");
    assert_has(sh_ok("make -s -C $T/heat plot"), "with show=rod");
    assert_has(sh_ok("cat $T/heat/build/heat-plot.html"), "The temperature along the rod");
    assert_has(sh_ok("make -s -C $T/heat study"), "converging at order 1");
    assert_has(sh("make -s -C $T/heat study FORMAT=json").err, "no format 'json' here");
    sh_ok("cd $T/heat/handouts; ls $(grep -oh 'figures/[^)]*' *.md) manual/plot-and-study.md");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_page_holds_the_run_and_needs_no_other_file_or_tool);
    tcase_add_test(tests, a_run_that_goes_wrong_is_drawn_as_far_as_it_got);
    tcase_add_test(tests, a_long_run_is_thinned_and_says_so);
    tcase_add_test(tests, without_a_row_there_is_a_message_and_no_page);
    add_test_for_each(tests, a_labs_runs_are_read_or_refused, RUNS_FILES);
    tcase_add_test(tests, a_bundle_can_plot_and_study);
}
