/* An author's commands in labs of one, two and five stages. */
#include "stages/staged.h"

START_TEST(a_variant_has_a_defect_in_each_stage_but_the_whole_simulator)
{
    open_staged(_i);
    ck_assert_str_eq(sh_ok(RUN "variant --out drawn.c" LAB " | cut -d' ' -f1"),
                     _i == FIVE_STAGES ? "first\nsecond\nthird\nfourth\n" : "first\n");
    ck_assert_str_eq(sh_ok("grep -c ' [-+] x' $T/drawn.c"), _i == FIVE_STAGES ? "4\n" : "1\n");
    sh_ok(RUN "variant --defects minus-5 --partial" LAB " | cmp - wrong.c");
}
END_TEST

START_TEST(a_defect_cannot_belong_to_the_whole_simulator)
{
    open_staged(_i);
    write_defect("over", '/', 2, "whole", false);
    const Ran ran = sh(RUN "variant" LAB);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, _i == FIVE_STAGES ? "the stage must be first, second, third or fourth\n"
                                          : "the stage must be first\n");
}
END_TEST

START_TEST(a_new_defect_is_given_its_stage)
{
    open_staged(_i);
    sh_ok("cd $T && sed 's/5.0/6.0/' " REFERENCE " >edited.c");
    sh_ok(RUN "defect --from edited.c --defect six --tier easy --seeds 2" LAB);
    const char *defect = sh_ok("cat $T/c/reference/staged/defects/six.defect");
    assert_has(defect, _i == FIVE_STAGES ? "stage: fourth\n" : "stage: first\n");
    assert_has(defect, "caught-by: by-5\n");
}
END_TEST

START_TEST(the_lab_is_verified_and_mapped)
{
    open_staged(_i);
    write_temp("cheat.c", formatted("/* loses: %s */\n%s", _i == ONE_STAGE ? "first" : "whole",
                                    sh_ok("cat $T/wrong.c")));
    sh_ok("install -D $T/cheat.c $T/c/reference/staged/cheats/cheat.c");
    const char *out = sh_ok(RUN "verify --seeds 1 --out out" LAB);
    assert_has(out, "ok    minus-5 ");
    assert_has(out, "ok    cheats/cheat.c ");
    assert_has(out, "staged is sound.");
    /* Each stage has a colour, and only the whole simulator is grey. */
    static const char *const colours[SHAPE_COUNT] = {"1\n", "2\n", "5\n"};
    ck_assert_str_eq(sh_ok("grep -o 'fillcolor=[^,]*' $T/out/staged/map.dot | sort -u | wc -l"),
                     colours[_i]);
    ck_assert_str_eq(sh("grep e6e6e6 $T/out/staged/map.dot | grep -o 'label=.*'").out,
                     _i == ONE_STAGE ? "" : "label=\"all\"];\n");
}
END_TEST

START_TEST(the_audit_says_what_a_hole_is_worth)
{
    open_staged(_i);
    const char *out = sh_ok(RUN "audit --function times5 --seeds 1 --candidates 1 --out out" LAB);
    assert_has(out, "killed (100.0%)");
    assert_has(out, _i == FIVE_STAGES ? "\n  fourth  " : "\n  first  ");
    ck_assert((strstr(out, "caught by the stage") == NULL) == (_i == ONE_STAGE));

    /* Now the check of times5 looks at another function. */
    sh_ok("sed -i 's/expect(5, 7.0)/expect(4, 7.0)/' $T/c/grader/checks/staged/suite.c");
    const Ran ran = sh(RUN "audit --function times5 --seeds 1 --candidates 0 --out out" LAB);
    static const char *const headings[SHAPE_COUNT] = {"These score 100:", "These keep 75 points,",
                                                      "These keep 65 points,"};
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, headings[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each_shape(tests, a_variant_has_a_defect_in_each_stage_but_the_whole_simulator);
    add_test_for_each_shape(tests, a_defect_cannot_belong_to_the_whole_simulator);
    add_test_for_each_shape(tests, a_new_defect_is_given_its_stage);
    add_test_for_each_shape(tests, the_lab_is_verified_and_mapped);
    add_test_for_each_shape(tests, the_audit_says_what_a_hole_is_worth);
}
