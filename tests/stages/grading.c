/* Grading in labs of one, two and five stages: by a student, for a class and on a platform. */
#include "stages/staged.h"

typedef struct {
    int score; /* of wrong.c, as are the points */
    const char *points;
    const char *misses; /* of the lab's own test_staged.c */
    const char *readme;
    const char *question;
} Expected;

static const Expected EXPECTED[SHAPE_COUNT] = {
    [ONE_STAGE] = {0, "first 0 / 100\n", "  first          missed 4 of 8 defects\n",
                   "with one defect. Find it and\nfix it.", "Fix the one defect in"},
    [TWO_STAGES] = {0, "first 0 / 75\nwhole 0 / 25\n", "  first          missed 4 of 8 defects\n",
                    "with one defect. Find it and\nfix it.", "Fix the one defect in"},
    [FIVE_STAGES] = {41,
                     "first 5 / 5\nsecond 15 / 15\nthird 21 / 21\nfourth 0 / 24\nwhole 0 / 35\n",
                     "  first          missed 0 of 2 defects\n"
                     "  second         missed 2 of 2 defects\n"
                     "  third          missed 2 of 2 defects\n"
                     "  fourth         missed 0 of 2 defects\n",
                     "with four defects, one in each stage. Find them and\nfix them.",
                     "Fix the four defects in"},
};

/* A line for each stage, as in Expected. */
static const char *points_of(const json_t *stages, const char *earned, const char *most)
{
    const char *lines = "";
    for (size_t i = 0; i < json_array_size(stages); i++) {
        const json_t *stage = json_array_get(stages, i);
        lines = formatted("%s%s %d / %d\n", lines, string_at(stage, "name"),
                          integer_at(stage, earned), integer_at(stage, most));
    }
    return lines;
}

START_TEST(the_verdict_has_each_stage_with_its_points)
{
    open_staged(_i);
    ck_assert_int_eq(integer_at(sh_json(RUN "grade --format json --src " REFERENCE LAB), "score"),
                     100);
    const json_t *result = sh_json(RUN "grade --format json --src wrong.c" LAB);
    ck_assert_int_eq(integer_at(result, "score"), EXPECTED[_i].score);
    ck_assert_str_eq(points_of(json_object_get(result, "stages"), "points", "max_points"),
                     EXPECTED[_i].points);
    ck_assert_str_eq(sh(RUN "grade --src wrong.c" LAB
                            " | grep -E '^(first|second|third|fourth|whole) ' | tr -s ' '")
                         .out,
                     EXPECTED[_i].points);
}
END_TEST

START_TEST(the_report_suspects_only_the_wrong_function)
{
    open_staged(_i);
    sh_ok(RUN "report --src wrong.c --out report.html" LAB);
    ck_assert_str_eq(
        sh_ok("sed -n 's/^<tr class=\"stage\"><th[^>]*>\\(.*\\)<th>/\\1 /p' $T/report.html"),
        EXPECTED[_i].points);
    ck_assert_str_eq(sh_ok("grep -o 'suspect: <code>[^<]*' $T/report.html"),
                     "suspect: <code>times5\n");
}
END_TEST

START_TEST(a_students_suite_is_scored_in_every_stage)
{
    open_staged(_i);
    const char *out = sh_ok(RUN "mytests" LAB);
    assert_has(out, "Score of the suite: 50 / 100\n");
    ck_assert_str_eq(strstr(out, "  first  "), EXPECTED[_i].misses);
}
END_TEST

START_TEST(a_class_is_issued_and_graded)
{
    open_staged(_i);
    write_temp("roster.csv", "id,name\n1,Ann Ash\n2,Bob Roe\n3,Cy Poe\n");
    const char *issued = sh_ok(NO_PANDOC RUN "variants --roster roster.csv --secret secret "
                                             "--out issued --defects minus-5" LAB);
    assert_has(issued, _i == FIVE_STAGES ? "grading 16 files" : "grading 2 files");
    assert_has(sh_ok("cat $T/issued/key.csv"),
               _i == FIVE_STAGES ? "\n1,minus-2 minus-3 minus-4 minus-5," : "\n1,minus-5,");
    assert_has(sh_ok("unzip -p $T/issued/bundles/1.zip staged/README.md"), EXPECTED[_i].readme);

    sh_ok("cd $T && mkdir in && cp issued/issued/1.c in && "
          "{ head -1 issued/issued/2.c; cat wrong.c; } >in/2.c && "
          "{ head -1 issued/issued/3.c; cat " REFERENCE "; } >in/3.c");
    sh_ok(RUN "grade --submissions in --issued issued --out grades" LAB);
    const int scores[] = {0, EXPECTED[_i].score, 100};
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(integer_at(sh_json("cat $T/grades/records/%d.json", i + 1), "score"),
                         scores[i]);
    }
    assert_has(
        sh_ok("cat $T/grades/summary.html"),
        formatted("minus-5</th><th>%s</th><td>1 of 3", _i == FIVE_STAGES ? "fourth" : "first"));
}
END_TEST

START_TEST(a_hosted_grader_lists_each_stage)
{
    open_staged(_i);
    sh_ok("install -D $T/wrong.c $T/upload/staged.c");
    const json_t *result = sh_json(RUN "hosted --for gradescope --upload upload" LAB);
    ck_assert_int_eq(integer_at(result, "score"), EXPECTED[_i].score);
    ck_assert_str_eq(points_of(json_object_get(result, "tests"), "score", "max_score"),
                     EXPECTED[_i].points);
    result = sh_json(RUN "hosted --for prairielearn --upload upload" LAB);
    ck_assert_str_eq(points_of(json_object_get(result, "tests"), "points", "max_points"),
                     EXPECTED[_i].points);
    sh_ok(RUN "autograder --for prairielearn --out question" LAB);
    assert_has(sh_ok("cat $T/question/question.html"), EXPECTED[_i].question);
}
END_TEST

typedef struct {
    const char *stages;
    const char *message;
} BadPoints;

static const BadPoints BAD_POINTS[] = {
    {"STAGE(first, 0, BY(2))", "the stage first needs .points, from 1 to 100"},
    {"STAGE(first, 101, BY(2))", "the stage first needs .points, from 1 to 100"},
    {"STAGE(first, 100, BY(2)), STAGE(whole, -5, ALL)",
     "the stage whole needs .points, from 1 to 100"},
    {"STAGE(first, 60, BY(2)), STAGE(whole, 30, ALL)",
     "the points of the stages add up to 90, and must add up to 100"},
    /* Four stages get the usual points only if none of them gives its own. */
    {"STAGE(a, 40, BY(2)), STAGE(b, 0, BY(3)), STAGE(c, 30, BY(4)), STAGE(whole, 30, ALL)",
     "the stage b needs .points, from 1 to 100"},
};

START_TEST(bad_points_are_refused_with_the_cause)
{
    write_stages(BAD_POINTS[_i].stages);
    const Ran ran = sh(RUN "grade --src " REFERENCE LAB);
    ck_assert_int_eq(ran.status, 2);
    ck_assert_str_eq(ran.out, "");
    assert_has(ran.err,
               formatted("the checks of staged are not usable: %s", BAD_POINTS[_i].message));
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each_shape(tests, the_verdict_has_each_stage_with_its_points);
    add_test_for_each_shape(tests, the_report_suspects_only_the_wrong_function);
    add_test_for_each_shape(tests, a_students_suite_is_scored_in_every_stage);
    add_test_for_each_shape(tests, a_class_is_issued_and_graded);
    add_test_for_each_shape(tests, a_hosted_grader_lists_each_stage);
    add_test_for_each(tests, bad_points_are_refused_with_the_cause, BAD_POINTS);
}
