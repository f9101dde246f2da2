/* make debug: gdb stops in the student's function, on the case that fails. */
#include "support/student_folder.h"

static const char *debugged(const char *arguments, const char *commands)
{
    return sh_ok("printf '%s\\nquit\\n' | (" AS_STUDENT "debug %s 2>&1)", commands, arguments);
}

START_TEST(it_stops_at_the_failing_case_and_not_at_the_first)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/", "if (j.x == 1) { j.y = 0; }");
    const char *out = debugged("", "print w.y\\nfinish");
    assert_has(out, "a body with round numbers");
    assert_has(out, "rigid_body_energy (j={x = 1, y = 2, z = 3}");
    assert_has(out, "at rigid_body.c:34");
    assert_has(out, "$1 = 2\n");
    assert_has(out, "Value returned is $2 = 0.02");
}
END_TEST

START_TEST(in_a_motion_it_stops_at_the_step_that_goes_wrong)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "static int n; if (++n == 7) { y.x = __builtin_sqrt(-h); }");
    assert_has(debugged("order", "print n"), "$1 = 6\n");
}
END_TEST

START_TEST(a_kept_value_is_there_when_it_stops)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/", "static double first; j.x = first = first ? first : j.x;");
    assert_has(debugged("", "print first > 0 && first != j.x"), "$1 = 1\n");
}
END_TEST

START_TEST(a_check_without_cases_stops_at_its_first_call)
{
    const char *out = sh_ok("cp -r tests/fixtures/release-1.0/course $T && cd $T && echo quit | "
                            "$SIMLAB debug law --lab spring --course course 2>&1");
    assert_has(out, ", acceleration (");
}
END_TEST

START_TEST(it_says_why_it_does_not_start)
{
    student_folder_open();
    assert_has(debugged("", ""), "Every check passes");
    assert_has(debugged("euler", ""), "rigid_body_euler_step (");
    const Ran ran = sh(AS_STUDENT_WITHOUT_TOOLS "debug");
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "install the package gdb");
    student_file_edit("/*MODEL*/", "oops");
    assert_has(debugged("", ""), "does not compile");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_stops_at_the_failing_case_and_not_at_the_first);
    tcase_add_test(tests, in_a_motion_it_stops_at_the_step_that_goes_wrong);
    tcase_add_test(tests, a_kept_value_is_there_when_it_stops);
    tcase_add_test(tests, a_check_without_cases_stops_at_its_first_call);
    tcase_add_test(tests, it_says_why_it_does_not_start);
}
