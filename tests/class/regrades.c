/* Running again, whatever happened in between. */
#include "class/class_run.h"

#include <stdlib.h>

static const char FIRST_OUTCOMES[] = "ann,graded,100\nbob,graded,60\n";

static void grade_two(void)
{
    set_up_class();
    assert_has(in_class("cp clean.c in/ann.c; cp wrong-sign.c in/bob.c\n" GRADE "in"),
               "2 graded in this run");
    ck_assert_str_eq(outcomes(), FIRST_OUTCOMES);
}

START_TEST(only_what_changed_is_graded_again)
{
    grade_two();
    const char *mark = in_class("cat out/class.json out/records/ann.json");
    assert_has(in_class(GRADE "in"), " 0 graded in this run");
    const char *said = in_class("cp clean.c in/bob.c\n" GRADE "in");
    assert_has(said, " 1 graded in this run");
    assert_has(said, "Scores that moved since the last run\n  bob: 60 -> 100\n\n");
    ck_assert_str_eq(in_class("cat out/class.json out/records/ann.json"), mark);
    const json_t *history = json_object_get(sh_json("cat $T/out/records/bob.json"), "history");
    ck_assert_int_eq(integer_at(json_array_get(history, 0), "score"), 60);

    assert_has(in_class(": >out/records/ann.json\n" GRADE "in"), " 1 graded in this run");
    assert_has(in_class("echo >>kit/labs/rigid_body/rigid_body.h\n" GRADE "in"),
               " 2 graded in this run");
    ck_assert_str_ne(in_class("mv out old\n" GRADE "in >&2; cat out/class.json"),
                     in_class("cat old/class.json"));
}
END_TEST

START_TEST(the_record_and_the_feedback_reproduce_the_grade)
{
    grade_two();
    const json_t *record = sh_json("cat $T/out/records/bob.json");
    assert_has(in_class("sha256sum wrong-sign.c"), string_at(record, "sha256"));
    assert_has(in_class("cat out/records/bob.json"), "\"+    j.x = -j.x;\"");
    const char *verdict = string_at(json_object_get(record, "result"), "text");
    assert_has(verdict, "FAIL  precession");
    assert_has(in_class("cat out/feedback/bob.txt"), verdict);
    static const char as_options[] = "sed -E 's/make grade/$SIMLAB grade/; s/ ([A-Z]+=)/ --\\1/g'";
    assert_has(in_class("eval \"$(echo \"%s\" | %s)\"", string_at(record, "command"), as_options),
               verdict);
    assert_has(in_class("eval \"$(grep 'make grade' out/feedback/bob.txt | %s) wrong-sign.c\"",
                        as_options),
               verdict);
}
END_TEST

START_TEST(an_override_survives)
{
    grade_two();
    static const char overrides[] = "\ufeffID;Score;Reason\r\nBOB;72,5;=appeal\r\nzed;1;typo\r\n";
    write_temp("out/overrides.csv", overrides);
    assert_has(in_class(GRADE "in"), "bob: 60 -> 72.5");
    assert_has(attention(), "nobody has the id zed");
    in_class("cp practice.c in/bob.c\n" GRADE "in");
    assert_has(in_class("cat out/scores.csv"),
               "bob,,unchanged,72.5,,'=appeal,\"the file has changed");
    assert_has(in_class("cat out/feedback/bob.txt"), "72.5 / 100, set by the course staff");
    ck_assert_str_eq(in_class("cat out/overrides.csv"), overrides);

    static const char *const wrong[][2] = {
        {"id,score,reason\nbob,101,why\n", "line 2: the score '101'"},
        {"id,score,reason\nbob,50,\n", "needs an id and a reason"},
        {"id,score,reason\nbob,5,a\nbob,6,b\n", "line 3: bob has an override already"},
        {"bob,50,why\n", "must start with"},
    };
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        write_temp("out/overrides.csv", wrong[i][0]);
        assert_has(try_in_class(GRADE "in").err, wrong[i][1]);
    }
}
END_TEST

START_TEST(a_student_who_is_not_in_a_later_download_keeps_the_grade)
{
    grade_two();
    in_class("rm in/ann.c\n" GRADE "in");
    ck_assert_str_eq(outcomes(), FIRST_OUTCOMES);
    ck_assert_str_eq(attention(), "Nothing needs a human.\n");
    assert_has(in_class("unzip -p out/feedback.zip ann.txt"), "100 / 100");
}
END_TEST

START_TEST(a_kept_file_that_was_edited_is_not_graded)
{
    grade_two();
    const Ran ran =
        try_in_class("cp clean.c out/sources/$(sha256sum <in/bob.c | cut -c1-64).c; rm in/bob.c\n"
                     "echo >>kit/labs/rigid_body/rigid_body.h; " GRADE "in");
    ck_assert_int_eq(ran.status, 2);
    ck_assert_str_eq(outcomes(), FIRST_OUTCOMES);
    assert_has(attention(), "the copy of bob.c in sources/ is lost or changed");
    assert_has(try_in_class("echo >out/state/uploads.json; " GRADE "in").err,
               "uploads.json is damaged");
}
END_TEST

static const char *const MISHAPS[] = {
    "PATH=/nowhere " GRADE "in",
    "printf '#!/bin/sh\\n[ \"$1\" = --version ]' >cc; chmod +x cc; " GRADE "in --cc ./cc",
    "ulimit -f 1; kit/build/simlab-staff grade --lab rigid_body --out out --submissions in",
    "ulimit -f 8; " GRADE "in",
    "cd in; zip -q0 ../d.zip *; cd ..; sed -i s/Vec3/Vec4/ d.zip; " GRADE "d.zip",
};

START_TEST(a_fault_changes_no_grade)
{
    grade_two();
    in_class("cp clean.c in/bob.c; cp practice.c in/cy.c; echo '// mine' >>in/cy.c");
    ck_assert_int_eq(try_in_class("%s", MISHAPS[_i]).status, 2);
    assert_has(outcomes(), FIRST_OUTCOMES);
    ck_assert_msg(!strstr(outcomes(), "cy") || strstr(outcomes(), "cy,grader_error,\n"), "%s",
                  outcomes());
    ck_assert_int_eq(integer_at(sh_json("cat $T/out/records/bob.json"), "score"), 60);
    in_class("unzip -tq out/feedback.zip\n" GRADE "in");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,100\ncy,graded,0\n");
}
END_TEST

START_TEST(a_run_that_is_killed_is_taken_up_again)
{
    set_up_class();
    in_class("for i in $(seq 12); do { cat wrong-sign.c; echo \"// $i\"; } >in/s$i.c; done");
    long finished = 0;
    for (int round = 0; round < 10; round++) {
        try_in_class("timeout -s KILL 0.%03d " GRADE "in", 5 + 15 * round);
        const char *count = in_class(
            "shopt -s nullglob; for f in out/records/*; do tail -n 1 $f; done | grep -cx '}' || :");
        ck_assert_str_eq(count, in_class("shopt -s nullglob; set -- out/records/*; echo $#"));
        ck_assert_int_ge(strtol(count, NULL, 10), finished);
        finished = strtol(count, NULL, 10);
    }
    assert_has(in_class(GRADE "in"), formatted(" %ld graded in this run", 12 - finished));
    ck_assert_str_eq(in_class("grep -c ,graded,60, out/scores.csv"), "12\n");
    ck_assert_str_eq(in_class("find out -name '.simlab-draft*'"), "");
}
END_TEST

START_TEST(a_second_run_at_the_same_time_is_refused)
{
    set_up_class();
    write_temp("bin/slow", "#!/bin/sh\n[ \"$1\" = --version ] || exec sleep 60\n");
    const Ran ran = try_in_class(
        "chmod +x bin/slow; cp clean.c in/ann.c; " GRADE "in --cc bin/slow & "
        "for i in $(seq 3000); do [ -e out/overrides.csv ] && break; sleep 0.02; done; " GRADE
        "in; status=$?; kill -9 $!; wait; exit $status");
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "another run is using out");
    assert_has(in_class(GRADE "in"), "1 graded in this run");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_what_changed_is_graded_again);
    tcase_add_test(tests, the_record_and_the_feedback_reproduce_the_grade);
    tcase_add_test(tests, an_override_survives);
    tcase_add_test(tests, a_student_who_is_not_in_a_later_download_keeps_the_grade);
    tcase_add_test(tests, a_kept_file_that_was_edited_is_not_graded);
    add_test_for_each(tests, a_fault_changes_no_grade, MISHAPS);
    add_long_test(tests, a_run_that_is_killed_is_taken_up_again);
    tcase_add_test(tests, a_second_run_at_the_same_time_is_refused);
}
