/* What students are told about mistakes in the kit's own labs. Each is an edit of the reference. */
#include "support/verdict.h"

static void edit_reference(const char *lab, const char *edit)
{
    sh_ok("sed '%s' reference/%s/%s.c >$T/%s.c && ! cmp -s reference/%s/%s.c $T/%s.c", edit, lab,
          lab, lab, lab, lab, lab);
}

/* What a command says about that file, as one line. */
static const char *told(const char *lab, const char *command)
{
    return sh_ok("SIMLAB=$(realpath $SIMLAB); cd $T; "
                 "$SIMLAB %s --lab %s --src %s.c | tr -s '[:space:]' ' '",
                 command, lab, lab);
}

static const struct {
    const char *lab;
    const char *edit;
    const char *check;
    const char *case_name;
} NEAR_MISSES[] = {
    {"hopper",
     "s|return before.z / mean_descent;|return fabs(acceleration) < 2e-8 "
     "? h * before.z / (before.z - after.z) : (-before.vz - impact_speed) / acceleration;|",
     "touchdown", "a long step with a tiny acceleration"},
    {"quaternion",
     "s/if (angle == 0.0) {/if (angle < 1e-4) { return from_parts(1, vec_scaled(rotation, 0.5));/",
     "slow-rate", "a turn of 9e-05 rad"},
    {"rigid_body", "s/const Vec3 gyroscopic =/if (inertia.x < 1e-12) { return (Vec3){0}; } &/",
     "torque", "a body as small as a speck of dust"},
    {"adaptive", "s/while (run.t < end)/while (run.t < end - 1e-12)/", "trials", "a span of only"},
};

START_TEST(nearly_right_code_fails_the_same_extreme_case_on_every_seed)
{
    const char *lab = NEAR_MISSES[_i].lab;
    edit_reference(lab, NEAR_MISSES[_i].edit);
    for (int seed = 1; seed <= (is_sweep() ? 100 : 3); seed++) {
        const json_t *result = graded("--seed %d $T/%s.c", seed, lab);
        const json_t *check = check_named(result, NEAR_MISSES[_i].check);
        ck_assert_int_eq(integer_at(result, "score"), 60);
        assert_has(string_at(check, "message"), "Only extreme inputs fail");
        assert_has(string_at(json_object_get(check, "case"), "name"), NEAR_MISSES[_i].case_name);
    }
}
END_TEST

static const struct {
    const char *edit;
    const char *message;
} MISHAPS[] = {
    {"s/const State mean = {/double k[2]; k[(long)h + 99999999] = h; h = k[0]; &/",
     "crashed in rk4_step"},
    {"s/i < steps; i++/i < steps;/", "integrate was stopped: look for an endless loop"},
    {"s/i < steps; i++/; i++/", "integrate was stopped: look for an endless loop"},
    {"s/const long steps =/while (h > 0) {} &/", "did not finish in integrate"},
};

START_TEST(a_mishap_in_the_whole_oscillator_is_blamed_on_its_function)
{
    edit_reference("oscillator", MISHAPS[_i].edit);
    assert_has(told("oscillator", "explain --check known-motion"), MISHAPS[_i].message);
}
END_TEST

START_TEST(a_hint_offers_a_run_that_shows_the_fault)
{
    edit_reference("rigid_body", "s|/ inertia\\.|/ (int)inertia.|");
    assert_has(told("rigid_body", "hint --level 2"), "wx should be -1.4, but your file gives -2.");
    assert_has(sh_ok("$SIMLAB run --lab rigid_body --src $T/rigid_body.c "
                     "--args 'J=2.5,4,5 w=1,2,3 method=euler h=1 T=1' | tail -n 1"),
               ",-2,");
}
END_TEST

START_TEST(a_hint_points_to_the_case_when_its_run_would_look_right)
{
    edit_reference("rigid_body", "s/return sqrt(/return sqrtf(/");
    const char *hint = told("rigid_body", "hint --level 2");
    assert_lacks(hint, "make run");
    assert_has(hint, "is an ordinary body. It calls rigid_body_momentum.");
}
END_TEST

START_TEST(a_nan_is_shown_with_its_table_and_its_source_line)
{
    edit_reference("hopper", "s|speed = hypot(state.vx, state.vz)|& * state.vx / state.vx|");
    const char *explanation = told("hopper", "explain --check balance");
    assert_has(explanation, "WRONG a hopper at rest slope of omega is NaN");
    assert_has(explanation, "in air_moment: const double speed = hypot");
    told("hopper", "report --out page.html");
    const char *page = sh_ok("cat $T/page.html");
    assert_has(page, "a hopper at rest");
    assert_has(page, "* state.vx / state.vx");
}
END_TEST

static const char *hint_for_a_wrong_slope(const char *check)
{
    sh_ok("$SIMLAB variant --lab stiff --partial --defects third-species-too-large >$T/stiff.c");
    return told("stiff", formatted("hint --check %s --level 3", check));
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

/* The practice file has a defect in every stage. */
START_TEST(every_failing_check_of_a_lab_has_a_case)
{
    const json_t *result = graded("labs/%s/%s.c", lab_named(_i), lab_named(_i));
    const json_t *checks = json_object_get(result, "checks");
    int failures = 0;
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);
        const bool failed = strcmp(string_at(check, "status"), "fail") == 0;
        ck_assert_int_eq(json_is_object(json_object_get(check, "case")), failed);
        failures += failed;
    }
    ck_assert_int_ge(failures, 2);
    ck_assert_str_eq(sh("grep -l START_TEST grader/checks/%s/*", lab_named(_i)).out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, nearly_right_code_fails_the_same_extreme_case_on_every_seed,
                      NEAR_MISSES);
    for (int i = 0; i < (int)COUNT_OF(MISHAPS); i++) {
        add_row(tests, a_mishap_in_the_whole_oscillator_is_blamed_on_its_function, i,
                strstr(MISHAPS[i].edit, "while (") != NULL);
    }
    tcase_add_test(tests, a_hint_offers_a_run_that_shows_the_fault);
    tcase_add_test(tests, a_hint_points_to_the_case_when_its_run_would_look_right);
    tcase_add_test(tests, a_nan_is_shown_with_its_table_and_its_source_line);
    add_test_for_each(tests, a_wrong_slope_is_not_blamed_on_the_jacobian, FAILING_CHECKS);
    tcase_add_test(tests, only_a_failing_check_is_to_be_fixed_first);
    tcase_add_loop_test(tests, every_failing_check_of_a_lab_has_a_case, 0, lab_count());
}
