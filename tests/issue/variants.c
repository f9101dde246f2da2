/* make variants, as an instructor runs it through a term. */
#include "issue/issuing.h"

#include <stdlib.h>

#define SNAPSHOT "cd $T/out && sha256sum bundles/* issued/* fixed/*"

static void assert_refused(const char *command, const char *cause)
{
    const Ran ran = sh("%s", command);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, cause);
}

/* A defect for the course's folder. Its change is made to the rigid body's model. */
static void write_defect(const char *name, const char *new_text)
{
    write_temp(formatted("course/reference/rigid_body/defects/%s.defect", name),
               formatted("format: 1\nstage: model\ntier: easy\nfunction: rigid_body_acceleration\n"
                         "caught-by: precession\nexplanation: For a test.\n"
                         "--- old\ncross(momentum, rate)\n--- new\n%s\n",
                         new_text));
}

START_TEST(a_variant_depends_only_on_the_secret_the_lab_and_the_id)
{
    write_temp("roster", "id\nada\n007\n");
    sh_ok(NO_PANDOC VARIANTS "--out $T/out");
    ck_assert_str_eq(sh_ok("stat -c %%a $T/secret $T/out/key.csv"), "600\n600\n");
    ck_assert_str_eq(sh_ok("cut -d, -f1,2 $T/out/key.csv | head -1"), "id,defects\n");
    sh_ok("head -1 $T/out/issued/ada.c | grep -F \"$(grep ^ada $T/out/key.csv | cut -d, -f3)\"");
    /* Apart from its names, it is the variant of the key, and the fixed file is the reference. */
    sh_ok("shape() { sed 's/[A-Za-z_][A-Za-z_0-9]*/x/g; s/^ *//' \"$@\"; }\n"
          "$SIMLAB variant --lab rigid_body --defects \"$(grep ^ada $T/out/key.csv | cut -d, -f2)\""
          " | shape | cmp - <(tail -n +2 $T/out/issued/ada.c | shape) && "
          "shape " REFERENCE " | cmp - <(tail -n +2 $T/out/fixed/ada.c | shape)");

    write_temp("roster", "Name;ID\r\nBond;7\r\n");
    sh_ok(NO_PANDOC "umask 077; TZ=XXX-9 " VARIANTS "--out \"$T/other place\" --jobs 1");
    sh_ok("cmp $T/out/bundles/007.zip \"$T/other place/bundles/7.zip\"");
    ck_assert_int_eq(sh("cmp $T/out/issued/007.c $T/out/issued/ada.c").status, 1);
}
END_TEST

START_TEST(a_rerun_keeps_what_was_issued_and_mends_what_is_missing)
{
    write_temp("roster", "id,section\nada,A\nbob,A\ncy,B\n");
    assert_has(sh_ok(NO_PANDOC VARIANTS "--out $T/out --by section" ONE_VARIANT),
               "The class has 1 distinct variant.\nWarning: that is few");
    sh_ok("cd $T/out/bundles; cmp ada.zip bob.zip && ! cmp ada.zip cy.zip");
    const char *before = sh_ok(SNAPSHOT);
    write_temp("before", before);

    assert_refused(VARIANTS "--out $T/out --lab hopper", "holds the variants of rigid_body");
    assert_refused(VARIANTS "--out $T/out --secret $T/none", "name the secret");
    assert_refused("echo other >$T/other; " VARIANTS "--out $T/out --secret $T/other",
                   "another secret");
    assert_refused("flock $T/out " VARIANTS "--out $T/out", "another run");
    assert_refused("cp -r $T/out $T/lost; rm $T/lost/key.csv; " VARIANTS "--out $T/lost",
                   "is not in key.csv");
    ck_assert_str_eq(sh_ok(SNAPSHOT), before);
    sh_ok("test ! -e $T/none");

    /* The catalogue grows, one student leaves, two join, and some files were never written. */
    write_defect("aaa-new", "cross(rate, momentum)");
    write_temp("roster", "id,section\ndee,a\nADA,B\nbob,A\neve,C\n");
    sh_ok("rm $T/out/bundles/{bob,cy}.zip $T/out/{issued,fixed}/{bob,cy}.c");
    assert_has(sh_ok(NO_PANDOC VARIANTS
                     "--out $T/out --by section --course $T/course "
                     "--defects aaa-new,equal-slope-weights,energy-without-half"),
               "2 newly issued, 3 kept as issued (1 not on this roster)");
    sh_ok("cd $T/out; sha256sum -c ../before && cmp bundles/ada.zip bundles/dee.zip");
    ck_assert_str_eq(sh_ok("grep aaa-new $T/out/key.csv | cut -d, -f1"), "eve\n");
}
END_TEST

START_TEST(a_killed_run_is_finished_by_the_next)
{
    sh_ok("seq 30 >$T/roster");
    sh(NO_PANDOC VARIANTS "--out $T/out --jobs 1" ONE_VARIANT " & "
                          "while kill -0 $! && [ ! -e $T/out/bundles/2.zip ]; do sleep 0.01; done; "
                          "kill -9 $!; wait");
    const char *key = sh_ok("cat $T/out/key.csv");
    assert_has(sh_ok(NO_PANDOC VARIANTS "--out $T/out"), "0 newly issued, 30 kept");
    ck_assert_str_eq(sh_ok("cat $T/out/key.csv"), key);
    sh_ok("cd $T/out; for i in $(seq 30); do "
          "unzip -p bundles/$i.zip '*/.issued/*.c' | cmp - issued/$i.c || exit; done");
    ck_assert_str_eq(sh_ok("ls -A $T/out/bundles | wc -l"), "30\n");
}
END_TEST

START_TEST(odd_ids_stay_inside_the_folder_and_apart)
{
    write_temp("roster", "id\n../x\na/b\na_b\na%2Fb\n=1+1\n..\n/etc/x\n-rf\nJos\u00e9\na\\b\n");
    sh_ok(NO_PANDOC VARIANTS "--out $T/deep/out" ONE_VARIANT);
    ck_assert_str_eq(sh_ok("cd $T/deep; ls -A . out; cd out/bundles; LC_ALL=C ls -A | xargs"),
                     ".:\nout\n\nout:\nbundles\nfixed\nissued\nkey.csv\nspellings.txt\n"
                     "%2Drf.zip %2E.%2Fx.zip %2E..zip %2Fetc%2Fx.zip %3D1+1.zip Jos%C3%A9.zip "
                     "a%252Fb.zip a%2Fb.zip a%5Cb.zip a_b.zip\n");
    ck_assert_int_eq(sh("grep -E '(^|,)[-=+@]' $T/deep/out/key.csv").status, 1);
    assert_has(sh_ok(VARIANTS "--out $T/deep/out"), "0 newly issued, 10 kept as issued.");
}
END_TEST

static const char *const UNFIT[][2] = {
    {"cross(momentum, (rate))", "nothing was issued, since the file with unfit scores 100"},
    {"cross(momentum, rate", "the file with unfit does not compile"},
};

START_TEST(a_variant_that_fails_its_proof_is_not_issued)
{
    write_temp("roster", "ada\n");
    write_defect("unfit", UNFIT[_i][0]);
    assert_refused(NO_PANDOC VARIANTS "--out $T/out --course $T/course --defects unfit",
                   UNFIT[_i][1]);
    ck_assert_str_eq(sh_ok("ls -A $T/out"), "");
}
END_TEST

START_TEST(a_course_can_issue_its_own_defects_to_everybody)
{
    write_temp("roster", "ada\nbob\ncy\n");
    assert_refused(VARIANTS "--out $T/out --draw mine", "takes all or course, not 'mine'");
    assert_refused(VARIANTS "--out $T/out --draw course", "needs a COURSE= that has defects");
    write_defect("our-own", "cross(rate, momentum)");
    sh_ok(NO_PANDOC VARIANTS "--out $T/out --course $T/course --draw course");
    ck_assert_str_eq(sh_ok("grep -c ,our-own $T/out/key.csv"), "3\n");
}
END_TEST

START_TEST(all_defects_of_a_renamed_stage_are_reported_at_once)
{
    write_temp("roster", "ada\n");
    write_defect("first", "cross(rate, momentum)");
    write_defect("second", "cross(rate, rate)");
    assert_refused("sed -i 's/^stage: .*/stage: physics/' $T/course/*/*/defects/*; " VARIANTS
                   "--out $T/out --course $T/course",
                   "/defects/\n  first.defect: the stage must be model, stepper or diagnostics\n"
                   "  second.defect: the stage must be");
}
END_TEST

START_TEST(a_bad_roster_leaves_nothing_behind)
{
    write_temp("roster", "ada\nbob\nada\n");
    assert_refused(VARIANTS "--out $T/out", "line 3 has a duplicate id");
    ck_assert_str_eq(sh_ok("ls -A $T"), "roster\n");
}
END_TEST

START_TEST(every_variant_of_a_large_class_is_proven)
{
    sh_ok("seq 1500 >$T/roster");
    assert_has(sh_ok(VARIANTS "--out $T/out --lab %s", lab_named(_i)), "1500 newly issued");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_variant_depends_only_on_the_secret_the_lab_and_the_id);
    tcase_add_test(tests, a_rerun_keeps_what_was_issued_and_mends_what_is_missing);
    add_long_test(tests, a_killed_run_is_finished_by_the_next);
    tcase_add_test(tests, odd_ids_stay_inside_the_folder_and_apart);
    add_test_for_each(tests, a_variant_that_fails_its_proof_is_not_issued, UNFIT);
    tcase_add_test(tests, a_course_can_issue_its_own_defects_to_everybody);
    tcase_add_test(tests, all_defects_of_a_renamed_stage_are_reported_at_once);
    tcase_add_test(tests, a_bad_roster_leaves_nothing_behind);
    if (is_sweep()) {
        tcase_add_loop_test(tests, every_variant_of_a_large_class_is_proven, 0, lab_count());
    }
}
