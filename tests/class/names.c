/* Who sent an entry, and whether it is the work. */
#include "base/list.h"
#include "class/download/filename.h"
#include "class/download/survey.h"
#include "support/shell.h"

typedef struct {
    const char *path;
    Match source;
    Match tests;
} Named;

static const Named NAMES[] = {
    {"hopper.c", MATCH_NAME, MATCH_NONE},
    {"Hopper.C", MATCH_NAME, MATCH_NONE},
    {"hopper-2.c", MATCH_NAME, MATCH_NONE},
    {"hopper (1).c", MATCH_NAME, MATCH_NONE},
    {"hopper.c-1.txt", MATCH_NAME, MATCH_NONE},
    {"lab\\labs\\hopper\\hopper.c.txt", MATCH_NAME, MATCH_NONE},
    {"../hopper.c", MATCH_NAME, MATCH_NONE},
    {"jane_hopper final.c", MATCH_PART, MATCH_NONE},
    {"solution.c", MATCH_ANY_C, MATCH_NONE},
    {"hopper.txt", MATCH_ANY_C, MATCH_NONE},
    {"test_hopper (2).c", MATCH_NONE, MATCH_NAME},
    {"hopper_tests.c", MATCH_NONE, MATCH_PART},
    {"tests.c", MATCH_NONE, MATCH_ANY_C},
    {"hopper", MATCH_NONE, MATCH_NONE},
    {"hopper.h", MATCH_NONE, MATCH_NONE},
    {"hopper.c.1.bak", MATCH_NONE, MATCH_NONE},
    {"main.c", MATCH_NONE, MATCH_NONE},
    {"__MACOSX/lab/._hopper.c", MATCH_NONE, MATCH_NONE},
    {"lab/.issued/hopper.c", MATCH_NONE, MATCH_NONE},
    {"lab/grader/checks/hopper/model.c", MATCH_NONE, MATCH_NONE},
    {"lab/grader/workbench/hint.c", MATCH_NONE, MATCH_NONE}, /* from a bundle of release 1.0 */
    {"simlab/reference/hopper/hopper.c", MATCH_NONE, MATCH_NONE},
    {"simlab/reference/hopper/test_hopper.c", MATCH_NONE, MATCH_NONE},
};

START_TEST(the_work_is_known_by_its_name)
{
    ck_assert_int_eq(match_source(NAMES[_i].path, "hopper"), NAMES[_i].source);
    ck_assert_int_eq(match_tests(NAMES[_i].path, "hopper"), NAMES[_i].tests);
}
END_TEST

typedef struct {
    const char *paths; /* a whole download */
    const char *first; /* what its first entry says: id, name, path, reply, late */
} Download;

static const Download DOWNLOADS[] = {
    {"doejane_12_34_hopper.c", "12|doejane|hopper.c|doejane_12_34_feedback.txt|0"},
    {"doe_jane_LATE_12_34_1_2_x.c", "12|doe_jane|1_2_x.c|doe_jane_LATE_12_34_feedback.txt|1"},
    {"late_12_34_hopper.c", "12||hopper.c|late_12_34_feedback.txt|1"},
    {"slate_12_34_hopper.c", "12|slate|hopper.c|slate_12_34_feedback.txt|0"},
    {"doe_12_text.html", "12|doe|text.html||0"},
    {"all/subs/12_34_hopper.c", "12||hopper.c|12_34_feedback.txt|0"},
    {"Jo Ng_7_assignsubmission_file/a/b.c",
     "7|Jo Ng|a/b.c|Jo Ng_7_assignsubmission_file/feedback.txt|0"},
    {"Jo_7_assignsubmission_file_/b.c", "7|Jo|b.c|Jo_7_assignsubmission_file_/feedback.txt|0"},
    {"Jo_7_assignsubmission_file_1_2_b.c",
     "7|Jo|1_2_b.c|Jo_7_assignsubmission_file_feedback.txt|0"},
    {"Lab_j_doe_attempt_2024-01-02-03-04-05_hopper.c", "j_doe||hopper.c||0"},
    {"7-8 - Jo Ng - Sep 5, 2026 1205 PM - a - b.c", "7|Jo Ng|a - b.c||0"},
    {"7-8 - Jo Ng- 5 September 2026 13:05/hopper.c", "7|Jo Ng|hopper.c||0"},
    {"a_1_b@example.edu_2_hopper.c", "a_1_b@example.edu||hopper.c||0"},
    {"jo_1_2_x_9_assignsubmission_file_a.c;al_3_4_a.c;bo_5_6_a.c",
     "1|jo|x_9_assignsubmission_file_a.c|jo_1_2_feedback.txt|0"},
    {"bob.c;al_3_4_hopper.c", "bob||hopper.c||0"},
    {"j.doe.c.txt", "j.doe||hopper.c||0"},
    {"student-2.c", "student-2||hopper.c||0"},
    {"ann (1).c", "ann||hopper.c||0"},
    {"ann.tar.gz", "ann||ann.tar.gz||0"},
    {"ann/src/hopper.c;bob/report.pdf", "ann||src/hopper.c||0"},
    {"ann/src/hopper.c", "ann||src/hopper.c||0"},
    {"ann/hopper.c;ann/hopper-2.c", "ann||hopper.c||0"},
    {"ann/labs/hopper/hopper.c;ann/labs/orbit/orbit.c", "ann||labs/hopper/hopper.c||0"},
    {"ann/hopper_1_2_x.c;bob/hopper.c", "ann||hopper_1_2_x.c||0"},
    {"class/ann/hopper.c;class/bob/hopper.c;README;__MACOSX/class/._ann", "ann||hopper.c||0"},
    {"hopper/ann.c;hopper/bob.zip", "ann||hopper.c||0"},
};

START_TEST(the_sender_is_read_from_the_name)
{
    StringList paths = {0};
    list_split(&paths, DOWNLOADS[_i].paths, ";");
    Survey survey = {"hopper", .chosen = LAYOUT_COUNT};
    for (size_t i = 0; i < paths.count; i++) {
        survey_add(&survey, paths.items[i]);
    }
    survey_close(&survey);
    Sender sender;
    Layout layout;
    NameReadings readings = {0};
    ck_assert_int_eq(survey_read(&survey, paths.items[0], &layout, &sender), SENT_BY_STUDENT);
    layout_rules(layout)->read(text_string(&sender.label), &readings);
    const NameReading *first = readings.items;
    ck_assert_str_eq(formatted("%s|%s|%s|%s|%d", first->id, first->name, text_string(&sender.path),
                               first->reply, first->late),
                     DOWNLOADS[_i].first);
    readings_free(&readings);
    sender_free(&sender);
    survey_free(&survey);
    list_free(&paths);
}
END_TEST

START_TEST(no_source_of_the_grader_is_taken_for_the_work)
{
    StringList paths = {0};
    list_split(&paths, sh_ok("find grader -name '*.c'"), "\n");
    ck_assert_uint_gt(paths.count, 0);
    for (size_t i = 0; i < paths.count; i++) {
        ck_assert_msg(is_clutter(paths.items[i], "hopper"), "%s could be graded", paths.items[i]);
    }
    list_free(&paths);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_source_of_the_grader_is_taken_for_the_work);
    add_test_for_each(tests, the_work_is_known_by_its_name, NAMES);
    add_test_for_each(tests, the_sender_is_read_from_the_name, DOWNLOADS);
}
