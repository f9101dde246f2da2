/* make diff and make restore. */
#include "support/student_folder.h"

#define ISSUED ".issued/rigid_body.c"

static const char *const WAYS_TO_SAVE[] = {
    "sed 's/$/\\r/'",  "tr '\\n' '\\r'", "iconv -t UTF-16",    "sed '1s/^/\\xef\\xbb\\xbf/'",
    "sed 's/$/ \\t/'", "head -c -1",     "sed '$s/$/\\n\\n/'",
};

START_TEST(diff_shows_the_changed_line_among_its_neighbours)
{
    student_folder_open();
    student_file_edit("/*MODEL*/", "j.x++; /* \033[2J */");
    const char *out = sh_ok(AS_STUDENT "diff");
    assert_has(out, "Lines removed: 1. Lines added: 1.");
    assert_has(out, "--- issued/rigid_body.c\n+++ " STUDENT_FILE "\n@@ -4,7 +4,7 @@\n");
    assert_has(out, " {\n-    /*MODEL*/\n+    j.x++; /* ?[2J */\n");
    assert_has(last_line(out), "Next: make grade");
}
END_TEST

START_TEST(diff_ignores_how_the_file_was_saved)
{
    student_folder_open();
    sh_ok("cd $T/student && %s <" ISSUED " >" STUDENT_FILE " && ! cmp -s " ISSUED " " STUDENT_FILE,
          WAYS_TO_SAVE[_i]);
    assert_has(sh_ok(AS_STUDENT "diff"), "is as it was issued");
}
END_TEST

START_TEST(without_the_program_diff_says_whether_the_file_changed)
{
    student_folder_open();
    assert_has(sh_ok(AS_STUDENT_WITHOUT_TOOLS "diff"), "is as it was issued");
    student_file_edit("/*MODEL*/", "j.x++;");
    const Ran ran = sh(AS_STUDENT_WITHOUT_TOOLS "diff");
    ck_assert_int_eq(ran.status, 0);
    assert_has(ran.out, "differs from the issued file");
    assert_has(ran.err, "install the package diffutils");
}
END_TEST

START_TEST(a_failure_of_the_program_is_not_taken_for_no_change)
{
    student_folder_open();
    student_file_edit("/*MODEL*/", "j.x++;");
    sh_ok("chmod +x %s", write_temp("bin/diff", "#!/bin/sh\necho no room\nexit 2\n"));
    const Ran ran = sh(AS_STUDENT_WITHOUT_TOOLS "diff");
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, "diff failed: no room");
}
END_TEST

START_TEST(a_diff_turns_the_issued_file_into_the_students)
{
    student_folder_open();
    assert_has(sh_ok("cd $T/student && sed -i '3d; 20s/^/--/; $a++x;' " STUDENT_FILE " && "
                     "build/simlab diff | tee $T/changes"),
               "Lines removed: 2. Lines added: 2.");
    sh_ok("cd $T/student && patch --fuzz=0 " ISSUED " $T/changes && cmp " ISSUED " " STUDENT_FILE);
}
END_TEST

START_TEST(diff_copes_with_a_program_and_refuses_a_huge_file)
{
    student_folder_open();
    assert_has(
        sh_ok("head -c 200000 $SIMLAB >$T/binary && " AS_STUDENT "diff $T/binary | tail -n 3"),
        "Lines added");
    assert_has(sh("head -c 2000000 /dev/zero >$T/huge && " AS_STUDENT "diff $T/huge").err,
               "limit of 1 MiB");
}
END_TEST

START_TEST(in_the_kit_the_issued_file_is_the_practice_variant)
{
    sh_ok("$SIMLAB restore $T/hopper.c && $SIMLAB variant --lab hopper --practice | cmp - "
          "$T/hopper.c");
    assert_has(sh_ok("$SIMLAB diff $T/hopper.c"), "as it was issued");
}
END_TEST

START_TEST(every_restore_keeps_the_work_byte_for_byte)
{
    student_folder_open();
    sh_ok("cd $T/student && printf 'one\\r\\n\\0\\xff' | tee $T/one >" STUDENT_FILE);
    assert_has(sh_ok(AS_STUDENT_WITHOUT_TOOLS "restore"), "kept in " STUDENT_FILE ".1.bak");
    assert_has(sh_ok(AS_STUDENT "restore"), "already");
    sh_ok("cd $T/student && seq 400000 | tee $T/two >" STUDENT_FILE);
    assert_has(sh_ok(AS_STUDENT "restore"), ".2.bak");
    sh_ok("cd $T/student && cmp $T/one " STUDENT_FILE ".1.bak && cmp $T/two " STUDENT_FILE
          ".2.bak && "
          "cmp " ISSUED " " STUDENT_FILE " && rm " STUDENT_FILE
          ".1.bak && echo three >" STUDENT_FILE);
    assert_has(sh_ok(AS_STUDENT "restore"), ".3.bak");
}
END_TEST

START_TEST(restore_changes_nothing_unless_the_backup_is_safe)
{
    student_folder_open();
    sh_ok("cd $T/student && seq 2000 | tee $T/work >" STUDENT_FILE);
    const Ran full = sh("trap '' XFSZ; ulimit -f 4; " AS_STUDENT "restore");
    const Ran closed =
        sh("chmod 666 $T/student/" STUDENT_FILE
           "; chmod 555 $T/student/labs/rigid_body; " AS_UNPRIVILEGED_STUDENT "restore");
    assert_has(full.err, "File too large; your file is left as it is");
    assert_has(closed.err, "Permission denied; your file is left as it is");
    ck_assert_int_eq(closed.status, 2);
    assert_has(sh("rm -r $T/student/.issued; " AS_STUDENT "restore").err, "simlab: ");
    assert_has(sh("$SIMLAB restore --lab hopper $T").err, "is not a file");
    ck_assert_str_eq(sh_ok("cd $T/student && cmp $T/work " STUDENT_FILE " && find . -name '*.bak'"),
                     "");
}
END_TEST

START_TEST(restore_follows_a_link_and_brings_back_a_deleted_file)
{
    student_folder_open();
    sh_ok(
        "cd $T/student && echo work >$T/real && chmod 600 $T/real && ln -sf $T/real " STUDENT_FILE);
    sh_ok(AS_STUDENT "restore && test -L " STUDENT_FILE " && cmp $T/real " ISSUED);
    ck_assert_str_eq(sh_ok("cd $T/student && cat " STUDENT_FILE
                           ".1.bak && stat -c %%a " STUDENT_FILE ".1.bak $T/real"),
                     "work\n600\n600\n");
    assert_lacks(sh_ok("rm $T/student/" STUDENT_FILE " && " AS_STUDENT "restore && cmp " ISSUED
                       " " STUDENT_FILE),
                 ".bak");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, diff_shows_the_changed_line_among_its_neighbours);
    add_test_for_each(tests, diff_ignores_how_the_file_was_saved, WAYS_TO_SAVE);
    tcase_add_test(tests, without_the_program_diff_says_whether_the_file_changed);
    tcase_add_test(tests, a_failure_of_the_program_is_not_taken_for_no_change);
    tcase_add_test(tests, a_diff_turns_the_issued_file_into_the_students);
    tcase_add_test(tests, diff_copes_with_a_program_and_refuses_a_huge_file);
    tcase_add_test(tests, in_the_kit_the_issued_file_is_the_practice_variant);
    tcase_add_test(tests, every_restore_keeps_the_work_byte_for_byte);
    tcase_add_test(tests, restore_changes_nothing_unless_the_backup_is_safe);
    tcase_add_test(tests, restore_follows_a_link_and_brings_back_a_deleted_file);
}
