/* Checks reach only the library for checks, and a student's file only the C library and libm. */
#include "base/memory.h"
#include "class/class_run.h"

#define GRADE_TINY                                                                                 \
    "$SIMLAB grade --course $T/course --lab tiny --format json $T/course/reference/tiny/tiny.c"

static const char *const COMPILERS[] = {"gcc", "clang"};

/* The library for checks, Check, a stand-in for suites, Jansson, and the program's own insides. */
static const char *const FOREIGN_NAMES[] = {"scaled_distance", "tcase_name", "hook_mark_point",
                                            "json_object", "text_free"};

START_TEST(the_programs_export_only_the_public_headers)
{
    ck_assert_str_eq(sh_ok("bash tests/sandbox/stray_exports.sh $SIMLAB $BUILD/simlab-staff"), "");

    sh_ok("gcc -rdynamic -o $T/leaky %s", write_temp("leaky.c", "int confine; int main(void) {}"));
    ck_assert_str_eq(sh_ok("bash tests/sandbox/stray_exports.sh $T/leaky"), "confine\nmain\n");
}
END_TEST

/* In the tiny lab, the known value of the first check becomes `known`. */
static void write_course(const char *helpers, const char *known)
{
    write_temp("helpers", helpers);
    sh_ok("cp -r tests/fixtures/tiny-course $T/course && "
          "sed -i -e \"2r $T/helpers\" -e 's/3.0 \\* x)/%s)/' $T/course/grader/checks/tiny/suite.c",
          known);
    sh_ok("grep -qF '%s' $T/course/grader/checks/tiny/suite.c", known);
}

START_TEST(a_check_that_calls_the_insides_is_told_so)
{
    write_course("static double thrice(double x) { Text t = {0}; text_format(&t, \"%g\", x); "
                 "return 3 * x; }\n",
                 "thrice(x)");
    const Ran ran = sh(GRADE_TINY);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "the checks use text_format, which they do not define");
}
END_TEST

START_TEST(helpers_of_checks_may_have_any_name)
{
    write_course("double drive(double x);\ndouble times(double a, double b);\n",
                 "times(3.0, drive(x))");
    write_temp("course/grader/checks/tiny/helpers.c",
               "double drive(double x) { return x; }\n"
               "double times(double a, double b) { return a * b; }\n");
    ck_assert_int_eq(integer_at(sh_json(GRADE_TINY), "score"), 100);
}
END_TEST

START_TEST(a_foreign_name_costs_only_the_checks_that_reach_it)
{
    const char *name = FOREIGN_NAMES[_i];
    const Submission reached = {"reached", .diagnostics = formatted("%s(0, 0, 0, 0);", name)};
    const Submission unreached = {"unreached", .top = formatted("void f(void) { %s(); }", name)};
    for (size_t i = 0; i < COUNT_OF(COMPILERS); i++) {
        const json_t *result =
            graded("--cc %s --lab rigid_body %s", COMPILERS[i], write_submission(&reached));
        ck_assert_int_eq(integer_at(result, "score"), 60);
        assert_has(string_at(result, "text"), formatted("uses %s, which is defined nowhere", name));
        result = graded("--cc %s --lab rigid_body %s", COMPILERS[i], write_submission(&unreached));
        ck_assert_int_eq(integer_at(result, "score"), 100);
    }
}
END_TEST

START_TEST(a_foreign_address_is_undefined_too)
{
    const Submission file = {"address", .top = "void worse(void); void (*mine)(void) = worse;"};
    const json_t *result = graded("--lab rigid_body %s", write_submission(&file));
    ck_assert_int_eq(integer_at(result, "score"), 0);
    assert_has(string_at(result, "text"), "uses worse, which is defined nowhere");
}
END_TEST

START_TEST(a_name_that_appears_in_the_second_compile_is_not_linked)
{
    const Submission file = {"changing", .top = "#ifdef worse\n#undef worse\n"
                                                "#define worse refine\n#endif\n"
                                                "void f(void) { worse(); }"};
    const json_t *result = graded("--lab rigid_body %s", write_submission(&file));
    ck_assert_str_eq(string_at(result, "status"), "compile_error");
    assert_has(string_at(result, "compiler_output"), "uses refine, which is defined nowhere");
}
END_TEST

START_TEST(explain_and_a_class_run_agree)
{
    set_up_class();
    const char *file = write_submission(submission_named("calls-the-grader"));
    assert_has(sh_ok("$SIMLAB explain --lab rigid_body --check energy --src %s", file),
               "uses scaled_distance, which is defined nowhere");
    in_class("cp calls-the-grader.c in/ann.c; cp %s in/bob.c\n" GRADE "in --unguarded",
             write_submission(submission_named("mentions-a-kill")));
    ck_assert_str_eq(outcomes(), "ann,graded,60\nbob,compile_error,0\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_programs_export_only_the_public_headers);
    tcase_add_test(tests, a_check_that_calls_the_insides_is_told_so);
    tcase_add_test(tests, helpers_of_checks_may_have_any_name);
    add_slow_rows(tests, a_foreign_name_costs_only_the_checks_that_reach_it,
                  COUNT_OF(FOREIGN_NAMES));
    tcase_add_test(tests, a_foreign_address_is_undefined_too);
    tcase_add_test(tests, a_name_that_appears_in_the_second_compile_is_not_linked);
    tcase_add_test(tests, explain_and_a_class_run_agree);
}
