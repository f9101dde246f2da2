/* What happened to the compiler decides the status, and nothing that it printed does. */
#include "base/memory.h"
#include "support/submissions.h"
#include "support/verdict.h"

static const char *const COMPILERS[] = {"gcc", "clang"};

static const char *const ALARMS[] = {
    "cc1: out of memory allocating 8 bytes",
    "virtual memory exhausted: Cannot allocate memory",
    "gcc: internal compiler error: CPU time limit exceeded signal terminated program cc1",
    "gcc: internal compiler error: File size limit exceeded signal terminated program as",
    "as: File too large",
    "gcc: fatal error: Killed signal terminated program cc1",
};

typedef struct {
    const char *compiler;
    const char *code;
    const char *limit;
} Excess;

/* Each asks for its memory in one piece, so the machine never has to supply it. */
static const Excess EXCESSES[] = {
    {"gcc", "char table[1 << 26] = {1};", "limit of 32 MiB"},
    {"clang", "char table[1 << 26] = {1};", "limit of 32 MiB"},
    {"gcc", "__asm__(\".rept 200000000\\n.quad 1\\n.endr\");", "limit of 1 GiB of memory"},
    {"clang", "int table[1 << 29] = {[(1 << 29) - 1] = 1};", "limit of 1 GiB of memory"},
};

START_TEST(alarming_words_are_a_compile_error)
{
    const char *code = "";
    for (size_t i = 0; i < COUNT_OF(ALARMS); i++) {
        code = formatted("%1$s#error %2$s\n#pragma GCC error \"\\n%2$s\"\n", code, ALARMS[i]);
    }
    const json_t *result =
        graded("--cc %s --lab rigid_body %s", COMPILERS[_i], write_temp("a.c", code));
    ck_assert_str_eq(string_at(result, "status"), "compile_error");
    for (size_t i = 0; i < COUNT_OF(ALARMS); i++) {
        assert_has(string_at(result, "compiler_output"), ALARMS[i]);
    }
}
END_TEST

START_TEST(a_real_excess_is_refused)
{
    const Excess *excess = &EXCESSES[_i];
    const json_t *result =
        graded("--cc %s --lab rigid_body %s", excess->compiler, write_temp("a.c", excess->code));
    ck_assert_str_eq(string_at(result, "status"), "refused");
    assert_has(string_at(result, "message"), excess->limit);
}
END_TEST

/* Grades a correct file with a compiler that first runs `mishap`, on that file only. */
static Ran grade_after(const char *mishap)
{
    write_temp("bin/cc", formatted("#!/bin/sh\ncase \"$*\" in *rigid_body.c*) %s;; esac\n"
                                   "exec gcc \"$@\"\n",
                                   mishap));
    return sh("chmod -R a+rx $T; $SIMLAB grade --cc $T/bin/cc --lab rigid_body %s",
              write_submission(submission_named("clean")));
}

START_TEST(a_part_that_runs_out_of_time_is_refused)
{
    assert_has(grade_after("sh -c 'kill -XCPU $$'; exit 1").out, "limit of 10 s of CPU time");
}
END_TEST

START_TEST(a_part_that_is_killed_is_a_fault_of_the_grader)
{
    const Ran ran = grade_after("sh -c 'kill -KILL $$'; exit 1");
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "the compiler was stopped before it finished");
}
END_TEST

START_TEST(a_compiler_that_is_killed_once_costs_nothing)
{
    assert_has(grade_after("[ -e tried ] || { : >tried; kill -KILL $$; }").out, "100 / 100");
}
END_TEST

START_TEST(a_lower_limit_of_the_machine_is_a_fault_of_the_grader)
{
    const Ran ran = sh("ulimit -f 1024; $SIMLAB grade --lab rigid_body %s",
                       write_temp("a.c", "char table[1 << 22] = {1};"));
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "raise it with ulimit -f");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, alarming_words_are_a_compile_error, COMPILERS);
    add_test_for_each(tests, a_real_excess_is_refused, EXCESSES);
    tcase_add_test(tests, a_part_that_runs_out_of_time_is_refused);
    tcase_add_test(tests, a_part_that_is_killed_is_a_fault_of_the_grader);
    tcase_add_test(tests, a_compiler_that_is_killed_once_costs_nothing);
    tcase_add_test(tests, a_lower_limit_of_the_machine_is_a_fault_of_the_grader);
}
