/* The hints of the stiff lab follow what failed. */
#include "support/verdict.h"

static const char *hint_for_a_wrong_slope(const char *check)
{
    return sh_ok(
        "$SIMLAB variant --lab stiff --partial --defects third-species-too-large "
        ">$T/stiff.c; SIMLAB=$(realpath $SIMLAB); cd $T; "
        "$SIMLAB hint --lab stiff --src stiff.c --check %s --level 3 | tr -s '[:space:]' ' '",
        check);
}

static const char *const FAILING_CHECKS[] = {"kinetics", "robertson"};

START_TEST(a_wrong_slope_is_not_blamed_on_the_jacobian)
{
    const char *hint = hint_for_a_wrong_slope(FAILING_CHECKS[_i]);
    assert_has(hint, "Read kinetics_slope, and any helper");
    assert_lacks(hint, "acobian");
}
END_TEST

START_TEST(only_a_failing_check_is_to_be_fixed_first)
{
    assert_lacks(hint_for_a_wrong_slope("kinetics"), "fails too");
    assert_has(hint_for_a_wrong_slope("robertson"), "kinetics fails too");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, a_wrong_slope_is_not_blamed_on_the_jacobian, FAILING_CHECKS);
    tcase_add_test(tests, only_a_failing_check_is_to_be_fixed_first);
}
