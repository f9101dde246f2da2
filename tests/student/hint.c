/* make hint: its levels, its memory, and how it reads a measurement. */
#include "student/interpret.h"
#include "support/student_folder.h"

#include <math.h>

typedef struct {
    Measurement measurement;
    const char *says;
} Symptom;

static const Symptom SYMPTOMS[] = {
    {{"order", -1.0, 3.7, 4.3, false}, "The error grows"},
    {{"order", 0.02, 3.7, 4.3, false}, "ignores the step"},
    {{"order", 1.0, 3.7, 4.3, false}, "by 2; order 4 would give 16. First order"},
    {{"order", 2.1, 3.7, 4.3, false}, "Second order"},
    {{"order", 2.9, 3.7, 4.3, false}, "Third order"},
    {{"order", 3.6, 3.7, 4.3, false}, "only a little low"},
    {{"order", 1.6, 1.7, HUGE_VAL, false}, "order 2 would give 4. The order is only a little low"},
    {{"order", 2.0, 0.7, 1.3, false}, "faster than this method allows"},
    {{"error", 0.5, -HUGE_VAL, 1e-12, false}, "no rounding"},
    {{"error", 3e-8, -HUGE_VAL, 1e-12, false}, "a float is in use"},
    {{"error", 42.0, -HUGE_VAL, 1e-12, false}, "Meaning. The check's own."},
    {{"calls", 42.0, -HUGE_VAL, 30.0, true}, "Meaning. Too many."},
};

static const LabCheck CHECK = {
    .meaning = "Meaning.",
    .readings =
        (const Reading[]){{.quantity = "calls", .low = 1.0, .high = HUGE_VAL, .text = "Too many."},
                          {.low = 40.0, .high = 50.0, .text = "The check's own."},
                          {.text = NULL}},
};

START_TEST(each_measurement_has_its_own_reading)
{
    CheckResult check = {
        .check = &CHECK, .measurement = SYMPTOMS[_i].measurement, .ending = ENDING_FINISHED};
    Text words = {0};
    interpret_failure(&(Result){.checks = &check}, &check, &words);
    assert_has(text_string(&words), SYMPTOMS[_i].says);
    text_free(&words);
}
END_TEST

START_TEST(each_mishap_has_a_reading_and_an_experiment)
{
    for (Ending ending = ENDING_FINISHED + 1; ending < ENDING_COUNT; ending++) {
        Text words = {0};
        CheckResult check = {.check = &CHECK, .ending = ending};
        interpret_failure(&(Result){.checks = &check}, &check, &words);
        assert_lacks(text_string(&words), "Meaning.");
        ck_assert_ptr_nonnull(experiment_after_mishap(ending));
        text_free(&words);
    }
}
END_TEST

static void open_with_two_mistakes(void)
{
    student_folder_open();
    student_file_edit("plus(y, h / 2, b)", "plus(y, h / 2, a)");
    student_file_edit("/*DIAGNOSTICS*/", "j.x *= 2;");
}

START_TEST(it_goes_deeper_stops_at_the_function_and_starts_again_for_the_next_check)
{
    open_with_two_mistakes();
    for (int run = 1; run <= 4; run++) {
        const char *out = sh_ok(AS_STUDENT_WITHOUT_TOOLS "hint");
        ck_assert_int_eq(count_of(out, "\nHint "), run < 3 ? run : 3);
        ck_assert_int_eq(count_of(out, "Read rigid_body_rk4_step"), run >= 3);
        assert_lacks(out, "plus(");
        assert_has(last_line(out), run < 3 ? "make hint" : "make grade");
    }
    student_file_edit("c = f(context, t + h / 2, plus(y, h / 2, a))",
                      "c = f(context, t + h / 2, plus(y, h / 2, b))");
    const char *out = sh_ok(AS_STUDENT "hint");
    assert_has(out, "check energy");
    ck_assert_int_eq(count_of(out, "\nHint "), 1);
}
END_TEST

START_TEST(a_version_1_bookmark_is_read_and_a_spoilt_one_is_ignored)
{
    open_with_two_mistakes();
    write_temp("student/build/hints/rigid_body", "format: 1\ncheck: order\nlevel: 1\n");
    assert_has(sh_ok(AS_STUDENT "hint"), "Hint 2");
    write_temp("student/build/hints/rigid_body", "level: 99\n");
    assert_lacks(sh_ok(AS_STUDENT "hint"), "Hint 2");
}
END_TEST

START_TEST(where_the_level_cannot_be_kept_it_can_be_named)
{
    open_with_two_mistakes();
    write_temp("student/build/hints", "a file in the folder's place");
    assert_has(last_line(sh_ok(AS_STUDENT "hint energy")), "CHECK=energy LEVEL=2\n");
    const char *out = sh_ok("cp $T/student/" STUDENT_FILE " $T/student/my.c && " AS_STUDENT
                            "hint energy --level 2 --src my.c");
    assert_has(out, "`make run SRC=my.c ");
    assert_has(out, " SRC=my.c CHECK=energy`");
    assert_has(sh(AS_STUDENT "hint --level 4").err, "from 1 to 3");
}
END_TEST

START_TEST(without_a_failing_check_it_names_the_next_step)
{
    student_folder_open();
    assert_has(last_line(sh_ok(AS_STUDENT "hint")), "make submit");
    student_file_edit("/*DIAGNOSTICS*/", "j.x *= 2;");
    assert_has(sh_ok(AS_STUDENT "hint order"), "Only a check that fails");
    student_file_edit("/*MODEL*/", "oops");
    assert_has(last_line(sh_ok(AS_STUDENT "hint")), "fix the first error");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, each_measurement_has_its_own_reading, SYMPTOMS);
    tcase_add_test(tests, each_mishap_has_a_reading_and_an_experiment);
    tcase_add_test(tests, it_goes_deeper_stops_at_the_function_and_starts_again_for_the_next_check);
    tcase_add_test(tests, a_version_1_bookmark_is_read_and_a_spoilt_one_is_ignored);
    tcase_add_test(tests, where_the_level_cannot_be_kept_it_can_be_named);
    tcase_add_test(tests, without_a_failing_check_it_names_the_next_step);
}
