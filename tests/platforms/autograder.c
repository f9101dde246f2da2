/* The packages for hosted platforms, run on each platform's layout of folders. */
#include "issue/issuing.h"
#include "support/submissions.h"

#include <unistd.h>

#define PACKAGE "$SIMLAB autograder --lab rigid_body --seed 77 "
#define WITHOUT_LANDLOCK "$BUILD/tests/tools/without landlock "
#define RUN_GRADESCOPE "env SIMLAB_ROOT=$T/root $T/root/run_autograder"
#define RUN_PRAIRIELEARN "env SIMLAB_ROOT=$T/root $T/root/tests/run.sh"

static void upload(const char *folder, const char *submission, const char *name)
{
    sh_ok("rm -rf $T/root/%s $T/root/results; install -D %s \"$T/root/%s/%s\"", folder,
          write_submission(submission_named(submission)), folder, name);
}

static json_t *results(void)
{
    return sh_json("cat $T/root/results/results.json");
}

static const char *gradescope_status(const json_t *result)
{
    ck_assert_str_eq(string_at(result, "output_format"), "text");
    return string_at(json_object_get(result, "extra_data"), "status");
}

/* The stages add up to the score, out of 100. */
static void check_stages(const json_t *result, const char *points, const char *most, int score)
{
    const json_t *stages = json_object_get(result, "tests");
    int sum = 0;
    int sum_of_most = 0;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        ck_assert(*string_at(stage, "name") && *string_at(stage, "output"));
        sum += integer_at(stage, points);
        sum_of_most += integer_at(stage, most);
    }
    ck_assert_int_eq(sum, score);
    ck_assert_int_eq(sum_of_most, 100);
}

static void check_gradescope(int score)
{
    const json_t *result = results();
    ck_assert_str_eq(gradescope_status(result), "graded");
    ck_assert_int_eq(integer_at(result, "score"), score);
    assert_has(string_at(result, "output"), "SEED=77");
    check_stages(result, "score", "max_score", score);
    ck_assert_str_eq(string_at(json_array_get(json_object_get(result, "tests"), 0), "status"),
                     score == 100 ? "passed" : "failed");
}

static void check_not_gradable(const json_t *result, const char *reason)
{
    ck_assert(json_is_false(json_object_get(result, "gradable")));
    ck_assert_ptr_null(json_object_get(result, "score"));
    assert_has(json_string_value(json_array_get(json_object_get(result, "format_errors"), 0)),
               reason);
}

START_TEST(gradescope_runs_its_package)
{
    sh_ok(PACKAGE "--for gradescope --out $T/a.zip && " PACKAGE "--for Gradescope --out $T/ && "
                  "cmp $T/a.zip $T/rigid_body-gradescope.zip");
    sh_ok("mkdir $T/root; unzip -q $T/a.zip -d $T/root/source; cp $T/root/source/run_* $T/root");
    assert_no_answers("$T/root");
    /* With no apt-get to be found, setup.sh only names its packages. */
    sh_ok("mkdir $T/bin; ln -s /usr/bin/* $T/bin; rm $T/bin/apt-get; "
          "PATH=$T/bin SIMLAB_ROOT=$T/root bash $T/root/source/setup.sh");

    upload("submission", "clean", "my lab/Rigid_Body (1).C");
    sh_ok(RUN_GRADESCOPE);
    check_gradescope(100);
    upload("submission", "wrong-sign", "rigid_body.c.txt");
    sh_ok(WITHOUT_LANDLOCK RUN_GRADESCOPE);
    check_gradescope(60);
    upload("submission", "calls-the-grader", "rigid_body.c.txt");
    sh_ok(WITHOUT_LANDLOCK RUN_GRADESCOPE);
    ck_assert_int_eq(integer_at(results(), "score"), 60);
    ck_assert_str_eq(sh_ok("bash tests/sandbox/stray_exports.sh $T/root/source/build/simlab"), "");

    /* Not even as root without Landlock can a submission write its own result. */
    write_temp("root/submission/rigid_body.c.txt",
               formatted("#include <stdio.h>\n#include <stdlib.h>\n"
                         "__attribute__((constructor)) static void start(void) {\n"
                         "fputs(\"{}\", fopen(\"%s\", \"w\")); exit(0); }\n",
                         in_temp("root/results/forged")));
    sh_ok(WITHOUT_LANDLOCK RUN_GRADESCOPE " && test ! -e $T/root/results/forged");
    check_gradescope(0);

    upload("submission", "clean", "rigid_body.c");
    ck_assert_int_eq(sh("rm $T/bin/{cc,gcc,clang}*; PATH=$T/bin " RUN_GRADESCOPE).status, 2);
    ck_assert_str_eq(gradescope_status(results()), "grader_error");
    assert_has(string_at(results(), "output"), "NOT GRADED");
}
END_TEST

START_TEST(prairielearn_runs_its_package)
{
    sh_ok(PACKAGE "--for prairielearn --out $T/root/");
    assert_no_answers("$T/root");
    const json_t *info = sh_json("cat $T/root/info.json");
    ck_assert_str_eq(string_at(json_object_get(info, "externalGradingOptions"), "entrypoint"),
                     "/grade/tests/run.sh");
    sh_ok("grep -E '\"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\"' $T/root/info.json");
    assert_has(sh(PACKAGE "--for prairielearn --out $T/root").err, "add --force");
    sh_ok(PACKAGE "--for prairielearn --out $T/root --force");
    ck_assert(json_equal(info, sh_json("cat $T/root/info.json")));

    upload("student", "wrong-sign", "rigid_body.c");
    sh_ok("mkdir $T/bin; ln -s /bin/false $T/bin/cc; PATH=$T/bin:$PATH " RUN_PRAIRIELEARN);
    check_not_gradable(results(), "not your fault");

    /* The package clears its environment, so this script tells it of the run's cache of objects. */
    sh_ok("rm $T/bin/cc; { echo '#!/bin/bash'; declare -p ${!CCACHE_@}; "
          "echo \"exec ccache $(command -v cc)\" '\"$@\"'; } >$T/bin/cc; chmod +x $T/bin/cc");
    /* The platform's image puts a check.h of its own first. */
    write_temp("cgrader/check.h", "#error not the real Check\n");
    sh_ok(
        "PATH=$T/bin:$PATH; "
        "export C_INCLUDE_PATH=$T/cgrader CPATH=$T/cgrader CPPFLAGS=-I$T/cgrader; " WITHOUT_LANDLOCK
            RUN_PRAIRIELEARN);
    ck_assert_double_eq(json_number_value(json_object_get(results(), "score")), 0.6);
    check_stages(results(), "points", "max_points", 60);
}
END_TEST

typedef struct {
    const char *files; /* a command that makes them in the upload's folder, from $GOOD */
    const char *status;
    const char *says;
} Upload;

static const Upload UPLOADS[] = {
    {"cp $GOOD solution.c; touch main.c test_rigid_body.c", "graded", "SEED=1"},
    {"mkdir -p __MACOSX .issued labs; cp $GOOD labs/rigid_body-2.c; cp $GOOD rigid_body.c; "
     "touch __MACOSX/rigid_body.c .issued/rigid_body.c a.c; echo 'int f(){int u;}' | "
     "tee -a rigid_body.c labs/*",
     "graded", "The compiler warns"},
    {"touch report.pdf; ln -s $GOOD rigid_body.c", "no_source", "There is no rigid_body.c"},
    {"cp $GOOD rigid_body.c; touch 'rigid_body (1).c'; "
     "install -D /dev/null $'\\xff\"/rigid_body.c'",
     "no_source", "could be your work: rigid_body (1).c, rigid_body.c, ?\"/rigid_body.c."},
    {"printf '#error \"<b>\\\\\\\\\\t\\033\\xff\"' >rigid_body.c", "compile_error", "not compile"},
    {"head -c 2000000 /dev/zero >rigid_body.c", "refused", "limit of 1 MiB"},
};

START_TEST(whatever_is_uploaded_gets_a_valid_result)
{
    const Upload *example = &UPLOADS[_i];
    sh_ok("GOOD=$PWD/" REFERENCE "; mkdir $T/up; cd $T/up; %s", example->files);
    const char *command = "$SIMLAB hosted --lab rigid_body $T/up --for";
    const json_t *gradescope = sh_json("%s gradescope", command);
    const json_t *prairielearn = sh_json("%s prairielearn", command);
    ck_assert_str_eq(gradescope_status(gradescope), example->status);
    assert_has(string_at(gradescope, "output"), example->says);
    if (strcmp(example->status, "graded") == 0) {
        ck_assert_int_eq(integer_at(gradescope, "score"), 100);
        ck_assert_double_eq(json_number_value(json_object_get(prairielearn, "score")), 1.0);
    } else {
        ck_assert_int_eq(integer_at(gradescope, "score"), 0);
        check_not_gradable(prairielearn, example->says);
    }
}
END_TEST

START_TEST(wrong_calls_are_refused)
{
    assert_has(sh(PACKAGE "--for canvas --out $T/a").err, "choose gradescope or prairielearn");
    const Ran missing = sh("$SIMLAB hosted --lab rigid_body --for gradescope $T/none");
    ck_assert(missing.status == 2 && !*missing.out);
    if (geteuid() != 0) {
        assert_has(sh(WITHOUT_LANDLOCK "$BUILD/tests/tools/without seccomp "
                                       "$SIMLAB hosted --lab rigid_body --for gradescope $T")
                       .err,
                   "writing its own result");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gradescope_runs_its_package);
    tcase_add_test(tests, prairielearn_runs_its_package);
    add_test_for_each(tests, whatever_is_uploaded_gets_a_valid_result, UPLOADS);
    tcase_add_test(tests, wrong_calls_are_refused);
}
