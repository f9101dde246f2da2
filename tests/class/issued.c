/* With ISSUED and TESTS_WEIGHT: tokens, fix rates, and students' own tests. */
#include "class/class_run.h"

#define MOODLE(name, id) "\"in/" name "_" id "_assignsubmission_file/rigid_body.c\""

START_TEST(the_token_ties_a_file_to_its_variant)
{
    set_up_class();
    write_temp("roster.csv",
               "id,name\n1,\"Ng, Zo\u00e9\"\n2,Bob Roe\n3,Cy Poe\n4,Dee Loe\n5,Eve Moe\n");
    write_temp("secret", "a secret that is long enough for the test 0123456789\n");
    write_temp("sheet.csv", "Identifier,Full name,Status,Grade,Maximum Grade\n"
                            "Participant 2,Zo\u00e9 Ng,Submitted - 2 hours late,,10.00\n");
    in_class(
        NO_PANDOC
        "$SIMLAB variants --lab rigid_body --roster roster.csv --secret secret --out issued "
        "--defects swapped-cross-operands,stale-stage-times,moments-not-squared\n"
        "token() { grep -o 'simlab-[0-9a-f]*' issued/issued/$1.c | sed 's|^|// |'; }\n"
        "put() { mkdir -p \"${1%%/*}\"; cat >\"$1\"; }\n"
        "put " MOODLE(
            "Zo\u00e9 Ng",
            "2") " <issued/issued/1.c\n"
                 "{ token 2; cat wrong-sign.c; } | put " MOODLE(
                     "Bob Roe",
                     "3") "\n"
                          "{ token 2; cat clean.c; } | put " MOODLE(
                              "Cy Poe",
                              "4") "\n"
                                   "put " MOODLE(
                                       "Dee Loe",
                                       "5") " <clean.c\n"
                                            "{ token 5; echo broken; } | put " MOODLE(
                                                "Eve Moe",
                                                "6") "\n"
                                                     "(cd in; zip -qr ../download.zip .)\n" GRADE
                                                     "download.zip --issued issued");
    ck_assert_str_eq(outcomes(),
                     "2,unchanged,0\n3,graded,60\n4,graded,100\n5,graded,100\n6,compile_error,0\n");
    ck_assert_str_eq(attention(),
                     "4 (Cy Poe): graded, score 100\n    the file carries the token "
                     "issued to 2, Bob Roe, as does another file\n5 (Dee Loe): graded, "
                     "score 100\n    the file carries no token of this key\n");
    const char *page = in_class("cat out/summary.html");
    assert_has(page, "swapped-cross-operands</th><th>model</th><td>2 of 4</td><td>50%");
    assert_has(page, "stale-stage-times</th><th>stepper</th><td>3 of 4</td><td>75%");
    assert_has(page, "Mean 52.0, median 60.");
    assert_lacks(in_class("cat out/feedback/*"), "swapped-cross");
    assert_has(in_class("LC_ALL=C.UTF-8 unzip -Z1 out/feedback.zip"),
               "Zo\u00e9 Ng_2_assignsubmission_file/feedback.txt");

    in_class(GRADE "download.zip --issued issued --gradebook sheet.csv");
    assert_has(in_class("cat out/gradebook.csv"), "late,0.00,10.00\n");
    assert_has(in_class("cat out/scores.csv"), "unchanged,0,yes,,\n");
    /* The diff is made again when the issued side changes, although the work has not. */
    in_class("echo 'int more;' >>issued/issued/1.c; " GRADE "download.zip --issued issued");
    assert_has(in_class("cat out/records/2.json"), "\"-int more;\"");

    assert_has(try_in_class("sed -i s/,rigid_body,/,hopper,/ issued/key.csv; " GRADE
                            "download.zip --issued issued")
                   .err,
               "variants of the lab hopper");
}
END_TEST

START_TEST(the_folder_remembers_the_key_and_a_teammates_token_is_no_flag)
{
    set_up_class();
    write_temp("roster.csv", "id\nann\nbob\ncy\n");
    write_temp("teams.csv", "id,team\nann,Red\nbob,Red\n");
    write_temp("secret", "a secret that is long enough for the test 0123456789\n");
    in_class(
        NO_PANDOC
        "$SIMLAB variants --lab rigid_body --roster roster.csv --secret secret --out issued "
        "--defects swapped-cross-operands,stale-stage-times,moments-not-squared\n"
        "fixed() { grep -o 'simlab-[0-9a-f]*' issued/issued/$1.c | sed 's|^|// |'; cat clean.c; }\n"
        "fixed bob >in/ann.c; mkdir in/cy; cp issued/issued/cy.c in/cy/rigid_body.c\n"
        "fixed cy >in/cy/rigid_body_fixed.c\n" GRADE "in --issued issued --teams teams.csv");
    for (int run = 0; run < 2; run++) {
        ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,100\ncy,graded,100\n");
        ck_assert_str_eq(attention(), "Nothing needs a human.\n");
        assert_has(in_class("cd in; ../kit/build/simlab grade --out ../out --submissions ."),
                   "As in the last run: ISSUED=/");
    }
    assert_has(try_in_class("rm teams.csv; " GRADE "in").err, "which is gone; give its new place");
    in_class(GRADE "in --teams none");
    ck_assert_str_eq(outcomes(), "ann,graded,100\ncy,graded,100\n");
    assert_has(attention(), "carries the token issued to bob");
}
END_TEST

START_TEST(the_folder_remembers_its_course)
{
    set_up_class();
    in_class("$SIMLAB new-lab --lab spring --course course; cp course/reference/spring/spring.c "
             "in/ann.c\n"
             "cp -R $OLDPWD/grader kit\n"
             "kit/build/simlab grade --lab spring --course course --out out --submissions in\n"
             "cp in/ann.c in/bob.c; kit/build/simlab grade --out out --submissions in");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,100\n");
}
END_TEST

/* The near copies depend on these two files. */
START_TEST(a_change_to_the_answer_key_scores_the_tests_again)
{
    set_up_class();
    in_class("mkdir in/ann; cp wrong-sign.c in/ann/rigid_body.c\n"
             "cp kit/reference/rigid_body/test_rigid_body.c in/ann\n" GRADE "in --tests-weight 25");
    const char *const changes[] = {"equivalents.txt", "test_rigid_body.c"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        in_class("echo >>kit/reference/rigid_body/%s", changes[i]);
        assert_has(try_in_class(GRADE "in").err, "Scoring");
    }
    ck_assert_str_eq(outcomes(), "ann,graded,70\n");
}
END_TEST

START_TEST(own_tests_count_for_their_weight)
{
    set_up_class();
    in_class("mkdir in/ann; cp wrong-sign.c in/ann/rigid_body.c; cp clean.c in/bob.c\n"
             "cp kit/reference/rigid_body/test_rigid_body.c in/ann\n" GRADE "in --tests-weight 25");
    ck_assert_str_eq(outcomes(), "ann,graded,70\nbob,graded,75\n");
    assert_has(in_class("cat out/feedback/ann.txt"), "missed 0 of");
    assert_has(in_class("cat out/feedback/bob.txt"), "No test_rigid_body.c");
    assert_lacks(try_in_class(GRADE "in --tests-weight 50").err, "Scoring");
    ck_assert_str_eq(outcomes(), "ann,graded,80\nbob,graded,50\n");

    assert_has(in_class(GRADE "in"), "own tests count for 50%");
    ck_assert_str_eq(outcomes(), "ann,graded,80\nbob,graded,50\n");
    in_class(GRADE "in --tests-weight 0");
    ck_assert_str_eq(outcomes(), "ann,graded,60\nbob,graded,100\n");
    assert_lacks(in_class(GRADE "in"), "own tests");
    ck_assert_str_eq(outcomes(), "ann,graded,60\nbob,graded,100\n");
    assert_has(try_in_class(
                   "sed -i 's/tests_weight\": 0/tests_weight\": 101/' out/class.json; " GRADE "in")
                   .err,
               "class.json is damaged");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_token_ties_a_file_to_its_variant);
    tcase_add_test(tests, the_folder_remembers_the_key_and_a_teammates_token_is_no_flag);
    tcase_add_test(tests, the_folder_remembers_its_course);
    tcase_add_test(tests, own_tests_count_for_their_weight);
    add_long_test(tests, a_change_to_the_answer_key_scores_the_tests_again);
}
