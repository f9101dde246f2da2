/* What users wrote against a release keeps working, and what they stored with it still opens.
 * Each folder of RELEASES was written by that release, through write_fixtures.sh. Never edit one.
 */
#include "class/class_run.h"

#include "base/text.h"

static const char *const RELEASES[] = {
    "tests/fixtures/release-1.0", /* commit 2c604d5 */
};

#define VARIANTS                                                                                   \
    NO_PANDOC "kit/build/simlab variants --lab rigid_body --course course --roster roster.csv "    \
              "--secret secret --defects rates-mixed --out "
#define REGRADE "kit/build/simlab grade --lab rigid_body --issued variants --out grades "

/* Leaves a copy of the release's files in $T, and one to compare with in $T/stored. */
static void restore_files(const char *release)
{
    set_up_class();
    sh_ok("cp -R %s/. $T && cp -R %s $T/stored", release, release);
}

/* Issuing packs bundles, which takes the grader's sources. */
static void prepare_to_issue(void)
{
    sh_ok("cp -R grader handouts $T/kit");
}

/* Each student's id, status, score, lateness and override, as scores.csv has them. */
static const char *scores_in(const char *folder)
{
    return in_class("perl -MText::ParseWords -ne 'chomp; @cells = parse_line(\",\", 0, $_); "
                    "@names = @cells if $. == 1; @row{@names} = @cells; "
                    "print join(\"|\", @row{qw(id status score late override)}), \"\\n\"' "
                    "%s/scores.csv",
                    folder);
}

START_TEST(every_name_is_still_there)
{
    sh_ok("bash tests/release/interface.sh $SIMLAB >$T/today");
    const char *lost = sh_ok("LC_ALL=C comm -23 %s/interface.txt $T/today", RELEASES[_i]);
    ck_assert_str_eq(lost, "");
}
END_TEST

START_TEST(a_private_lab_and_a_private_defect_get_the_same_verdicts)
{
    restore_files(RELEASES[_i]);
    ck_assert_str_eq(sh_ok("bash tests/release/verdicts.sh $SIMLAB $T/course"),
                     in_class("cat verdicts.txt"));
    assert_has(sh_ok("$SIMLAB verify spring --course $T/course --seeds 2 --cc gcc --out $T/proof"),
               "spring is sound.");
}
END_TEST

/* The grader may gain a function with a name that a private lab has used all along. */
START_TEST(a_private_helper_may_share_a_name_with_the_grader)
{
    restore_files(RELEASES[_i]);
    assert_has(sh_ok("sed -i s/known_energy/run_suite/ $T/course/grader/checks/spring/* && "
                     "$SIMLAB grade --course $T/course $T/course/reference/spring/spring.c"),
               "100 / 100");
}
END_TEST

START_TEST(a_key_keeps_its_students_and_takes_a_new_one)
{
    restore_files(RELEASES[_i]);
    prepare_to_issue();
    assert_has(in_class("echo 104,Di Example >>roster.csv; " VARIANTS "variants"),
               "1 newly issued, 3 kept as issued");
    in_class("for id in 101 102 103; do cmp {stored/,}variants/issued/$id.c\n"
             "unzip -p variants/bundles/$id.zip rigid_body/labs/rigid_body/rigid_body.c | "
             "cmp - stored/variants/issued/$id.c; done");
    /* Those who were issued the reference's names keep them, also in a file that is made again. */
    in_class("rm variants/issued/101.c; " VARIANTS "variants\n"
             "cmp {stored/,}variants/issued/101.c; cd variants/fixed\n"
             "tail -n +2 101.c | cmp - $T/kit/reference/rigid_body/rigid_body.c\n"
             "[ \"$(tail -n +2 101.c)\" != \"$(tail -n +2 104.c)\" ]");
    ck_assert_str_eq(in_class("grep -v ^104, variants/key.csv | cut -d, -f1-9"),
                     in_class("cut -d, -f1-9 stored/variants/key.csv"));
}
END_TEST

START_TEST(a_secret_gives_the_same_tokens)
{
    restore_files(RELEASES[_i]);
    prepare_to_issue();
    in_class(VARIANTS "afresh");
    ck_assert_str_eq(in_class("cut -d, -f1,3 afresh/key.csv"),
                     in_class("cut -d, -f1,3 variants/key.csv"));
}
END_TEST

START_TEST(a_grading_folder_gives_the_same_grades)
{
    restore_files(RELEASES[_i]);
    assert_has(scores_in("stored/grades"), "103|unchanged|72.5||sent the right file by mail, ");
    assert_has(in_class(REGRADE "--submissions submissions"), "3 graded in this run");
    ck_assert_str_eq(scores_in("grades"), scores_in("stored/grades"));
    ck_assert_str_eq(in_class("cat grades/attention.txt"), "Nothing needs a human.\n");
    in_class("cmp {stored/,}grades/overrides.csv");
    ck_assert_str_eq(in_class("grep -o '\"seed\": [0-9]*' grades/class.json"),
                     in_class("grep -o '\"seed\": [0-9]*' stored/grades/class.json"));
}
END_TEST

START_TEST(students_who_are_not_in_a_later_download_keep_their_grades)
{
    restore_files(RELEASES[_i]);
    in_class("cp submissions/101.c in; " REGRADE "--submissions in");
    ck_assert_str_eq(scores_in("grades"), scores_in("stored/grades"));
}
END_TEST

/* Written by the same release, through write_platform_folders.sh. Each gets an older upload of the
 * first student, which must not count, and the upload of a new student. */
static const struct {
    const char *folder, *older, *new, *line;
} PLATFORM_FOLDERS[] = {
    {"canvas", "doejo_11_69_rigid_body.c", "zed_99_72_rigid_body.c", "99|graded|100|no|\n"},
    {"moodle", NULL, "Zed_99_assignsubmission_file/rigid_body.c", "99|graded|100||\n"},
    {"blackboard", "Lab_1_jdoe_attempt_2026-01-01-10-00-00_rigid_body.c",
     "Lab_1_zed_attempt_2026-01-03-10-00-00_rigid_body.c", "zed|graded|100||\n"},
};

START_TEST(a_platforms_grading_folder_opens_whole)
{
    restore_files("tests/fixtures/release-1.0-platforms");
    const char *folder = PLATFORM_FOLDERS[_i].folder, *line = PLATFORM_FOLDERS[_i].line;
    if (PLATFORM_FOLDERS[_i].older) {
        in_class("cp wrong-sign.c in/%s", PLATFORM_FOLDERS[_i].older);
    }
    for (int run = 0; run < 2; run++) {
        in_class("install -D clean.c in/%s; kit/build/simlab grade --submissions in --out %s",
                 PLATFORM_FOLDERS[_i].new, folder);
        Text now = {0};
        text_add(&now, scores_in(folder));
        assert_has(now.data, line);
        text_replace(&now, line, "");
        ck_assert_str_eq(now.data, scores_in(formatted("stored/%s", folder)));
        text_free(&now);
    }
    in_class("cmp stored/%s/scores.csv %s/scores-backup-1.csv", folder, folder);
}
END_TEST

START_TEST(a_key_with_translated_identifiers_keeps_its_students)
{
    restore_files(RELEASES[_i]);
    prepare_to_issue();
    assert_has(in_class("sed -i 's|^101,|Teilnehmer/in101,|' variants/key.csv\n"
                        "sed -i 's|^101,|Teilnehmer/in101,|' roster.csv; grep -q Teilnehmer "
                        "variants/key.csv\n" VARIANTS "variants"),
               "3 kept as issued");
}
END_TEST

/* The work has a name that says nothing, so any other C file in the bundle would be its rival. */
START_TEST(the_work_is_found_in_a_bundle_that_is_sent_whole)
{
    restore_files(RELEASES[_i]);
    in_class(
        "mkdir in/101; cd in/101\n"
        "xargs dirname <$T/bundle-files.txt | xargs mkdir -p; xargs touch <$T/bundle-files.txt\n"
        "rm rigid_body/labs/rigid_body/rigid_body.c\n"
        "cp $T/submissions/101.c rigid_body/labs/rigid_body/solution.c");
    in_class(GRADE "in --issued variants");
    ck_assert_str_eq(outcomes(), "101,graded,100\n");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, every_name_is_still_there, RELEASES);
    add_test_for_each(tests, a_private_lab_and_a_private_defect_get_the_same_verdicts, RELEASES);
    add_test_for_each(tests, a_private_helper_may_share_a_name_with_the_grader, RELEASES);
    add_test_for_each(tests, a_key_keeps_its_students_and_takes_a_new_one, RELEASES);
    add_test_for_each(tests, a_secret_gives_the_same_tokens, RELEASES);
    add_test_for_each(tests, a_grading_folder_gives_the_same_grades, RELEASES);
    add_test_for_each(tests, students_who_are_not_in_a_later_download_keep_their_grades, RELEASES);
    add_test_for_each(tests, a_platforms_grading_folder_opens_whole, PLATFORM_FOLDERS);
    add_test_for_each(tests, a_key_with_translated_identifiers_keeps_its_students, RELEASES);
    add_test_for_each(tests, the_work_is_found_in_a_bundle_that_is_sent_whole, RELEASES);
}
