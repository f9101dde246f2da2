/* The failing case: which one is shown, what it says, and values that are kept between calls. */
#include "support/student_folder.h"
#include "support/verdict.h"

static const json_t *verdict_with(const char *mark, const char *code)
{
    student_folder_open();
    student_file_edit(mark, code);
    return sh_json(AS_STUDENT "grade --format json");
}

static const json_t *case_of(const json_t *result, const char *check)
{
    return json_object_get(check_named(result, check), "case");
}

static double number_at(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "%s is no number", key);
    return json_number_value(json_object_get(object, key));
}

START_TEST(the_case_holds_inputs_from_which_its_numbers_follow)
{
    const json_t *result = verdict_with("/*DIAGNOSTICS*/", "j.x *= 2;");
    const json_t *failing = case_of(result, "energy");
    ck_assert_str_eq(string_at(failing, "name"), "an ordinary body");
    ck_assert_str_eq(string_at(failing, "function"), "rigid_body_energy");
    ck_assert_str_eq(string_at(failing, "quantity"), "energy");
    const json_t *inputs = json_object_get(failing, "inputs");
    ck_assert_uint_eq(json_array_size(inputs), 6);
    ck_assert_str_eq(string_at(json_array_get(inputs, 3), "name"), "wx");
    ck_assert_str_eq(string_at(json_array_get(inputs, 3), "unit"), "rad/s");
    double shares[3];
    for (size_t axis = 0; axis < 3; axis++) {
        const double rate = number_at(json_array_get(inputs, 3 + axis), "value");
        shares[axis] = number_at(json_array_get(inputs, axis), "value") * rate * rate / 2;
    }
    const double energy = shares[0] + shares[1] + shares[2];
    ck_assert_double_eq_tol(number_at(failing, "expected"), energy, 1e-12);
    ck_assert_double_eq_tol(number_at(failing, "got"), energy + shares[0], 1e-12);
    ck_assert(json_is_null(case_of(result, "momentum")));
}
END_TEST

START_TEST(a_motion_names_the_first_place_where_it_leaves_the_known_one)
{
    const json_t *result = verdict_with("/*MODEL*/", "w.y *= 1.01;");
    const json_t *at = json_object_get(case_of(result, "precession"), "at");
    ck_assert_str_eq(string_at(at, "name"), "time");
    assert_has(string_at(case_of(result, "precession"), "text"), "(step 1 of 96)");
}
END_TEST

START_TEST(an_order_is_the_quantity_of_its_case)
{
    const json_t *failing =
        case_of(verdict_with("plus(y, h / 2, b)", "plus(y, h / 2, a)"), "order");
    ck_assert_str_eq(string_at(failing, "quantity"), "order");
    ck_assert_double_eq_tol(number_at(failing, "expected"), 4.0, 1e-12);
    ck_assert_double_eq_tol(number_at(failing, "got"), 2.0, 0.1);
}
END_TEST

START_TEST(when_only_extreme_cases_fail_the_verdict_says_so)
{
    const json_t *result = verdict_with("/*MODEL*/", "if (j.x < 1e-12) { return (Vec3){0}; }");
    const char *text = string_at(result, "text");
    assert_has(text, "Only extreme inputs fail");
    assert_has(text, "speck of dust");
    assert_has(text, "Jx = 2.");
    assert_lacks(text, "would need a torque");
    ck_assert_int_le(count_of(text, "\n"), 24);
    const char *out = sh_ok(AS_STUDENT "explain");
    ck_assert(strstr(out, "The case that fails") < strstr(out, "The experiment"));
    assert_has(out, "   1  ok       an ordinary body");
    assert_has(out, "  WRONG    a body as small as a speck of dust");
    assert_has(sh_ok(AS_STUDENT "hint"), "The ordinary cases pass");
}
END_TEST

START_TEST(an_ordinary_failure_comes_before_an_extreme_one)
{
    const json_t *result =
        verdict_with("/*DIAGNOSTICS*/", "if (j.x < 1e-12 || w.z == 0) { j.x *= 2; }");
    ck_assert_str_eq(string_at(case_of(result, "energy"), "name"), "a body with no rate about z");
    assert_lacks(string_at(result, "text"), "extreme");
}
END_TEST

START_TEST(a_wrong_fix_changes_the_message)
{
    const char *before = string_at(verdict_with("/*DIAGNOSTICS*/", "j.x *= 1.500;"), "text");
    student_file_edit("1.500", "1.502");
    ck_assert_str_ne(string_at(sh_json(AS_STUDENT "grade --format json"), "text"), before);
}
END_TEST

static const struct {
    const char *mark;
    const char *code;
    const char *check;
    const char *after;
} MEMORIES[] = {
    {"/*DIAGNOSTICS*/", "static double first; j.x = first = first ? first : j.x;", "energy",
     "the cases before it"},
    {"/*DIAGNOSTICS*/",
     "static Vec3 a, b; if (a.x == j.x && a.y == j.y && a.z == j.z && b.x == w.x && b.z == w.z) "
     "{ w.y = b.y; } a = j; b = w;",
     "energy", "another wy"},
    {"/*DIAGNOSTICS*/",
     "static double old; if (__builtin_fabs(w.x / old - 1) < 1e-9) { w.x = old; } old = w.x;",
     "energy", "nearly the same inputs"},
    {"Vec3 a = f(context, t, y);\n",
     "static double end = -1; static Vec3 last; Vec3 a = t == end && t == 1 ? last : f(context, t, "
     "y);"
     "end = t + h; last = f(context, end, y);\n",
     "amplification", "ends where this one begins"},
};

START_TEST(a_value_that_is_kept_between_calls_is_found_and_named)
{
    const json_t *result = verdict_with(MEMORIES[_i].mark, MEMORIES[_i].code);
    const json_t *check = check_named(result, MEMORIES[_i].check);
    assert_has(string_at(check, "message"), "depends on an earlier call");
    ck_assert(json_is_true(json_object_get(json_object_get(check, "case"), "after_other_calls")));
    assert_has(sh_ok(AS_STUDENT "explain %s | xargs -0 | tr -s '\\n ' ' '", MEMORIES[_i].check),
               MEMORIES[_i].after);
}
END_TEST

/* A rehearsal makes one moment a quarter larger, which no case does to the first body. */
static const char *const HARMLESS[] = {
    "static Vec3 scratch; scratch = j; j = scratch;",
    "static long calls; calls++;",
    "static Vec3 a, b; static int full; if (full && a.x == j.x && a.y == j.y && a.z == j.z) "
    "{ j = b; } a = b = j; full = 1;",
    "static int n; if (++n == 1 && j.x > 2.8 && j.x < 3.4) { __builtin_abort(); }",
};

START_TEST(static_variables_that_change_no_result_are_allowed)
{
    ck_assert_int_eq(integer_at(verdict_with("/*DIAGNOSTICS*/", HARMLESS[_i]), "score"), 100);
}
END_TEST

static const struct {
    const char *mark;
    const char *code;
    const char *blamed;
} MISHAPS[] = {
    {"Vec3 d = f", "double s[2]; s[(int)h + 2] = 0; Vec3 d = f", "rigid_body_rk4_step"},
    {"/*STEPPER*/", "while (h > 0) { f(context, t, y); }", "rigid_body_rk4_step"},
    {"/*MODEL*/", "double s[2]; s[(int)j.x] = 0;", "rigid_body_acceleration"},
    {"/*MODEL*/", "while (j.x > 0) {}", "rigid_body_acceleration"},
};

START_TEST(the_whole_simulator_blames_the_function_that_was_running)
{
    const json_t *result = verdict_with(MISHAPS[_i].mark, MISHAPS[_i].code);
    assert_has(string_at(check_named(result, "convergence"), "message"), MISHAPS[_i].blamed);
    ck_assert_str_eq(string_at(case_of(result, "convergence"), "function"), MISHAPS[_i].blamed);
}
END_TEST

/* Each spoils the checks of a new lab in one way. */
static const struct {
    const char *edit;
    const char *complaint;
} SLIPS[] = {
    {"s/every_sample, law)/every_sample, NULL)/", "a case needs an .experiment"},
    {"s/^    compare(.*/(void)yours, (void)known;/", "must call the student's code and judge"},
    {"s/= each;/= each; draw(0, 1);/", "only .cases may"},
    {"s/every_sample, law),/& .try_this = \"x\",/", "either cases, or both test and try_this"},
    {"s/every_sample, law),/& .tryouts = {{\"T=0\"}},/", "needs a column"},
};

START_TEST(a_mistake_in_the_checks_is_a_fault_and_no_grade)
{
    sh_ok("$SIMLAB new-lab --lab spring --course $T && sed -i '%s' $T/grader/checks/spring/model.c",
          SLIPS[_i].edit);
    const Ran ran = sh("$SIMLAB grade --course $T $T/reference/spring/spring.c");
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, SLIPS[_i].complaint);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_case_holds_inputs_from_which_its_numbers_follow);
    tcase_add_test(tests, a_motion_names_the_first_place_where_it_leaves_the_known_one);
    tcase_add_test(tests, an_order_is_the_quantity_of_its_case);
    tcase_add_test(tests, when_only_extreme_cases_fail_the_verdict_says_so);
    tcase_add_test(tests, an_ordinary_failure_comes_before_an_extreme_one);
    tcase_add_test(tests, a_wrong_fix_changes_the_message);
    add_test_for_each(tests, a_value_that_is_kept_between_calls_is_found_and_named, MEMORIES);
    add_test_for_each(tests, static_variables_that_change_no_result_are_allowed, HARMLESS);
    for (int i = 0; i < (int)COUNT_OF(MISHAPS); i++) {
        add_row(tests, the_whole_simulator_blames_the_function_that_was_running, i,
                strstr(MISHAPS[i].code, "while (") != NULL);
    }
    add_test_for_each(tests, a_mistake_in_the_checks_is_a_fault_and_no_grade, SLIPS);
}
