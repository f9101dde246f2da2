/* What a submission can reach in a class run, with Landlock and as root without it. */
#include "class/class_run.h"

#include "sandbox/guards.h"

#define WITHOUT_LANDLOCK "$BUILD/tests/tools/without landlock "

/* Each holds a correct file, so a submission that could include it would score 100. */
static const char *const PRIVATE_FILES[] = {
    "kit/reference/rigid_body/rigid_body.c",
    "kit/.git/copy",
    "kit/build/copy",
    "course/reference/copy",
    "in/ann.c",
    "out/copy",
    "secret",
};

START_TEST(a_submission_reaches_nothing_private)
{
    if (_i == 0 ? !guards_probe().landlock : geteuid() != 0) {
        return;
    }
    set_up_class();
    const int count = (int)(sizeof PRIVATE_FILES / sizeof PRIVATE_FILES[0]);
    for (int i = 0; i < count; i++) {
        in_class("[ -e %s ] || install -D clean.c %s", PRIVATE_FILES[i], PRIVATE_FILES[i]);
        write_temp(formatted("in/reads%d.c", i),
                   formatted("#include \"%s\"\n", in_temp(PRIVATE_FILES[i])));
    }
    const Submission writer = {"in/writes", .top = "#include <stdio.h>",
                               .diagnostics =
                                   formatted("fopen(\"%s\", \"w\");", in_temp("open/written"))};
    write_submission(&writer);
    write_temp("in/control.c", formatted("#include \"%s\"\n", in_temp("clean.c")));
    const Ran ran = try_in_class("mkdir -m 777 open; chmod -R a+rX .; %s" GRADE
                                 "in --course course --secret secret",
                                 _i ? WITHOUT_LANDLOCK : "");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    for (int i = 0; i < count; i++) {
        assert_has(outcomes(), formatted("reads%d,compile_error,0\n", i));
        assert_has(in_class("cat out/feedback/reads%d.txt", i), "Permission denied");
    }
    assert_has(outcomes(), "ann,graded,100\n");
    assert_has(outcomes(), "writes,graded,60\n");
    ck_assert_str_eq(in_class("ls open"), "");
    /* A file that was not closed shows that the test can tell. */
    assert_has(outcomes(), _i ? "control,graded,100" : "control,compile_error,0");
    assert_has(in_class("cat out/records/ann.json"), _i ? "own-user" : "landlock");
    ck_assert_int_eq(strstr(ran.err, "Closed to other users") != NULL, _i);
}
END_TEST

START_TEST(a_shared_folder_is_never_closed)
{
    if (geteuid() != 0) {
        return;
    }
    set_up_class();
    const Ran ran =
        try_in_class("cp clean.c in/ann.c; chmod 1777 in; " WITHOUT_LANDLOCK GRADE "in");
    assert_has(ran.err, "is shared");
    ck_assert_str_eq(in_class("stat -c %%a in; test ! -e out/records"), "1777\n");
}
END_TEST

START_TEST(with_no_guard_on_files_the_run_must_be_allowed)
{
    set_up_class();
    const char *command = formatted(WITHOUT_LANDLOCK "%s" GRADE "in", geteuid() ? "" : AS_NOBODY);
    const Ran ran = try_in_class("cp clean.c in/ann.c; chmod -R a+rwX .; %s", command);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "UNGUARDED=1");
    in_class("test ! -e out; %s --unguarded", command);
    ck_assert_str_eq(outcomes(), "ann,graded,100\n");
}
END_TEST

START_TEST(a_judge_is_a_new_program_that_is_told_of_one_file)
{
    set_up_class();
    write_temp(
        "spy",
        formatted("#!/bin/sh\n{ echo \"$@\"; env; } >%s\necho a warning >&2\nexec %s \"$@\"\n",
                  in_temp("told"), in_temp("kit/build/judge")));
    const char *told = in_class(
        "cp clean.c in/ann.c; mv kit/build/{simlab,judge}; install spy kit/build/simlab\n"
        "PRIVATE=marker kit/build/simlab-staff grade --out out --submissions in >&2; cat told");
    ck_assert_str_eq(outcomes(), "ann,graded,100\n");
    assert_has(told, "--src=out/sources/");
    assert_lacks(told, "marker");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_submission_reaches_nothing_private, 0, 2);
    tcase_add_test(tests, a_shared_folder_is_never_closed);
    tcase_add_test(tests, with_no_guard_on_files_the_run_must_be_allowed);
    tcase_add_test(tests, a_judge_is_a_new_program_that_is_told_of_one_file);
}
