/* make watch and make submit. */
#include "support/student_folder.h"

/* In a session of its own, so that no signal can reach the tests. `await N` waits for the Nth
 * verdict. */
static const char WATCH[] =
    "cd $T/student && mkdir $T/tmp && : >$T/log\n"
    "file=" STUDENT_FILE "\n"
    "TMPDIR=$T/tmp env --default-signal=INT build/simlab watch >$T/log 2>&1 &\n"
    "watcher=$!\n"
    "await() { until [ $(grep -c ^Watching $T/log) -ge $1 ]; do kill -0 $watcher || exit; "
    "sleep 0.05; done; }\n"
    "stop() { kill -$1 $watcher; wait $watcher; echo \"status $?\"; ls -A $T/tmp; }\n";

static const char *watching(const char *steps)
{
    return sh_ok("setsid -w bash %s", write_temp("script", formatted("%s%s", WATCH, steps)));
}

START_TEST(watch_grades_each_save_however_it_is_made)
{
    student_folder_open();
    const char *out =
        watching("await 1\n"
                 "sed -i 's|/.MODEL./|j.x *= 2;|' $file; await 2\n"
                 "mv $file $file~; sleep 0.3; echo oops >new; mv new $file; await 3\n"
                 "dd status=none conv=notrunc if=.issued/rigid_body.c bs=1M of=$file\n"
                 "await 4; stop INT; awk '$1 == \"rigid_body\" { print $2 }' $T/log\n");
    ck_assert_str_eq(out, "status 130\n100\n60\n0\n100\n");
}
END_TEST

START_TEST(a_signal_during_a_check_ends_the_watcher_and_its_child_and_nothing_else)
{
    student_folder_open();
    student_file_edit("/*MODEL*/", "while (j.x > 0) {}");
    const char *out = watching(
        formatted("experiment() { grep -lsE \"memfd|code.so\" $(sed 's|[0-9]\\+|/proc/&/maps|g' "
                  "/proc/$watcher/task/$watcher/children) /dev/null; }\n"
                  "until child=$(experiment); do kill -0 $watcher || exit; sleep 0.02; done\n"
                  "stop %s; while grep -qs . $child; do sleep 0.02; done\n",
                  _i ? "TERM" : "INT"));
    ck_assert_str_eq(out, _i ? "status 143\n" : "status 130\n");
}
END_TEST

START_TEST(submit_grades_eight_seeds_and_names_the_files)
{
    student_folder_open();
    const char *out = sh_ok(AS_STUDENT_WITHOUT_TOOLS "submit");
    ck_assert_int_eq(count_of(out, "100 / 100  ok\n"), 8);
    assert_has(out, "Expect 100 / 100");
    assert_has(out, "\n  " STUDENT_FILE "\n  labs/rigid_body/test_rigid_body.c");
    assert_has(last_line(out), "Next: upload");
    assert_has(last_line(sh_ok(AS_STUDENT "grade")), "Next: make submit");
}
END_TEST

START_TEST(submit_finds_a_seed_on_which_lucky_code_fails)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/",
                      "static int n; if (n++ == 0) { __builtin_printf(\"<%.17g>\\n\", j.x); }");
    const char *first = strchr(sh_ok(AS_STUDENT "explain energy"), '<') + 1;
    student_file_edit(
        "__builtin_printf(\"<%.17g>\\n\", j.x);",
        formatted("if (j.x != %.*s) { return -1; }", (int)strcspn(first, ">"), first));
    const char *out = sh_ok(AS_STUDENT "submit");
    assert_has(out, "seed 1    100 / 100");
    assert_has(out, "count on 60 / 100");
    ck_assert_str_eq(last_line(out), "Next: make explain LAB=rigid_body SEED=2 CHECK=energy\n");
}
END_TEST

START_TEST(submit_warns_of_a_lost_token_a_wrong_name_and_a_compile_error)
{
    student_folder_open();
    sh_ok("cd $T/student && cp " STUDENT_FILE
          " my.c && sed -i '1i /* simlab-0123456789abcdef: keep */' "
          ".issued/rigid_body.c");
    const char *out = sh_ok(AS_STUDENT "submit my.c");
    assert_has(out, "at the top:\n/* simlab-0123456789abcdef: keep */\n");
    assert_has(out, "my.c (name it rigid_body.c)");
    assert_lacks(sh_ok(AS_STUDENT "submit .issued/rigid_body.c"), "lost");
    student_file_edit("/*MODEL*/", "oops");
    assert_has(sh_ok(AS_STUDENT "submit"), "would score 0");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, watch_grades_each_save_however_it_is_made);
    tcase_add_loop_test(
        tests, a_signal_during_a_check_ends_the_watcher_and_its_child_and_nothing_else, 0, 2);
    tcase_add_test(tests, submit_grades_eight_seeds_and_names_the_files);
    tcase_add_test(tests, submit_finds_a_seed_on_which_lucky_code_fails);
    tcase_add_test(tests, submit_warns_of_a_lost_token_a_wrong_name_and_a_compile_error);
}
