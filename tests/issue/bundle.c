/* A bundle, as a student meets it. */
#include "issue/issuing.h"

#include <unistd.h>

#define BUNDLE "\"$T/my course/rigid_body\""
#define IN_BUNDLE "make -s -C " BUNDLE " "

/* The rigid body under another name, with a hint that the kit's checks do not have. */
static void make_course_lab(void)
{
    sh_ok(
        "for f in $(find {labs,reference,grader/checks}/rigid_body handouts/rigid_body.md -type f)"
        "; do to=$T/course/${f//rigid_body/top}; mkdir -p ${to%%/*}; "
        "sed 's/rigid_body/top/g; s/A symmetric body/A spinning top/' $f >$to; done");
}

START_TEST(from_a_roster_to_full_marks)
{
    write_temp("roster", "ada\n");
    sh_ok(VARIANTS "--out $T/out" ONE_VARIANT);
    ck_assert_str_eq(sh_ok("unzip -q $T/out/bundles/ada.zip -d \"$T/my course\"; ls -A $T/my*"),
                     "rigid_body\n");
    assert_no_answers(BUNDLE);
    assert_has(sh_ok("cat " BUNDLE "/.issued/version"), "format: 1\n");
    assert_has(sh_ok("cat " BUNDLE "/README.md"), "(handouts/rigid_body.html)");
    assert_has(sh_ok("cat " BUNDLE "/handouts/rigid_body.html"), "<math");

    const char *verdict = sh_ok(IN_BUNDLE "grade SEED=7");
    assert_has(verdict, " 0 / 100");
    const char *staffs = sh_ok("$SIMLAB grade --lab rigid_body --seed 7 $T/out/issued/ada.c");
    ck_assert(strncmp(verdict, staffs, (size_t)(strstr(staffs, "Next:") - staffs)) == 0);
    assert_has(sh_ok(IN_BUNDLE "run ARGS='T=0.1'"), "t,wx,wy,wz,energy,momentum\n");
    ck_assert_int_eq(
        sh("ldd " BUNDLE "/build/simlab | grep -E 'jansson|archive|csv|sodium'").status, 1);
    ck_assert_str_eq(sh_ok("bash tests/sandbox/stray_exports.sh " BUNDLE "/build/simlab"), "");
    sh_ok("cp " REFERENCE " " BUNDLE "/labs/rigid_body");
    assert_has(sh_ok(IN_BUNDLE "grade STRICT=1"), "100 / 100");

    const char *help = sh_ok(IN_BUNDLE "help");
    ck_assert_str_eq(sh_ok("for target in $(sed -n 's/^STUDENT_COMMANDS .=//p' "
                           "grader/make/student.mk) setup; do "
                           "grep -q \"make $target \" " BUNDLE "/Makefile || echo $target; done"),
                     "");
    assert_has(help, "labs/rigid_body/rigid_body.c");
    assert_has(sh_ok(IN_BUNDLE "-n setup"), "gcc libc6-dev pkg-config check >&2");

    /* A course's lab too. It borrows the objects just built, and compiles only its checks. */
    make_course_lab();
    sh_ok(NO_PANDOC VARIANTS "--lab top --course $T/course --out $T/top-out" ONE_VARIANT);
    sh_ok("unzip -q $T/top-out/bundles/ada.zip -d $T && cp -a " BUNDLE "/build $T/top");
    ck_assert_int_eq(sh("ls $T/top/reference $T/top/handouts/*.html").status, 2);
    assert_has(sh_ok("cat $T/top/README.md"), "(handouts/top.md)");
    assert_has(sh_ok("make -s -C $T/top grade"), "A spinning top");
    assert_has(sh_ok("make -s -C $T/top grade SRC=$T/course/reference/top/top.c"), "100 / 100");
}
END_TEST

START_TEST(start_writes_the_practice_lab_and_replaces_nothing)
{
    const char *lab = lab_named(_i);
    assert_has(sh_ok(NO_PANDOC "cd $T; $SIMLAB start %s 'my lab'", lab), "cd 'my lab' && make");
    assert_no_answers("\"$T/my lab\"");
    ck_assert_str_eq(sh_ok("cd $T/my*; for page in $(find . -name '*.md'); do "
                           "for link in $(grep -oP '\\]\\(\\K[^):#]+(?=[)#])' $page); do "
                           "[ -e ${page%%/*}/$link ] || echo $page: $link; done; done"),
                     "");
    sh_ok("$SIMLAB variant --lab %s --practice | cmp - \"$T/my lab/labs/%s/%s.c\"", lab, lab, lab);

    write_temp("used/README.md", "mine");
    const Ran again = sh(NO_PANDOC "$SIMLAB start %s $T/used", lab);
    ck_assert_int_eq(again.status, 2);
    assert_has(again.err, "README.md exists");
    ck_assert_str_eq(sh_ok("cd $T/used; ls -A; cat README.md"), "README.md\nmine");
}
END_TEST

START_TEST(start_does_without_the_answer_key)
{
    sh_ok("mkdir -p $T/kit/build; cp -r grader labs handouts $T/kit; cp -r "
          "$BUILD/{simlab,simlab-staff,checks} "
          "$T/kit/build; echo '/* marked */' >>$T/kit/labs/hopper/hopper.c");
    sh_ok(NO_PANDOC "$T/kit/build/simlab start hopper $T/absent");
    sh_ok("cmp $T/kit/labs/hopper/hopper.c $T/absent/.issued/hopper.c");

    sh_ok(
        "cp -r reference $T/kit; chmod -R a+rX $T; mkdir -m 777 $T/home; chmod 0 $T/kit/reference");
    sh_ok(NO_PANDOC "GCOV_PREFIX=$T/home TMPDIR=$T/home %s $T/kit/build/simlab start hopper "
                    "$T/home/closed",
          geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups" : "");
    sh_ok("cmp $T/kit/labs/hopper/hopper.c $T/home/closed/labs/hopper/hopper.c");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, from_a_roster_to_full_marks);
    add_slow_test_for_each_lab(tests, start_writes_the_practice_lab_and_replaces_nothing);
    tcase_add_test(tests, start_does_without_the_answer_key);
}
