/* make report and make handouts, with and without their optional tools. */
#include "base/memory.h"
#include "report/plot.h"
#include "support/student_folder.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char HANDOUT[] =
    "# A <b> title\n\n$\\dot x^2$ [a](manual/b.md#c) [h](../labs/common/driver.h)"
    "\n\n```dot\ndigraph { one -> two }\n```\n\n```dot\ndigraph { x }\n```\n";

static void assert_self_contained(const char *page)
{
    ck_assert_str_eq(sh_ok("grep -o \" id=[\\\"'][^\\\"']*\" %s | sort | uniq -d", page), "");
    ck_assert_int_eq(sh("grep -E '<link|<img|@import| src=' %s", page).status, 1);
}

START_TEST(the_report_is_one_page_with_labelled_plots_and_a_map)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "h *= 1.01; __builtin_puts(\"<script>{{score}}&\");");
    const Ran ran = sh("export LC_ALL=C; " AS_STUDENT "report");
    ck_assert_str_eq(ran.err, "");
    assert_has(last_line(ran.out), "open build/rigid_body.html in a browser, then make hint");
    const char *page = sh_ok("cat $T/student/build/rigid_body.html");
    static const char *const parts[] = {
        "rigid_body: 60 / 100",
        ">t (s)<",
        ">step (s)<",
        ">slope 4<",
        ">stable<",
        "stroke-dasharray",
        "FAIL: order",
        "ok: precession",
        "rigid_body_rk4_step(): suspect",
        "&lt;script&gt;{{score}}&amp;",
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_has(page, parts[i]);
    }
    assert_lacks(page, "rigid_body_acceleration(): suspect");
    assert_self_contained("$T/student/build/rigid_body.html");
    ck_assert_str_eq(
        sh_ok("cd $T/student/build; grep -oE \"href=.#[^\\\"']*\" *.html | cut -c8- | sort -u | "
              "while read -r id; do grep -q \"id=.$id[\\\"']\" *.html || echo $id; done"),
        "");
}
END_TEST

static unsigned colour_in_plot(const char *page, const char *curve)
{
    unsigned red, green, blue;
    assert_has(page, curve);
    const char *line = strstr(strstr(page, curve), "<path stroke=");
    ck_assert_int_eq(sscanf(line, "<path stroke='rgb(%u,%u,%u)", &red, &green, &blue), 3);
    return red << 16 | green << 8 | blue;
}

static unsigned colour_in_scene(const char *page, const char *constant)
{
    assert_has(page, constant);
    return (unsigned)strtoul(strchr(strstr(page, constant), '#') + 1, NULL, 16);
}

START_TEST(a_run_has_the_same_colour_in_the_scene_and_in_the_plots)
{
    student_folder_open();
    const char *page = sh_ok(AS_STUDENT "report --out /dev/stdout");
    ck_assert_uint_eq(colour_in_plot(page, "<text>yours<"), colour_in_scene(page, "OWN_COLOUR ="));
    ck_assert_uint_eq(colour_in_plot(page, "<text>known<"),
                      colour_in_scene(page, "GHOST_COLOUR ="));
}
END_TEST

START_TEST(without_gnuplot_and_graphviz_the_report_has_tables)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/", "return __builtin_nan(\"\");");
    const Ran ran = sh(AS_STUDENT_WITHOUT_TOOLS "report --out 'a b/r.html'");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_int_eq(count_of(ran.err, "\n"), 2);
    assert_has(ran.err, "package gnuplot-nox");
    assert_has(ran.err, "package graphviz");
    const char *page = sh_ok("cat \"$T/student/a b/r.html\"");
    assert_lacks(page, "gnuplot_canvas");
    assert_lacks(page, "<figure><div role");
    assert_has(page, "<th>step (s)<th>error<th>ratio<th>order");
    assert_has(page, "suspect: <code>rigid_body_energy");
    assert_has(page, "Start here");
}
END_TEST

START_TEST(the_report_opens_with_the_failing_case_and_marks_the_wrong_rows)
{
    student_folder_open();
    student_file_edit("/*MODEL*/", "if (j.x == j.z) { w.y *= 2; }");
    const char *page = sh_ok(AS_STUDENT "report --out /dev/stdout");
    const char *opening = strstr(page, "Case 2 of 3 is a body that is symmetric about y.");
    ck_assert(opening && opening < strstr(page, "<h2>The verdict"));
    const char *scene = strstr(page, "class=\"player\"");
    ck_assert(scene && scene < opening);
    assert_has(page, "<tr><td>1<td class=\"pass\">ok<td>a body that is symmetric about x");
    assert_has(page, "<tr><td>2<td class=\"fail\">WRONG<td>");
    assert_has(page, ">yours - known, ");
}
END_TEST

START_TEST(a_report_without_a_scene_says_where_to_find_the_reason)
{
    student_folder_open();
    write_temp("student/labs/rigid_body/runs.txt", "format: 1\nexampel: T=1\n");
    const char *page = sh_ok(AS_STUDENT_WITHOUT_TOOLS "report --out /dev/stdout");
    assert_has(page, "rigid_body: 100 / 100");
    assert_has(page, "There is no scene, because the run failed or was too slow. Try "
                     "<code>make plot LAB=rigid_body<");
}
END_TEST

START_TEST(passing_checks_are_folded_and_give_no_advice)
{
    student_folder_open();
    const char *right = sh_ok(AS_STUDENT_WITHOUT_TOOLS "report --out /dev/stdout");
    student_file_edit("/*MODEL*/", "w.y *= 2;");
    const char *wrong = sh_ok(AS_STUDENT_WITHOUT_TOOLS "report --out /dev/stdout");
    ck_assert_int_eq(count_of(right, "<details class=\"check\">"), 12);
    assert_lacks(right, "See which part leaves it first");
    assert_has(wrong, "See which part leaves it first");
    assert_has(wrong, "\"check\" open><summary><h3><span class=\"fail\">FAIL</span> torque");
    assert_has(wrong, "\"check\"><summary><h3><span class=\"pass\">ok</span> euler");
}
END_TEST

START_TEST(a_file_that_does_not_compile_gets_a_page_and_no_work_is_overwritten)
{
    student_folder_open();
    student_file_edit("/*MODEL*/", "<b>oops</b>");
    const char *page = sh_ok(AS_STUDENT_WITHOUT_TOOLS "report --out /dev/stdout");
    assert_has(page, "&lt;b&gt;oops");
    assert_lacks(page, "There is no scene");
    assert_has(sh(AS_STUDENT "report --out " STUDENT_FILE).err, "exists and is no page");
    assert_has(sh(AS_STUDENT "report --out " STUDENT_FILE "/r.html").err, "name another place");
    sh_ok("grep oops $T/student/" STUDENT_FILE);
}
END_TEST

/* gnuplot gives up on an empty or overflowing axis, and a student's code can cause either. */
START_TEST(any_numbers_can_be_plotted)
{
    static const double rows[][2] = {{0, 0},      {1, 1},          {-1e308, 1e308},
                                     {1e-320, 0}, {HUGE_VAL, NAN}, {-1e99, 1e99}};
    const Kit kit = {.root = {"."}};
    size_t drawn = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Evidence evidence = {0};
        StringList scripts = {0};
        StringList pictures = {0};
        Error error;
        evidence_add_exhibit(&evidence,
                             &(ExhibitStyle){(PlotKind)_i, "", "it's `x`|y_1|@z", NULL, 4});
        evidence_add_row(&evidence, (const double[]){1.0, rows[i][0], rows[i][1]}, 3);
        evidence_add_row(&evidence, (const double[]){1.0, rows[i][1], rows[i][1]}, 3);
        ck_assert_msg(plot_exhibit(&kit, evidence.exhibits, false, &scripts, &error) &&
                          plots_draw(&scripts, &pictures, &error),
                      "row %zu: %s", i, error.message);
        for (size_t j = 0; j < pictures.count; j++, drawn++) {
            assert_has(pictures.items[j], ">it's `x`<");
        }
        list_free(&pictures);
        list_free(&scripts);
        evidence_free(&evidence);
    }
    ck_assert_uint_gt(drawn, 0);
}
END_TEST

static void open_with_handouts(void)
{
    student_folder_open();
    write_temp("student/handouts/introduction.md", HANDOUT);
    write_temp("student/handouts/manual/b.md",
               "\xef\xbb\xbf# C\r\n\r\n[back](../introduction.md)\r\n");
}

START_TEST(handouts_get_mathml_figures_and_links_that_work)
{
    open_with_handouts();
    assert_has(last_line(sh_ok(AS_STUDENT "handouts")), "open build/handouts/introduction.html");
    const char *page = sh_ok("cat $T/student/build/handouts/introduction.html");
    assert_has(page, "<msup>");
    assert_has(page, ">\u02d9</mo>");
    ck_assert_int_eq(count_of(page, "<figure><svg"), 2);
    assert_has(page, "href=\"manual/b.html#c\"");
    assert_self_contained("$T/student/build/handouts/introduction.html");
    sh_ok("cd $T/student/build/handouts && grep -q 'id=\"c\"' manual/b.html && "
          "grep -q '\"../introduction.html' manual/b.html && "
          "test -f \"$(grep -o '[^\"]*driver.h' introduction.html)\"");
}
END_TEST

START_TEST(handouts_do_without_graphviz_and_without_pandoc)
{
    open_with_handouts();
    const Ran bare = sh(AS_STUDENT_WITHOUT_TOOLS "handouts --lab rigid_body");
    ck_assert_int_eq(bare.status, 0);
    assert_has(bare.err, "package pandoc");
    ck_assert_str_eq(bare.out, "Next: read handouts/rigid_body.md\n");
    const Ran plain = sh("ln -s $(command -v pandoc) $T/bin && " AS_STUDENT_WITHOUT_TOOLS
                         "handouts --out $T/out");
    assert_has(plain.err, "package graphviz");
    assert_lacks(sh_ok("grep -A20 '<body' $T/out/introduction.html | grep one"), "<svg");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_report_opens_with_the_failing_case_and_marks_the_wrong_rows);
    tcase_add_test(tests, the_report_is_one_page_with_labelled_plots_and_a_map);
    tcase_add_test(tests, a_report_without_a_scene_says_where_to_find_the_reason);
    tcase_add_test(tests, passing_checks_are_folded_and_give_no_advice);
    tcase_add_test(tests, a_run_has_the_same_colour_in_the_scene_and_in_the_plots);
    tcase_add_test(tests, without_gnuplot_and_graphviz_the_report_has_tables);
    tcase_add_test(tests, a_file_that_does_not_compile_gets_a_page_and_no_work_is_overwritten);
    tcase_add_loop_test(tests, any_numbers_can_be_plotted, PLOT_CURVES, PLOT_STABILITY + 1);
    tcase_add_test(tests, handouts_get_mathml_figures_and_links_that_work);
    tcase_add_test(tests, handouts_do_without_graphviz_and_without_pandoc);
}
