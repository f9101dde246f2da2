/* simlab verify finds each way in which a lab can be unsound, and broken checks are never a grade.
 */
#include "authoring/tiny.h"

START_TEST(a_sound_lab_gets_a_coverage_report_and_a_map)
{
    const Ran ran = on_tiny(":", "verify --seeds 2");
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
    assert_has(ran.out, " 8 of 8\n");
    assert_has(sh_ok("cat $T/build/verify/tiny/coverage/tiny/tiny.c.gcov.html"), "return x * x;");
    assert_has(sh_ok("cat $T/build/verify/tiny/map.svg"), ">square&#45;lost<");
    /* Each defect has its own check, and two of them the simulator's too. */
    ck_assert_str_eq(sh_ok("grep -c style=solid $T/build/verify/tiny/map.dot"), "8\n");
}
END_TEST

/* One lab with many flaws, as each run costs a dozen compiles. */
START_TEST(each_flaw_is_named)
{
    const Ran ran =
        on_tiny("cd " ANSWERS "; "
                "sed -i 's/^    return x \\* x;/    if (x > 1e9) {\\n        return 1e18;\\n    "
                "}\\n&/' tiny.c; "
                "cd defects; "
                "sed 's/^3.0$/4.0/' six-times.defect >gone-stale.defect; "
                "sed 's|^6.0|3.0 / x|' six-times.defect >divides-by-zero.defect; "
                "sed 's/^6.0/1.5 * 2.0/' six-times.defect >no-mistake.defect; "
                "sed 's/^return 1.0/x = x; &/' floor-raised.defect >clang-warns.defect; "
                "sed 's/^stage: .*/stage: first/; s/^caught-by: .*/caught-by: triple/' "
                "square-lost.defect >misfiled.defect; "
                "rm square-lost.defect",
                "verify --seeds 1 --out 'my out'");
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "line 19 never runs: return 1e18;");
    assert_has(ran.out, "gone-stale.defect is stale: its old text occurs 0 times in triple");
    assert_has(ran.out, "the default run goes wrong: it reaches NaN or infinity");
    assert_has(ran.out, "passes triple on 1 of the seeds");
    assert_has(ran.out, "[-Wself-assign]");
    assert_has(ran.out, "also fails square, of the stage third");
    assert_has(ran.out, "edits of misfiled and square-doubled overlap");
    assert_has(ran.out, "the stage third has no defect without a role");
    assert_has(ran.out, "make variant LAB=tiny PRACTICE=1 FORCE=1");
    assert_has(ran.out, "  ok    six-times");
    assert_has(ran.out, "Wrote my out/tiny/map.svg");
}
END_TEST

#define STARTER "$T/c/labs/tiny/test_tiny.c"
#define MODEL ANSWERS "test_tiny.c"

/* Gives the lab a starter and a model suite, each of one test with that body. */
static Ran verify_with_suites(const char *starter, const char *model)
{
    return on_tiny(formatted("cp %s " STARTER "; cp %s " MODEL, tiny_suite("starter.c", starter),
                             tiny_suite("model.c", model)),
                   "verify --seeds 1 --cc gcc");
}

START_TEST(both_suites_must_compile)
{
    const Ran ran = verify_with_suites("first_mistake;", "second_mistake;");
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "FAIL  starter suite");
    assert_has(ran.out, "first_mistake");
    assert_has(ran.out, "FAIL  model suite");
    assert_has(ran.out, "second_mistake");
    assert_has(ran.out, "NOT sound: 2 to fix");
}
END_TEST

START_TEST(both_suites_must_accept_correct_files)
{
    sh_ok("cp -R tests/fixtures/tiny-course $T/c; mkdir " ANSWERS "rewrites; "
          "sed 's/3.0 \\* x/x * 0.1 * 30.0/' " REFERENCE " >" ANSWERS "rewrites/tenths.c");
    const Ran ran =
        verify_with_suites("ck_assert(triple(1.0) == 4.0);", "ck_assert(triple(3.0) == 9.0);");
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "must pass on the reference, but 1 of 1 tests failed");
    assert_has(ran.out, "written differently");
    assert_has(ran.out, "NOT sound: 2 to fix");
}
END_TEST

START_TEST(a_defect_that_the_model_misses_is_only_a_remark)
{
    const Ran ran =
        verify_with_suites("ck_assert(triple(0.0) < 9.0);", "ck_assert(triple(2.0) == 6.0);");
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
    assert_has(ran.out, "passes on the reference\n");
    assert_has(ran.out, "scores 33; it misses 4 of 6 defects\n");
}
END_TEST

START_TEST(missing_tools_cost_a_line_each)
{
    sh_ok("cp -R tests/fixtures/tiny-course $T/c; mkdir $T/bin; "
          "for tool in gcc as ld gcov; do ln -s $(command -v $tool) $T/bin; done");
    const char *said = sh_ok("cd $T; PATH=$T/bin $SIMLAB verify tiny --course c --seeds 1");
    assert_has(said, "install the package lcov\n");
    assert_has(said, "install the package graphviz\n");
    assert_has(said, " 8 of 8\n");
    assert_has(said, "tiny is sound");
}
END_TEST

START_TEST(a_wrong_count_of_rows_is_explained)
{
    const Ran ran = on_tiny("sed -i 's/&x, 1, 1/\\&x, 2, 3/' " CHECKS "; rm " ANSWERS "defects/*",
                            "verify --seeds 1 --cc gcc");
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "RECORD sent 1 numbers, for 2 rows of 3.");
    assert_has(ran.out, "the counts that the check gives to observe are wrong");
    assert_has(ran.out, "no defect or cheat shows that this check can fail");
}
END_TEST

static const struct {
    const char *edit;
    const char *message;
} BROKEN[] = {
    {"/require_below/d", "the check triple requires nothing"},
    {"s/format = 1/format = 2/", "their format is 2, and this simlab reads format 1"},
    {"s/, \"b\", \"c\"//", "triple needs all of functions, meaning and method"},
    {"/title/d", "a lab needs a title and from 1 to 5 stages"},
    {"s/\"whole\"/\"ramp\"/", "two checks are called ramp"},
    {"s/Table result/Tabel result/", "suite.c:21"},
    {"s/require_below/require_under/", "require_under"},
    {"s/const double x = draw.*/& ck_assert(x < 0.0);/", "the check triple broke"},
};

START_TEST(broken_checks_are_a_fault_of_the_grader)
{
    const Ran ran = on_tiny(formatted("sed -i '%s' " CHECKS, BROKEN[_i].edit), "grade " REFERENCE);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, BROKEN[_i].message);
    ck_assert_str_eq(ran.out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_sound_lab_gets_a_coverage_report_and_a_map);
    tcase_add_test(tests, each_flaw_is_named);
    tcase_add_test(tests, both_suites_must_compile);
    tcase_add_test(tests, both_suites_must_accept_correct_files);
    tcase_add_test(tests, a_defect_that_the_model_misses_is_only_a_remark);
    tcase_add_test(tests, missing_tools_cost_a_line_each);
    tcase_add_test(tests, a_wrong_count_of_rows_is_explained);
    add_test_for_each(tests, broken_checks_are_a_fault_of_the_grader, BROKEN);
}
