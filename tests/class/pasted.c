/* Personal spellings: pasted and copied work is flagged, and honest work is not. */
#include "class/class_run.h"

#define ISSUE                                                                                      \
    NO_PANDOC                                                                                      \
    "$SIMLAB variants --lab rigid_body --roster roster.csv --secret secret --out issued "          \
    "--defects swapped-cross-operands,stale-stage-times,moments-not-squared"

static const char *flags_for(int size)
{
    const char *honest = "0 flagged, 0 as the kit, 0 with their source";
    return formatted("untouched: %2$s; %1$d score 0\n"
                     "pasted: %1$d flagged, %1$d as the kit, 0 with their source; %1$d score 100\n"
                     "copied: %1$d flagged, 0 as the kit, %1$d with their source; %1$d score 100\n"
                     "reformatted: %2$s; %1$d score 100\nprinting: %2$s; %1$d score 100\n"
                     "rewritten: %2$s\nafresh: %2$s; %1$d score 100\n",
                     size, honest);
}

START_TEST(a_small_class_is_flagged_rightly)
{
    set_up_class();
    sh_ok("cp -R grader handouts $T/kit");
    ck_assert_str_eq(in_class(NO_PANDOC
                              "bash $OLDPWD/tests/class/pasted.sh $T/kit/build/simlab kit "
                              "rigid_body 3"),
                     flags_for(3));
    assert_has(in_class("cat out-copied/attention.txt"),
               "1: graded, score 100\n    the file has lost its own names, and has those that were "
               "issued to 2 (");
    assert_lacks(in_class("cat out-copied/feedback/*"), "names");
}
END_TEST

START_TEST(a_class_of_300_is_flagged_rightly)
{
    ck_assert_str_eq(
        in_class("bash $OLDPWD/tests/class/pasted.sh $SIMLAB $OLDPWD %s 300", lab_named(_i)),
        flags_for(300));
}
END_TEST

START_TEST(a_teammates_names_and_an_older_variant_are_no_flag)
{
    set_up_class();
    write_temp("roster.csv", "id\nann\nbob\ncy\ndee\n");
    write_temp("teams.csv", "id,team\nann,Red\nbob,Red\n");
    in_class(ISSUE "\nsed -i '/^cy,/s/,2,[a-z]*$/,1/' issued/key.csv\n"
                   "cp issued/fixed/bob.c in/ann.c\n"
                   "for id in cy dee; do head -1 issued/issued/$id.c | cat - "
                   "kit/reference/rigid_body/rigid_body.c >in/$id.c; done\n" GRADE
                   "in --issued issued --teams teams.csv");
    ck_assert_str_eq(
        in_class("grep -c names out/attention.txt; grep names out/scores.csv | cut -d, -f1"),
        "1\ndee\n");
    in_class("rm issued/spellings.txt; " GRADE "in");
    assert_has(attention(), "pasted files cannot be detected, because ");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,100\ncy,graded,100\ndee,graded,100\n");
}
END_TEST

START_TEST(a_copy_of_the_model_suite_is_flagged)
{
    set_up_class();
    write_temp("roster.csv", "id\nann\nbob\ncy\n");
    in_class(
        ISSUE
        "\nfor id in ann bob cy; do install -D issued/fixed/$id.c in/$id/rigid_body.c; done\n"
        "model=kit/reference/rigid_body/test_rigid_body.c\n"
        "perl -0pe 's{/\\*.*?\\*/}{}gs; s/    /\\t/g; s/(START_TEST\\(|_test\\(\\w+, )/$1my_/g' "
        "$model >in/ann/test_rigid_body.c\n"
        "cp kit/labs/rigid_body/test_rigid_body.c in/bob\n"
        "cp $OLDPWD/reference/quaternion/test_quaternion.c in/cy/test_rigid_body.c\n" GRADE
        "in --issued issued");
    ck_assert_str_eq(in_class("sed 's/hold [89][0-9]%%/hold most/' out/attention.txt"),
                     "ann: graded, score 100\n    the tests in ann/test_rigid_body.c hold most of "
                     "the code of the lab's model suite\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_small_class_is_flagged_rightly);
    tcase_add_test(tests, a_teammates_names_and_an_older_variant_are_no_flag);
    tcase_add_test(tests, a_copy_of_the_model_suite_is_flagged);
    if (is_sweep()) {
        tcase_add_loop_test(tests, a_class_of_300_is_flagged_rightly, 0, lab_count());
    }
}
