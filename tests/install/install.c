/* make dist, the build, and an installed kit whose source tree is gone. */
#include "support/verdict.h"

#include <unistd.h>

/* Root installs for the group of the unprivileged user who then works with it. */
#define AS_STAFF "$([ $UID = 0 ] && echo setpriv --reuid=65534 --regid=65534 --clear-groups) "
#define STAFF_GROUP "$([ $UID = 0 ] && getent group 65534 | cut -d: -f1)"
#define MAKE "make -s BUILD=${BUILD#$PWD/} "

static const char *as_staff(const char *commands)
{
    write_temp("commands.sh", commands);
    return sh_ok("mkdir -p -m 777 $T/work $T/tmp; cd $T/work; chmod a+r ../commands.sh; "
                 "TMPDIR=$T/tmp PATH=\"$T/my prefix/bin:$PATH\" " AS_STAFF
                 "bash -e ../commands.sh");
}

static void check_the_build(void)
{
    write_temp("cc", "#!/bin/sh\necho \"$*\" >>\"$T/calls\"\nexec cc \"$@\"\n");
    const char *make = "cd $T/simlab-* && make -s -j4 CC=$T/cc CFLAGS='-O0 -DMINE' LDFLAGS=-Wl,-O0";
    sh_ok("chmod +x $T/cc; %s all", make);
    ck_assert_str_eq(sh("grep -v -e -DMINE $T/calls").out, "");
    ck_assert_str_eq(sh("grep -v -e ' -c ' $T/calls | grep -v -e -Wl,-O0").out, "");

    const char *rebuilt = sh_ok("rm $T/calls; touch $T/simlab-*/grader/sandbox/source.h "
                                "$T/simlab-*/labs/orbit/orbit.h; %s all; cat $T/calls",
                                make);
    assert_has(rebuilt, "-c grader/sandbox/library.c");
    assert_has(rebuilt, "-o build/checks/orbit.so");
    assert_lacks(rebuilt, "-c grader/base/");
    assert_lacks(rebuilt, "hopper");

    rebuilt = sh_ok("rm $T/calls; touch $T/simlab-*/grader/student/tryout.h; "
                    "%s diff LAB=orbit >/dev/null; cat $T/calls",
                    make);
    assert_has(rebuilt, "-c grader/student/tryout.c");
    assert_lacks(rebuilt, "-c grader/base/");
}

START_TEST(the_archive_installs_and_outlives_its_source)
{
    sh_ok("tar -C $T -xzf \"$(" MAKE "dist)\"");
    ck_assert_str_eq(sh_ok("LC_ALL=C ls $T/simlab-* | xargs"),
                     "Makefile README.md grader handouts labs reference tests\n");
    check_the_build();
    sh_ok("cd $T/simlab-* && cp reference/hopper/hopper.c $T && cp $T/hopper.c labs/hopper && "
          "make -s install PREFIX=\"$T/my prefix\" STAFF=" STAFF_GROUP " && rm -r \"$PWD\"");

    ck_assert_str_eq(sh_ok("bash tests/sandbox/stray_exports.sh $T/my*/lib/simlab/simlab*"), "");
    assert_has(as_staff("simlab grade ../hopper.c"), "100 / 100");
    const char *started = as_staff("simlab start hopper mine\n"
                                   "simlab grade mine/labs/hopper/hopper.c");
    assert_has(started, " 0 / 100");
    assert_has(started, "Next: simlab explain LAB=hopper");
    assert_has(
        as_staff("eval \"$(simlab grade mine/labs/hopper/hopper.c | sed -n 's/^Next://p')\""),
        "Next: simlab hint");
    const char *scores =
        as_staff("printf 'ann\\nbob\\n' >class.csv\n"
                 "simlab variants LAB=hopper ROSTER=class.csv SECRET=s OUT=issued\n"
                 "mkdir in; cp ../hopper.c in/ann.c; cp issued/issued/bob.c in\n"
                 "simlab grade LAB=hopper SUBMISSIONS=in ISSUED=issued OUT=grades "
                 "UNGUARDED=1\n"
                 "cut -d, -f1,3,4 grades/scores.csv");
    assert_has(scores, "ann,graded,100");
    assert_has(scores, "bob,unchanged,0");
    assert_has(as_staff("simlab new-lab spring 2>&1 || true"), "COURSE=");
    assert_has(as_staff("simlab new-lab spring --course mine; simlab grade COURSE=mine LAB=spring"),
               " 0 / 100");
}
END_TEST

/* The new lab goes in a folder of this name. */
static void check_the_commands_of_a_student(const char *folder)
{
    const char *said = as_staff(formatted(
        "simlab start orbit %s; cd %s/labs/orbit\n"
        "for command in grade explain hint diff submit; do simlab $command SRC=orbit.c; done\n"
        "simlab mytests TESTS=test_orbit.c SRC=orbit.c",
        folder, folder));
    assert_has(said, " 0 / 100");
    assert_has(said, "On the issued file: ");
    assert_has(said, "The suite gets no score here");
}

START_TEST(the_answer_key_is_closed_or_left_out)
{
    sh_ok(MAKE "install DESTDIR=$T PREFIX='/my prefix'");
    ck_assert_str_eq(sh_ok("find $T/my*/share/simlab/reference -perm /077"), "");
    ck_assert_str_eq(sh_ok("find $T/my* -name reference -prune -o ! -perm -004 -print"), "");
    if (geteuid() == 0) {
        assert_has(as_staff("simlab variant LAB=hopper 2>&1 || true"), "which is for staff");
        check_the_commands_of_a_student("closed");
    }

    sh_ok(MAKE "install DESTDIR=$T PREFIX='/my prefix' ANSWERS=no");
    ck_assert_str_eq(sh_ok("find $T/my*/share/simlab -maxdepth 1 -name reference"), "");
    check_the_commands_of_a_student("absent");

    assert_has(
        as_staff("mkdir in; cp absent/labs/orbit/orbit.c in/ann.c\n"
                 "simlab grade LAB=orbit SUBMISSIONS=in OUT=out UNGUARDED=1; cat out/scores.csv"),
        "unchanged,0");

    assert_has(sh(MAKE "install PREFIX=$T/other STAFF=no-such-group").err, "there is no group");
    sh_ok(MAKE "uninstall DESTDIR=$T PREFIX='/my prefix'");
    ck_assert_str_eq(sh_ok("find $T/my* ! -type d"), "");
}
END_TEST

START_TEST(the_manual_page_names_every_command)
{
    sh_ok(
        "for name in $($SIMLAB --help | sed -n 's/^  \\([a-z-]\\+\\) .*/\\1/p'); do "
        "grep -q \"^\\.BR\\? .*\\b$name\\b\" handouts/manual/simlab.1 || { echo $name; exit 1; }; "
        "done");
}
END_TEST

void add_tests(TCase *tests)
{
    add_long_test(tests, the_archive_installs_and_outlives_its_source);
    tcase_add_test(tests, the_answer_key_is_closed_or_left_out);
    tcase_add_test(tests, the_manual_page_names_every_command);
}
