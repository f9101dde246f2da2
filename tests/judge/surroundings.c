/* Nothing around the grader changes a grade, and a fault of the machine is never one. */
#include "sandbox/guards.h"
#include "support/submissions.h"
#include "support/verdict.h"

#include <unistd.h>

static const char *const SURROUNDINGS[] = {
    "CK_RUN_CASE=none CK_RUN_SUITE=none CK_INCLUDE_TAGS=none",
    "CK_FORK=yes CK_DEFAULT_TIMEOUT=0.000001 CK_VERBOSITY=verbose",
    "CK_LOG_FILE_NAME=- CK_XML_LOG_FILE_NAME=- CK_TAP_LOG_FILE_NAME=-",
    "localedef -i de_DE -f UTF-8 $T/de_DE.UTF-8; LOCPATH=$T LC_ALL=de_DE.UTF-8 LANGUAGE=de",
    "mkdir $T/i; echo '#error' >$T/i/math.h; CPATH=$T/i C_INCLUDE_PATH=$T/i CC=false",
    "cd /proc; TEMP=/nowhere TMPDIR=/nowhere",
    "ulimit -s 1024; umask 077; trap '' CHLD XCPU;",
    "exec 0<&-;",
    "$BUILD/tests/tools/without landlock",
    "$BUILD/tests/tools/without seccomp",
    "$BUILD/tests/tools/without landlock $BUILD/tests/tools/without seccomp",
};

static const Submission MIXED = {"mixed", .top = "#include <math.h>", .model = "j.x = -j.x;",
                                 .diagnostics = "*(volatile int *)0 = 1;"};

START_TEST(surroundings_change_no_verdict)
{
    const char *command =
        formatted("$SIMLAB grade --lab rigid_body %s | grep -v -e '^$' -e 'without Landlock'",
                  write_submission(&MIXED));
    const char *plain = sh_ok("%s", command);
    assert_has(plain, " 30 / 100");
    for (size_t i = 0; i < COUNT_OF(SURROUNDINGS); i++) {
        const char *verdict = sh_ok("%s %s", SURROUNDINGS[i], command);
        ck_assert_msg(strcmp(verdict, plain) == 0, "%s\n%s", SURROUNDINGS[i], verdict);
    }
}
END_TEST

START_TEST(load_changes_no_verdict)
{
    const char *file = write_submission(submission_named("prints"));
    sh_ok("for i in $(seq 32); do $SIMLAB grade --lab rigid_body %s >$T/out$i & done; wait", file);
    ck_assert_str_eq(sh_ok("cat $T/out* | grep -c '100 / 100'"), "32\n");
}
END_TEST

START_TEST(the_guards_in_force_are_recorded)
{
    const char *command = formatted("$SIMLAB grade --format json --lab rigid_body %s | "
                                    "sed -n '/\"guards\"/,/]/p'",
                                    write_submission(submission_named("clean")));
    const char *all = sh_ok("%s", command);
    assert_has(all, "seccomp");
    ck_assert_int_eq(strstr(all, "landlock") != NULL, guards_probe().landlock);
    const char *fewer = sh_ok("$BUILD/tests/tools/without landlock %s", command);
    assert_lacks(fewer, "landlock");
    ck_assert_int_eq(strstr(fewer, "own-user") != NULL, geteuid() == 0);
}
END_TEST

START_TEST(a_broken_compiler_is_a_fault_and_not_a_zero)
{
    const char *file = write_submission(submission_named("clean"));
    const Ran missing = sh("PATH=$T $SIMLAB grade --lab rigid_body %s", file);
    ck_assert_int_eq(missing.status, 2);
    ck_assert_str_eq(missing.out, "");
    assert_has(missing.err, "cannot find a C compiler");

    const Ran broken = sh("$SIMLAB grade --cc false --lab rigid_body %s", file);
    ck_assert_int_eq(broken.status, 2);
    ck_assert_str_eq(broken.out, "");
    assert_has(broken.err, "whatever the file");
}
END_TEST

START_TEST(a_toolchain_reads_its_own_headers_and_nothing_beside_them)
{
    write_temp("x86_64-conda-linux-gnu/sysroot/usr/include/own.h", "\n");
    write_temp("share/key.h", "\n");
    const char *file = write_submission(submission_named("clean"));
    const char *wrapper = "#!/bin/sh\nexec gcc -include \"${0%%/*}/../%s\" \"$@\"\n";
    write_temp("bin/own", formatted(wrapper, "x86_64-conda-linux-gnu/sysroot/usr/include/own.h"));
    write_temp("bin/nosy", formatted(wrapper, "share/key.h"));
    sh_ok("chmod -R a+rX $T; chmod a+x $T/bin/*");
    ck_assert_int_eq(integer_at(graded("--cc $T/bin/own --lab rigid_body %s", file), "score"), 100);
    if (guards_probe().landlock) {
        assert_has(sh("$SIMLAB grade --cc $T/bin/nosy --lab rigid_body %s", file).err,
                   "key.h: Permission denied");
    }
}
END_TEST

START_TEST(an_interrupt_leaves_nothing_behind)
{
    /* A compiler that says when it has started, and then takes its time. */
    write_temp("bin/slow", "#!/bin/sh\n: >started\nexec sleep 60\n");
    const Ran ran = sh("chmod +x $T/bin/slow; mkdir $T/tmp; "
                       "TMPDIR=$T/tmp $SIMLAB grade --cc $T/bin/slow --lab rigid_body %s & "
                       "for i in $(seq 3000); do ls $T/tmp/*/started && break; sleep 0.02; done; "
                       "kill $!; wait $!",
                       write_submission(submission_named("clean")));
    ck_assert_int_eq(ran.status, 128 + 15);
    assert_has(ran.out, "started");
    ck_assert_str_eq(sh_ok("ls -A $T/tmp"), "");
}
END_TEST

START_TEST(colour_is_for_terminals_that_want_it)
{
    const char *command = formatted("script -qec '$SIMLAB grade --lab rigid_body %s' /dev/null",
                                    write_submission(&MIXED));
    assert_has(sh_ok("env -u NO_COLOR TERM=xterm %s", command), "\033[1;31mFAIL");
    assert_lacks(sh_ok("NO_COLOR=1 TERM=xterm %s", command), "\033");
    assert_lacks(sh_ok("env -u NO_COLOR TERM=dumb %s", command), "\033");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, surroundings_change_no_verdict);
    add_long_test(tests, load_changes_no_verdict);
    if (!is_posix()) {
        tcase_add_test(tests, the_guards_in_force_are_recorded);
    }
    tcase_add_test(tests, a_broken_compiler_is_a_fault_and_not_a_zero);
    tcase_add_test(tests, a_toolchain_reads_its_own_headers_and_nothing_beside_them);
    tcase_add_test(tests, an_interrupt_leaves_nothing_behind);
    tcase_add_test(tests, colour_is_for_terminals_that_want_it);
}
