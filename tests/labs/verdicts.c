/* Correct files pass, and wrong ones fail. FULL=1 verifies the core labs on two seeds, and .ci/run
 * verifies them all. SWEEP=1 does so on 1,000 seeds. */
#include "base/list.h"
#include "support/verdict.h"

START_TEST(the_correct_files_score_100)
{
    sh_ok("lab=%s; for file in reference/$lab/$lab.c reference/$lab/rewrites/*.c; do "
          "$SIMLAB grade --strict --lab $lab --seed 2 $file || exit; done",
          lab_named(_i));
}
END_TEST

START_TEST(the_lab_verifies)
{
    const char *report =
        sh_ok("$SIMLAB verify --lab %s --seeds %d --out $T", lab_named(_i), is_sweep() ? 1000 : 2);
    assert_has(report, "under gcc and clang");
    assert_has(report, "is sound");
}
END_TEST

/* On this seed the errors are 176 and 40 times the orbit's size, which reads as order 2.13. */
START_TEST(an_order_between_two_wild_runs_does_not_count)
{
    assert_has(sh_ok("$SIMLAB variant --lab orbit --partial --defects gravity-pushes-sideways "
                     ">$T/orbit.c; $SIMLAB grade --seed 475 $T/orbit.c"),
               "FAIL  convergence       error 40, needs below 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_order_between_two_wild_runs_does_not_count);
    tcase_add_loop_test(tests, the_correct_files_score_100, 0, lab_count());
    for (int i = 0; i < lab_count(); i++) {
        if (is_sweep() || has_word("oscillator rigid_body quaternion hopper", lab_named(i))) {
            add_row(tests, the_lab_verifies, i, true);
        }
    }
}
