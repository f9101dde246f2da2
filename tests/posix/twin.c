/* What is particular to a build with SYSTEM=posix. The students' tests also run on that build. */
#include "support/student_folder.h"
#include "support/submissions.h"
#include "support/verdict.h"

START_TEST(the_result_says_which_guards_are_missing)
{
    const char *file = write_submission(submission_named("clean"));
    const json_t *guards = json_object_get(graded("--lab rigid_body %s", file), "guards");
    ck_assert_uint_eq(json_array_size(guards), 1);
    ck_assert_str_eq(json_string_value(json_array_get(guards, 0)), "limits");
    assert_has(sh_ok("$SIMLAB grade --lab rigid_body %s", file), "without Landlock or seccomp");
}
END_TEST

START_TEST(a_class_is_refused_even_to_root)
{
    sh_ok("mkdir $T/in && cp reference/rigid_body/rigid_body.c $T/in/ann.c");
    const char *command = "$SIMLAB grade --lab rigid_body --submissions $T/in --out $T/out";
    const Ran refused = sh("%s", command);
    ck_assert_int_eq(refused.status, 2);
    assert_has(refused.err, "without SYSTEM=posix");
    sh_ok("test ! -e $T/out/scores.csv && %s --unguarded && grep ann.*100 $T/out/scores.csv",
          command);
}
END_TEST

START_TEST(the_program_finds_itself_along_the_path)
{
    assert_has(sh_ok("mkdir $T/bin && ln -s $SIMLAB $T/bin/simlab && cd $T && "
                     "PATH=bin:$PATH simlab grade $OLDPWD/reference/orbit/orbit.c"),
               "100 / 100");
}
END_TEST

START_TEST(the_program_asks_for_nothing_that_only_linux_has)
{
    ck_assert_str_eq(sh("nm -u $SIMLAB | grep -wE 'prctl|syscall|memfd_create|ptrace'").out, "");
    assert_lacks(sh_ok("strings $SIMLAB"), "/proc/self");
}
END_TEST

START_TEST(lldb_serves_where_there_is_no_gdb)
{
    student_folder_open();
    student_file_edit("/*DIAGNOSTICS*/", "if (j.x == 1) { j.y = 0; }");
    sh_ok("ln -s $(type -P lldb) $T/bin");
    const char *out =
        sh_ok("printf 'print w.y\\nquit\\n' | (" AS_STUDENT_WITHOUT_TOOLS "debug 2>&1)");
    assert_has(out, "lldb stops at the start of that call");
    assert_has(out, "rigid_body_energy(j=(x = 1, y = 2, z = 3)");
    assert_has(out, " = 2\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_result_says_which_guards_are_missing);
    tcase_add_test(tests, a_class_is_refused_even_to_root);
    tcase_add_test(tests, lldb_serves_where_there_is_no_gdb);
    tcase_add_test(tests, the_program_finds_itself_along_the_path);
    tcase_add_test(tests, the_program_asks_for_nothing_that_only_linux_has);
}
