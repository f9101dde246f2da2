/* `simlab mytests` as a student uses it. To be quick, most tests use a copy of the kit that has
 * only the rigid body and its three practice defects. SWEEP=1 also builds a real bundle. */
#include "support/shell.h"

#include <stdlib.h>

#define MODEL "--tests reference/rigid_body/test_rigid_body.c"
#define FIXED "--src reference/rigid_body/rigid_body.c"

/* $T/bin has the compiler and gcov, but not lcov. */
static void copy_small_kit(void)
{
    sh_ok(
        "mkdir -p $T/kit/build/checks $T/kit/grader/checks $T/kit/labs $T/kit/reference $T/bin &&"
        "cp $SIMLAB $T/kit/build && cp $BUILD/checks/rigid_body.so $T/kit/build/checks &&"
        "for part in grader/checks labs reference; do cp -r $part/rigid_body $T/kit/$part; done &&"
        "cp -r labs/common $T/kit/labs && cp -r grader/make $T/kit/grader &&"
        "for tool in gcc gcov nm; do ln -s \"$(command -v $tool)\" $T/bin; done && cd $T/kit &&"
        "grep -L 'role: practice' reference/*/defects/* | xargs rm &&"
        "build/simlab variant --lab rigid_body --practice >labs/rigid_body/rigid_body.c");
}

static Ran mytests(const char *launcher, const char *arguments)
{
    return sh("cd $T/kit && PATH=$T/bin %s build/simlab mytests %s", launcher, arguments);
}

static const char *write_suite(const char *test)
{
    sh_ok("sed '/tcase_add.*a_body_that_is_symmetric/d; "
          "/^START_TEST(acceleration/a\\{ %s } static void more(int _i)' "
          "reference/rigid_body/test_rigid_body.c >$T/suite.c",
          test);
    return "--tests $T/suite.c";
}

START_TEST(it_shows_both_files_the_lines_a_page_and_the_score)
{
    copy_small_kit();
    sh_ok("cd $T/kit && cp reference/*/test_*.c reference/*/rigid_body.c labs/rigid_body && "
          "printf 'int spare(void)\\n{\\n    return 1 < 2;\\n}\\n' >>labs/rigid_body/rigid_body.c");
    const char *out = sh_ok("cd $T/kit && CK_RUN_CASE=none build/simlab mytests");
    assert_has(out, "On your file: 14 of 14 tests passed.");
    assert_has(out, "On the issued file: 11 of 14 tests failed.");
    assert_has(out, "Good: your tests tell");
    assert_has(out, "run 45 of the 47 lines of code in your file. Never run: 100-102.\n"
                    "   100  int spare(void)\n   102      return 1 < 2;\n");
    assert_has(out, "100 / 100\n  model          missed 0 of 1 defects\n");
    assert_has(out, "build/mytests/rigid_body/rigid_body/rigid_body.c.gcov.html\n");
    assert_has(sh_ok("cat $T/kit/build/mytests/rigid_body/rigid_body/rigid_body.c.gcov.html"),
               "0 :     return 1 &lt; 2;");
    write_temp("out", out);
    sh_ok("ls reference/rigid_body/defects | sed 's/.defect$//' >$T/names; ! grep -Ff $T/names "
          "$T/out");
}
END_TEST

static const char *const MACHINES[] = {
    "$BUILD/tests/tools/without landlock",
    "$BUILD/tests/tools/without seccomp",
};

START_TEST(fewer_guards_and_no_lcov_give_the_same_results)
{
    copy_small_kit();
    const Ran ran = mytests(MACHINES[_i], MODEL);
    ck_assert_int_eq(ran.status, 0);
    assert_has(ran.out, "On your file: 11 of 14 tests failed.");
    assert_has(ran.out, "run 45 of the 45 lines");
    assert_has(ran.out, " 100 / 100\n");
    ck_assert_str_eq(ran.err, "simlab: lcov is missing, so there is no coverage page; install the "
                              "package lcov\n");
}
END_TEST

START_TEST(without_gcov_the_rest_works_and_prints_are_safe)
{
    copy_small_kit();
    sh_ok("rm $T/bin/gcov");
    const Ran ran = mytests("", write_suite("int puts(const char *); puts(\"\\\\033[2Jhello\");"));
    assert_has(ran.out, "    ?[2Jhello\n");
    assert_has(ran.out, " 66 / 100\n  model          missed 1 of 1 defects\n");
    assert_has(ran.err, "gcov is missing");
    assert_has(ran.out, "warning: 'more' defined but not used");
}
END_TEST

START_TEST(a_broken_file_does_not_cost_the_score)
{
    copy_small_kit();
    write_temp("broken.c", "oops");
    const Ran ran = mytests("", MODEL " --src $T/broken.c");
    assert_has(ran.out, "On your file: not tested.\n    The file does not compile.");
    assert_has(ran.out, " 100 / 100\n");
}
END_TEST

START_TEST(a_broken_or_missing_suite_is_explained)
{
    copy_small_kit();
    const Ran broken = mytests("", write_suite("oops"));
    ck_assert_int_eq(broken.status, 0);
    assert_has(broken.out, "test_rigid_body.c:");
    assert_has(broken.out, " 0 / 100\n");
    const Ran missing = sh("$SIMLAB mytests $T/test_hopper.c");
    ck_assert_int_eq(missing.status, 2);
    assert_has(missing.err, "test_hopper.c");
}
END_TEST

/* simlab exports the first, and the GNU C library has an old function that is called the second. */
static const char *const TAKEN_NAMES[] = {"pack", "step"};

START_TEST(a_labs_function_may_have_a_name_that_is_taken)
{
    copy_small_kit();
    sh_ok("cd $T/kit && "
          "sed -i s/rigid_body_energy/%s/g labs/*/*.[ch] reference/*/*.c reference/*/*/* "
          "grader/checks/*/* && gcc -shared -fPIC -I$OLDPWD/grader -Ilabs/rigid_body "
          "grader/checks/rigid_body/*.c -o build/checks/rigid_body.so",
          TAKEN_NAMES[_i]);
    assert_has(mytests("", MODEL " " FIXED).out, " 100 / 100\n");
}
END_TEST

START_TEST(the_compiled_answer_key_is_kept_until_it_changes)
{
    copy_small_kit();
    const char *kept = "stat -c '%n %a %i' $T/kit/build/targets/*/*";
    assert_has(mytests("", MODEL).out, " 100 / 100\n");
    const char *first = sh_ok("%s", kept);
    assert_has(first, " 700 ");
    assert_has(mytests("", MODEL).out, " 100 / 100\n");
    ck_assert_str_eq(sh_ok("%s", kept), first);

    sh_ok("cd $T/kit/reference/rigid_body && "
          "sed -i 's/^double rigid_body_energy/double unused/' rewrites/*");
    assert_has(mytests("", MODEL).out, " 0 / 100\n");
    ck_assert_str_eq(sh_ok("%s | wc -l", kept), "1\n");
}
END_TEST

START_TEST(a_broken_answer_key_is_a_fault_and_not_a_zero)
{
    copy_small_kit();
    sh_ok("echo oops >$T/kit/reference/rigid_body/rewrites/broken.c");
    const Ran ran = mytests("", MODEL);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "make verify");
    assert_lacks(ran.out, "/ 100");
}
END_TEST

START_TEST(a_compiler_without_check_is_a_fault_and_not_a_zero)
{
    copy_small_kit();
    write_temp("include/check.h", "#error Check is missing\n");
    write_temp("bin/bare", "#!/bin/sh\nexec /usr/bin/gcc -I\"${0%/*}/../include\" \"$@\"\n");
    sh_ok("chmod a+rX $T $T/bin $T/include $T/include/*; chmod a+rx $T/bin/bare");
    const Ran ran = mytests("", "--cc $T/bin/bare " MODEL);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "Check is missing");
    assert_lacks(ran.out, "/ 100");
}
END_TEST

START_TEST(a_bundle_has_everything_but_the_score)
{
    sh_ok("$SIMLAB start --lab rigid_body --dir $T/bundle && "
          "cp reference/rigid_body/*.c $T/bundle/labs/rigid_body");
    const char *out = sh_ok("cd $T/bundle && make -s mytests");
    assert_has(out, "On your file: 14 of 14 tests passed.");
    assert_has(out, "On the issued file: 11 of 14 tests failed.");
    assert_has(out, "Coverage page: ");
    assert_lacks(out, "/ 100");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_shows_both_files_the_lines_a_page_and_the_score);
    add_test_for_each(tests, fewer_guards_and_no_lcov_give_the_same_results, MACHINES);
    tcase_add_test(tests, without_gcov_the_rest_works_and_prints_are_safe);
    tcase_add_test(tests, a_broken_file_does_not_cost_the_score);
    tcase_add_test(tests, a_broken_or_missing_suite_is_explained);
    add_slow_rows(tests, a_labs_function_may_have_a_name_that_is_taken, COUNT_OF(TAKEN_NAMES));
    tcase_add_test(tests, the_compiled_answer_key_is_kept_until_it_changes);
    tcase_add_test(tests, a_broken_answer_key_is_a_fault_and_not_a_zero);
    tcase_add_test(tests, a_compiler_without_check_is_a_fault_and_not_a_zero);
    if (is_sweep()) {
        tcase_add_test(tests, a_bundle_has_everything_but_the_score);
    }
}
