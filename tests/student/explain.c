/* make explain: tables, skipped checks, prints, and the step and line of a mishap. */
#include "base/memory.h"
#include "report/evidence.h"
#include "support/student_folder.h"

typedef struct {
    const char *mark;
    const char *code;
    const char *finding;
    const char *place;
} Mishap;

static const Mishap MISHAPS[] = {
    {"/*STEPPER*/", "static int n; if (++n == 7) { y.x = __builtin_sqrt(-h); }",
     "the first NaN or infinity arose", "at line 24, in rigid_body_rk4_step:"},
    {"/*MODEL*/", "volatile double *p = 0; j.x = *p;", "a bad pointer or index",
     "at line 7, in rigid_body_acceleration:"},
    {"/*MODEL*/", "double a[3] = {0}; volatile long i = 1L << 42; j.x += a[i];",
     "an index lay outside its array", "at line 7,"},
    {"/*MODEL*/", "return rigid_body_acceleration(j, w);", "the stack ran out", "line 7,"},
    {"/*DIAGNOSTICS*/", "if (j.x > 0) { __builtin_abort(); }", "the code aborted", "at line 34,"},
    {"/*DIAGNOSTICS*/", "while (j.x > 0) {}", "the time ran out", "at line 34,"},
};

static void assert_fits_the_screen(const char *out)
{
    for (const char *line = out; *line; line += strcspn(line, "\n") + 1) {
        ck_assert_msg(strcspn(line, "\n") <= 80, "too wide: %.200s", line);
    }
}

START_TEST(with_no_name_it_shows_the_first_failure_and_its_order)
{
    student_folder_open();
    student_file_edit("plus(y, h / 2, b)", "plus(y, h / 2, a)");
    const char *out = sh_ok(AS_STUDENT_WITHOUT_TOOLS "explain");
    assert_has(out, "FAIL  order");
    assert_has(out, "step (s)");
    assert_has(out, " 4.00   2.00\n");
    assert_has(out, "Order 4 needs a ratio near 16");
    ck_assert_str_eq(last_line(out), "Next: make hint LAB=rigid_body\n");
}
END_TEST

START_TEST(a_long_table_is_thinned_unless_all_is_asked_for)
{
    student_folder_open();
    const char *thin = sh_ok(AS_STUDENT "explain Precession");
    const char *full = sh_ok(AS_STUDENT "explain precession --full");
    assert_has(thin, "Jx = ");
    assert_has(thin, "rows; FULL=1 shows all");
    assert_lacks(full, "FULL=1");
    ck_assert_int_lt(count_of(thin, "\n"), 40);
    ck_assert_int_gt(count_of(full, "\n"), 100);
    ck_assert_str_eq(last_line(thin), "Next: make submit LAB=rigid_body\n");
}
END_TEST

START_TEST(a_wide_table_is_cut_into_blocks_that_keep_each_pair_together)
{
    const char *out = sh_ok("$SIMLAB explain --src reference/hopper/hopper.c fall");
    assert_fits_the_screen(out);
    ck_assert_int_gt(count_of(out, " (s) "), 1);
    static const char *const names[] = {"z", "x", "vz", "vx", "m", "theta", "omega"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        sh_ok("grep -E ' %s +known %s\\b' %s", names[i], names[i], write_temp("out", out));
    }
}
END_TEST

START_TEST(a_tiny_error_gets_the_digits_that_show_it)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/", "j.x *= 1 + 1e-9;");
    sh_ok(AS_STUDENT "explain energy | grep -E '[0-9][.][0-9]{10}'");
}
END_TEST

START_TEST(a_skipped_check_leads_to_what_is_in_its_way)
{
    const char *out = sh_ok("$SIMLAB variant --lab quaternion --practice >$T/quaternion.c && "
                            "$SIMLAB explain --src $T/quaternion.c exponential");
    assert_has(out, "Why it was not run");
    assert_has(out, "stage algebra");
    assert_has(last_line(out), "quaternion.c CHECK=rotate\n");
}
END_TEST

START_TEST(it_says_what_to_do_when_there_is_nothing_to_explain)
{
    student_folder_open();
    assert_has(sh_ok(AS_STUDENT "explain"), "Every check passes");
    const Ran unknown = sh(AS_STUDENT "explain spin");
    ck_assert_int_eq(unknown.status, 2);
    assert_has(unknown.err, "no check 'spin'; its checks are precession, torque");
    assert_has(sh(AS_STUDENT "explain order --rerun memory").err, "own use");
    student_file_edit("/*MODEL*/", "oops");
    const char *out = sh_ok(AS_STUDENT "explain order");
    assert_has(out, "does not compile");
    assert_has(last_line(out), "fix the first error");
}
END_TEST

START_TEST(prints_appear_with_their_end_and_cannot_steer_the_terminal)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "static int n; __builtin_printf(\"\\033[2Jcall %d\\n\", ++n);"
                                     "if (n == 60) { __builtin_exit(0); }");
    const char *out = sh_ok(AS_STUDENT "explain order");
    assert_has(out, "Your file printed\n  ?[2Jcall 1\n");
    assert_has(out, "call 60\n");
    assert_lacks(out, "call 30\n");
    assert_has(out, "(step 60 of");
    assert_has(sh_ok(AS_STUDENT "explain order --full"), "call 30\n");
}
END_TEST

START_TEST(a_bad_step_of_the_finer_run_is_counted_within_that_run)
{
    student_folder_open();
    student_file_edit("/*STEPPER*/", "static double first; static int n; first = first ? first : h;"
                                     "if (h < first && ++n == 5) { y.x = __builtin_nan(\"\"); }");
    const char *out = sh_ok(AS_STUDENT "explain order");
    assert_has(out, "(step 5 of");
    assert_has(out, "found no line");
}
END_TEST

START_TEST(a_rerun_finds_the_line_of_a_mishap)
{
    student_folder_open();
    student_file_edit(MISHAPS[_i].mark, MISHAPS[_i].code);
    const char *out = sh_ok("mkdir $T/tmp && export TMPDIR=$T/tmp && " AS_STUDENT "explain");
    assert_has(out, MISHAPS[_i].finding);
    assert_has(out, MISHAPS[_i].place);
    assert_has(out, MISHAPS[_i].code);
    ck_assert_str_eq(sh_ok("ls -A $T/tmp"), "");
}
END_TEST

START_TEST(without_a_sanitizer_the_step_is_still_given)
{
    student_folder_open();
    student_file_edit(MISHAPS[0].mark, MISHAPS[0].code);
    write_temp("bin/plain-gcc", "#!/bin/sh\ncase $1 in -print-file-name=*) echo none;; "
                                "*) exec gcc \"$@\";; esac\n");
    const char *out =
        sh_ok("chmod 755 $T/bin/plain-gcc && " AS_STUDENT "explain --cc $T/bin/plain-gcc");
    assert_has(out, "(step 7 of");
    assert_has(out, "has no AddressSanitizer");
}
END_TEST

START_TEST(a_file_that_made_a_forbidden_call_is_not_run_again)
{
    student_folder_open();
    student_file_edit("/*TOP*/", "#include <stdio.h>");
    student_file_edit("/*DIAGNOSTICS*/", "fopen(\"notes\", \"r\");");
    student_file_edit(MISHAPS[1].mark, MISHAPS[1].code);
    if (strstr(sh_ok(AS_STUDENT "grade"), "tried to open a file")) {
        const char *out = sh_ok(AS_STUDENT "explain precession");
        assert_has(out, "crashed");
        assert_lacks(out, "sanitizer");
    }
}
END_TEST

START_TEST(thinning_keeps_the_row_that_is_furthest_from_the_truth)
{
    Evidence evidence = {0};
    evidence_add_exhibit(&evidence, &(ExhibitStyle){.title = "", .columns = "node|yours|true"});
    for (int node = 0; node < 50; node++) {
        evidence_add_row(&evidence, (double[]){node, node == 37 ? 1 : node, node}, 3);
    }
    ck_assert_uint_eq(exhibit_worst_row(&evidence.exhibits[0]), 37);
    evidence_free(&evidence);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, with_no_name_it_shows_the_first_failure_and_its_order);
    tcase_add_test(tests, a_long_table_is_thinned_unless_all_is_asked_for);
    tcase_add_test(tests, thinning_keeps_the_row_that_is_furthest_from_the_truth);
    tcase_add_test(tests, a_wide_table_is_cut_into_blocks_that_keep_each_pair_together);
    tcase_add_test(tests, a_tiny_error_gets_the_digits_that_show_it);
    tcase_add_test(tests, a_skipped_check_leads_to_what_is_in_its_way);
    tcase_add_test(tests, it_says_what_to_do_when_there_is_nothing_to_explain);
    tcase_add_test(tests, prints_appear_with_their_end_and_cannot_steer_the_terminal);
    tcase_add_test(tests, a_bad_step_of_the_finer_run_is_counted_within_that_run);
    for (int i = 0; i < (int)COUNT_OF(MISHAPS); i++) {
        add_row(tests, a_rerun_finds_the_line_of_a_mishap, i,
                strstr(MISHAPS[i].code, "while (") != NULL);
    }
    tcase_add_test(tests, without_a_sanitizer_the_step_is_still_given);
    tcase_add_test(tests, a_file_that_made_a_forbidden_call_is_not_run_again);
}
