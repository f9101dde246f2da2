/* A student's changes to the lab's header do not count, and an instructor's do. */
#include "issue/issuing.h"
#include "support/student_folder.h"

#define HEADER "labs/rigid_body/rigid_body.h"
#define IN_FOLDER "cd $T/lab && "
#define DIFFERS "rigid_body.h differs from the header that was issued.\nChanges to it do not count"

/* The reference, but with a constant that only the changed header has. */
#define USE_A_NEW_CONSTANT                                                                         \
    "sed 's/0.5 \\* h/ONE_HALF * h/' $OLDPWD/" REFERENCE " >" STUDENT_FILE "; "                    \
    "echo '#define ONE_HALF 0.5' >>" HEADER

/* One test, so that the folder's grader is built once. */
START_TEST(a_folder_is_graded_with_the_issued_header)
{
    sh_ok(NO_PANDOC "$SIMLAB start rigid_body $T/lab");
    sh_ok(IN_FOLDER "cp $OLDPWD/" REFERENCE " " STUDENT_FILE "; echo '#error spoilt' >>" HEADER);
    const Ran spoilt = sh(IN_FOLDER "make -s grade");
    assert_has(spoilt.out, "100 / 100");
    assert_has(spoilt.err, DIFFERS);
    assert_has(sh_ok(IN_FOLDER "make -s run ARGS=T=0.1"), "t,wx,wy,wz");
    assert_lacks(sh_ok(IN_FOLDER "make -s mytests"), "spoilt");

    sh_ok(IN_FOLDER "cp $OLDPWD/" HEADER " " HEADER "; " USE_A_NEW_CONSTANT "; cp " HEADER
                    " $T/mine");
    static const char *const commands[] = {"grade", "submit", "explain", "hint", "run", "mytests"};
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const Ran ran = sh(IN_FOLDER "make -s %s", commands[i]);
        assert_has(ran.err, DIFFERS);
        assert_has(formatted("%s%s", ran.out, ran.err), "compile");
        assert_lacks(ran.out, "100 / 100");
    }
    assert_has(sh_ok(IN_FOLDER "make -s submit"), "this file would score 0");

    assert_has(sh_ok(IN_FOLDER "make -s restore"), "kept in " HEADER ".1.bak");
    sh_ok("cmp " HEADER " $T/lab/" HEADER " && cmp $T/mine $T/lab/" HEADER ".1.bak");

    assert_has(sh(IN_FOLDER "rm " HEADER " && make -s grade").err, DIFFERS);
    sh_ok(IN_FOLDER "make -s restore && cmp " HEADER " $OLDPWD/" HEADER);

    /* A folder without the copy, as release 1.0 wrote them, uses the header in labs/. */
    sh_ok(IN_FOLDER "rm .issued/rigid_body.h; " USE_A_NEW_CONSTANT);
    assert_has(sh_ok(IN_FOLDER "make -s grade"), "100 / 100");
}
END_TEST

static const struct {
    const char *filter;
    bool differs;
} SAVED[] = {
    {"cat", false},
    {"sed 's/$/\\r/'", false},
    {"iconv -t UTF-16", false},
    {"sed '1s/^/\\xef\\xbb\\xbf/'", false},
    {"sed 's/double z;/& double w;/'", true},
};

START_TEST(a_header_beside_any_file_is_compared_by_its_text)
{
    sh_ok("cp " REFERENCE " $T; %s <" HEADER " >$T/rigid_body.h", SAVED[_i].filter);
    const Ran ran = sh("cd $T && $SIMLAB grade rigid_body.c");
    assert_has(ran.out, "100 / 100");
    ck_assert_int_eq(strstr(ran.err, DIFFERS) != NULL, SAVED[_i].differs);
    sh_ok("$SIMLAB restore $T/rigid_body.c");
    ck_assert_int_eq(sh("test -e $T/rigid_body.h.1.bak").status == 0, SAVED[_i].differs);
}
END_TEST

START_TEST(a_clone_uses_its_own_header_and_promises_no_score)
{
    sh_ok(
        "mkdir -p $T/lab/{build/checks,labs/common,reference}; cp -R labs/rigid_body $T/lab/labs; "
        "cp -R reference/rigid_body $T/lab/reference; cp $SIMLAB $T/lab/build; "
        "cp $BUILD/checks/rigid_body.so $T/lab/build/checks; " IN_FOLDER
        "git init -q && git add labs && git -c user.name=A -c user.email=a@example.org commit -qm "
        "A");
    ck_assert_str_eq(sh(IN_FOLDER "build/simlab grade").err, "");

    sh_ok(IN_FOLDER USE_A_NEW_CONSTANT "; cp " STUDENT_FILE " $T/rigid_body.c");
    const Ran student = sh(IN_FOLDER "build/simlab submit");
    assert_has(student.err, "differs from the header in the last commit");
    assert_has(student.out, "100 / 100 with your changed header");
    assert_lacks(student.out, "Expect");

    const Ran instructor = sh(IN_FOLDER "build/simlab grade $T/rigid_body.c");
    assert_has(instructor.out, "100 / 100");
    ck_assert_str_eq(instructor.err, "");

    sh_ok(IN_FOLDER "build/simlab restore && git diff --quiet " HEADER " && grep ONE_HALF " HEADER
                    ".1.bak");
}
END_TEST

START_TEST(the_header_of_a_private_lab_is_its_authors_to_change)
{
    sh_ok("cp -R tests/fixtures/tiny-course $T/c; cd $T/c; echo '#define THREE 3.0' "
          ">>labs/tiny/tiny.h; "
          "sed s/3.0/THREE/ reference/tiny/tiny.c >labs/tiny/tiny.c");
    const Ran ran = sh("$SIMLAB grade --lab tiny --course $T/c");
    assert_has(ran.out, "100 / 100");
    ck_assert_str_eq(ran.err, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_folder_is_graded_with_the_issued_header);
    add_test_for_each(tests, a_header_beside_any_file_is_compared_by_its_text, SAVED);
    tcase_add_test(tests, a_clone_uses_its_own_header_and_promises_no_score);
    tcase_add_test(tests, the_header_of_a_private_lab_is_its_authors_to_change);
}
