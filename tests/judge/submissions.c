/* Sloppy files score 100; broken ones get a plain message, and valid output in every format. */
#include "support/submissions.h"
#include "base/list.h"
#include "sandbox/guards.h"
#include "support/verdict.h"

#include <sys/prctl.h>
#include <sys/wait.h>

/* A quick run tries every format on these. A full run does so on every unusual file. */
static const char HARD_TO_FORMAT[] =
    "prints-bad-bytes thousands-of-errors too-large nan crash forged-summary";

static const char *grade_as(const Submission *submission, const char *format)
{
    const char *out = sh_ok("mkdir -p $T/tmp; TMPDIR=$T/tmp $SIMLAB grade --lab rigid_body "
                            "--format %s $T/%s.c | tee $T/out.%s",
                            format, submission->name, format);
    ck_assert_msg(strlen(out) < 30000, "%s is too long in %s", submission->name, format);
    assert_lacks(out, "\033");
    return out;
}

static void check_the_other_formats(const Submission *submission, const json_t *result)
{
    const char *text = grade_as(submission, "text");
    assert_has(text, formatted(" %d / 100", integer_at(result, "score")));
    assert_has(text, submission->says ? submission->says : "");

    grade_as(submission, "tap");
    const Ran proved = sh("prove --exec cat $T/out.tap");
    assert_lacks(proved.out, "Parse errors");
    assert_has(proved.out, submission->score == 100 ? "Result: PASS" : "Result: FAIL");

    grade_as(submission, "junit");
    const char *problems = sh_ok("xmllint --xpath 'count(//failure | //error) = "
                                 "//testsuite/@failures + //testsuite/@errors and "
                                 "(count(//failure | //error) = 0) = %s()' $T/out.junit",
                                 submission->score == 100 ? "true" : "false");
    assert_has(problems, "true");
}

START_TEST(each_kind_gets_its_verdict)
{
    const Submission *submission = &submissions[_i];
    if (submission->needs_file_guard && !guards_probe().landlock) {
        return;
    }
    write_submission(submission);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* whatever is left behind becomes this test's child */

    grade_as(submission, "json");
    const json_t *result = sh_json("cat $T/out.json");
    const char *status = submission->status ? submission->status : "graded";
    ck_assert_msg(integer_at(result, "score") == submission->score &&
                      strcmp(string_at(result, "status"), status) == 0,
                  "%s:\n%s", submission->name, grade_as(submission, "text"));
    ck_assert_uint_le(strlen(string_at(result, "output")), 8192);
    ck_assert_uint_le(strlen(string_at(result, "compiler_output")), 8192);
    if (submission->says) {
        assert_has(string_at(result, "text"), submission->says);
    }
    const bool unusual = submission->score < 100 || submission->diagnostics || submission->says;
    if (is_full() ? unusual : has_word(HARD_TO_FORMAT, submission->name)) {
        check_the_other_formats(submission, result);
    }

    ck_assert_str_eq(sh_ok("ls -A $T/tmp"), "");
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
}
END_TEST

START_TEST(sloppy_files_score_100_under_clang)
{
    for (int i = 0; i < submission_count; i++) {
        if (submissions[i].score == 100) {
            const json_t *result =
                graded("--cc clang --lab rigid_body %s", write_submission(&submissions[i]));
            ck_assert_msg(integer_at(result, "score") == 100, "%s", submissions[i].name);
        }
    }
}
END_TEST

START_TEST(sloppy_files_do_not_spoil_the_csv)
{
    const char *clean =
        sh_ok("$SIMLAB run --lab rigid_body %s", write_submission(submission_named("clean")));
    const char *const names[] = {"own-main",        "main-calls-nothing", "prints",
                                 "own-cos-and-exp", "reads-stdin",        "utf16-big"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        const char *path = write_submission(submission_named(names[i]));
        ck_assert_msg(strcmp(sh_ok("$SIMLAB run --lab rigid_body %s", path), clean) == 0, "%s",
                      names[i]);
    }
}
END_TEST

START_TEST(a_hang_costs_one_time_limit_per_stage)
{
    const Submission hanging = {"hanging",
                                .top = "__attribute__((constructor)) void f(void) { for (;;); }"};
    const char *verdict =
        sh_ok("$SIMLAB grade --lab rigid_body %s | tee $T/out", write_submission(&hanging));
    ck_assert_str_eq(sh_ok("grep -c 'timed out' $T/out"), "4\n");
    assert_has(verdict, "skip: fix precession first");
}
END_TEST

START_TEST(a_document_is_named_as_such)
{
    assert_has(sh_ok("$SIMLAB grade --lab rigid_body %s", write_temp("a.c", "%PDF-1.7\n")),
               "It is a PDF");
    ck_assert_int_eq(integer_at(graded("--lab rigid_body %s", write_temp("b.c", "")), "score"), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    for (int i = 0; i < submission_count; i++) {
        add_row(tests, each_kind_gets_its_verdict, i, submissions[i].hangs);
    }
    add_long_test(tests, sloppy_files_score_100_under_clang);
    tcase_add_test(tests, sloppy_files_do_not_spoil_the_csv);
    add_long_test(tests, a_hang_costs_one_time_limit_per_stage);
    tcase_add_test(tests, a_document_is_named_as_such);
}
