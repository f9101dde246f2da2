/* Every lab is complete: catalogue, rewrites, practice variant, driver and figures. */
#include "base/list.h"
#include "support/verdict.h"

#include <math.h>
#include <stdlib.h>

static long count_of(const char *command)
{
    return strtol(sh_ok("%s", command), NULL, 10);
}

START_TEST(the_answer_key_is_large_enough)
{
    const char *lab = lab_named(_i);
    const char *per_stage = formatted(
        "grep -h '^stage:' reference/%s/defects/*.defect | sort | uniq -c | sort -n", lab);
    ck_assert_int_eq(count_of(formatted("%s | wc -l", per_stage)), 3);
    ck_assert_int_ge(count_of(per_stage), 6);
    ck_assert_int_ge(count_of(formatted("ls reference/%s/rewrites/*.c | wc -l", lab)), 2);
    sh_ok("grep -l '^role: handout' reference/%s/defects/* && test -s reference/%s/answers.md", lab,
          lab);
}
END_TEST

START_TEST(there_are_spellings_and_defects_that_take_an_experiment)
{
    const char *lab = lab_named(_i);
    ck_assert_int_ge(count_of(formatted("grep -c '^[^#].*,' reference/%s/spellings.txt", lab)), 12);
    const char *stages =
        formatted("awk '/^stage:/ { stage = $2 } FNR == 1 { role = 0 } /^role:/ { role = 1 } "
                  "/^found-by: experiment/ { marked = FILENAME } "
                  "/^--- / && marked == FILENAME && !role { print stage; marked = 0 }' "
                  "reference/%s/defects/*",
                  lab);
    ck_assert_int_eq(count_of(formatted("%s | sort | uniq -d | wc -l", stages)), 3);
}
END_TEST

START_TEST(there_are_goals_a_figure_a_scene_and_notes)
{
    sh_ok("lab=%s; grep -q '^## Learning goals' handouts/$lab.md && "
          "grep -q \"](figures/$lab-.*[.]svg)\" handouts/$lab.md && test -s labs/$lab/scene.js && "
          "[ $(grep -c '^## ' reference/$lab/notes.md) = 3 ]",
          lab_named(_i));
}
END_TEST

/* Students edit the file in their clones, so in a checkout it is the staged copy that counts. */
START_TEST(the_practice_variant_is_in_step)
{
    const char *lab = lab_named(_i);
    sh_ok("$SIMLAB variant --lab %s --practice >$T/%s.c", lab, lab);
    ck_assert_int_eq(integer_at(graded("$T/%s.c", lab), "score"), 0);
    if (sh("test -e .git && git show :labs/%s/%s.c >$T/staged.c", lab, lab).status == 0) {
        sh_ok("diff $T/staged.c $T/%s.c", lab);
    }
}
END_TEST

START_TEST(drawn_variants_score_0)
{
    const char *lab = lab_named(_i);
    for (int seed = 1; seed <= 3; seed++) {
        sh_ok("$SIMLAB variant --lab %s --seed %d >$T/%s.c", lab, seed, lab);
        ck_assert_int_eq(integer_at(graded("$T/%s.c", lab), "score"), 0);
    }
}
END_TEST

/* The lines that pass show rounding errors, which differ between machines. */
START_TEST(the_failures_in_the_handout_are_real)
{
    sh_ok("lab=%s; grep '^  FAIL ' handouts/$lab.md >$T/quoted && "
          "for defect in $(grep -l '^role: handout' reference/$lab/defects/*); do "
          "$SIMLAB variant --lab $lab --partial --defects $(basename $defect .defect) >$T/$lab.c; "
          "$SIMLAB grade $T/$lab.c; done >$T/verdicts",
          lab_named(_i));
    ck_assert_str_eq(sh("grep -vxFf $T/verdicts $T/quoted").out, "");
}
END_TEST

/* A bar inside a heading would cut it in two, and leave a bracket open. */
START_TEST(the_report_has_plots_and_whole_headings)
{
    const char *lab = lab_named(_i);
    sh_ok("$SIMLAB report reference/%s/%s.c --out $T/page.html", lab, lab);
    ck_assert_int_gt(count_of("grep -c 'gnuplot_canvas' $T/page.html"), 0);
    ck_assert_str_eq(sh_ok("grep -o '<th>[^<]*' $T/page.html | "
                           "awk 'gsub(/[(]/, \"(\") != gsub(/[)]/, \")\")'"),
                     "");
}
END_TEST

static const struct {
    const char *lab;
    const char *arguments;
    const char *columns;
} DRIVERS[] = {
    {"oscillator", "wn=4 zeta=0.1 q0=1 v0=0 method=euler", "t,q,v,energy"},
    {"rigid_body", "J=1,2,3 w=0.1,2,0.1", "t,wx,wy,wz,energy,momentum"},
    {"quaternion", "q=1,0,0,0 w=0,0,1", "t,qw,qx,qy,qz,norm"},
    {"hopper", "x=0 z=100 theta=0 vx=3 vz=0 omega=0 m=100 thrust=1200 gimbal=0.02",
     "t,x,z,theta,vx,vz,omega,m,gimbal,energy"},
};

START_TEST(a_driver_prints_a_row_per_step_up_to_the_end)
{
    const char *lab = DRIVERS[_i].lab;
    const char *run = formatted("$SIMLAB run reference/%s/%s.c --args", lab, lab);
    sh_ok("%s '%s h=0.03125 T=0.078125' >$T/csv", run, DRIVERS[_i].arguments);
    ck_assert_str_eq(sh_ok("head -1 $T/csv"), formatted("%s\n", DRIVERS[_i].columns));
    ck_assert_str_eq(sh_ok("cut -d, -f1 $T/csv | xargs"), "t 0 0.03125 0.0625 0.078125\n");
    ck_assert_int_eq(count_of(formatted("%s 'h=0.01 T=0.07' | wc -l", run)), 9);
    assert_has(sh_ok("%s help", run), "\nT=");
}
END_TEST

static bool agrees(double value, double expected, const char *tolerance)
{
    const char *number = strrchr(tolerance, ' ');
    const double allowed = number ? strtod(number, NULL) : 0.0;
    if (starts_with(tolerance, "upper bound")) {
        return fabs(value) <= allowed;
    }
    return fabs(value - expected) <= allowed * (starts_with(tolerance, "rel") ? fabs(expected) : 1);
}

START_TEST(the_reference_reproduces_the_worked_figures)
{
    const char *lab = lab_named(_i);
    const char *printed = formatted("\n%s", sh_ok("$BUILD/tests/figures/%s", lab));
    StringList rows = {0};
    list_split(&rows, sh_ok("cat tests/figures/%s.tsv", lab), "\n");
    ck_assert_int_eq(count_of(formatted("$BUILD/tests/figures/%s | wc -l", lab)), (long)rows.count);
    for (size_t i = 0; i < rows.count; i++) {
        StringList cells = {0};
        list_split(&cells, rows.items[i], "\t");
        ck_assert_uint_eq(cells.count, 4);
        const char *label = formatted("\n%s\t", cells.items[0]);
        assert_has(printed, label);
        const double value = strtod(strstr(printed, label) + strlen(label), NULL);
        ck_assert_msg(agrees(value, strtod(cells.items[1], NULL), cells.items[2]), "%.15g for %s",
                      value, rows.items[i]);
        list_free(&cells);
    }
    list_free(&rows);
}
END_TEST

START_TEST(make_figures_prints_each_value_with_its_description)
{
    const char *lab = lab_named(_i);
    sh_ok("make -s BUILD=$BUILD figures LAB=%s >$T/printed", lab);
    ck_assert_str_eq(sh_ok("cut -f1,2 $T/printed"), sh_ok("$BUILD/tests/figures/%s", lab));
    ck_assert_str_eq(sh_ok("cut -f1,3- $T/printed | sort"),
                     sh_ok("cut -f1,4 tests/figures/%s.tsv | sed 's/\t/&%s: /' | sort", lab, lab));
    /* Prints the lines whose description has fewer than four words. */
    ck_assert_str_eq(sh("cut -f3 $T/printed | grep -vE '^%s:( [^ ]+){4}'", lab).out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_answer_key_is_large_enough, 0, lab_count());
    tcase_add_loop_test(tests, there_are_spellings_and_defects_that_take_an_experiment, 0,
                        lab_count());
    tcase_add_loop_test(tests, there_are_goals_a_figure_a_scene_and_notes, 0, lab_count());
    tcase_add_loop_test(tests, the_practice_variant_is_in_step, 0, lab_count());
    add_slow_test_for_each_lab(tests, drawn_variants_score_0);
    add_slow_test_for_each_lab(tests, the_report_has_plots_and_whole_headings);
    tcase_add_loop_test(tests, the_failures_in_the_handout_are_real, 0, lab_count());
    add_slow_rows(tests, a_driver_prints_a_row_per_step_up_to_the_end, COUNT_OF(DRIVERS));
    tcase_add_loop_test(tests, the_reference_reproduces_the_worked_figures, 0, lab_count());
    tcase_add_loop_test(tests, make_figures_prints_each_value_with_its_description, 0, lab_count());
}
