/* Finding the work in a download as it comes. */
#include "class/class_run.h"

#include <archive.h>
#include <archive_entry.h>

START_TEST(a_plain_folder_is_searched)
{
    set_up_class();
    in_class("cp clean.c in/ann.c; mkdir -p in/{bob/.git,cy,dee,eve,fay,gus,hal,ivy}\n"
             "cp wrong-sign.c in/bob/rigid_body.c; cp clean.c in/bob/.git/rigid_body.c\n"
             "cp practice.c in/dee/rigid_body.c; cp clean.c in/dee/rigid_body_fixed.c\n"
             "sed 's/$/\\r/' practice.c >in/eve/rigid_body.c; cp clean.c in/eve/scratch.c\n"
             "cp clean.c in/fay/solution.c; cp clean.c in/gus/rigid_body.c\n"
             "cp clean.c 'in/gus/rigid_body (1).c'; ln -s ../ann.c in/hal/rigid_body.c\n"
             "mkfifo in/ivy/rigid_body.c; echo not a zip >in/jo.zip\n" GRADE "in");
    ck_assert_str_eq(outcomes(), "ann,graded,100\nbob,graded,60\ncy,no_source,\ndee,graded,100\n"
                                 "eve,graded,100\nfay,graded,100\ngus,graded,100\nhal,no_source,\n"
                                 "ivy,no_source,\njo,no_source,\n");
    assert_has(attention(), "fay/solution.c was graded, though");
    assert_has(attention(), "links are not followed");
    assert_has(attention(), "jo.zip is not a whole archive");
    assert_lacks(attention(), "gus");
}
END_TEST

START_TEST(only_the_students_file_of_a_whole_bundle_counts)
{
    set_up_class();
    in_class("$SIMLAB start --lab rigid_body --dir lab; zip -qr in/ann.zip lab\n"
             "cp wrong-sign.c lab/labs/rigid_body/rigid_body.c\n"
             "echo '#error' >lab/labs/rigid_body/rigid_body.h; echo '$(shell touch $T/ran)' "
             ">lab/Makefile\n"
             "mkdir -p __MACOSX/lab; echo x >__MACOSX/lab/._rigid_body.c\n"
             "zip -qr in/bob.zip lab __MACOSX; rm lab/labs/rigid_body/rigid_body.c\n"
             "zip -qr in/cy.zip lab\n" GRADE "in; test ! -e ran");
    ck_assert_str_eq(outcomes(), "ann,unchanged,0\nbob,graded,60\ncy,no_source,\n");
}
END_TEST

START_TEST(the_newest_file_counts_and_lateness_costs_nothing)
{
    set_up_class();
    in_class("cp wrong-sign.c in/doe_LATE_1_99_rigid_body.c; "
             "cp clean.c in/doe_LATE_1_100_rigid_body-1.c; echo hi >in/roe_2_text.html\n" GRADE
             "in");
    assert_has(in_class("cat out/scores.csv"), "id,name,status,score,late,override,notes\n"
                                               "1,doe,graded,100,yes,,\n2,roe,no_source,,no,,");
    assert_has(in_class("unzip -p out/feedback.zip doe_LATE_1_100_feedback.txt"), "100 / 100");
    in_class("cp wrong-sign.c in/1.c\n" GRADE "in");
    assert_has(in_class("unzip -p out/feedback.zip doe_LATE_1_100_feedback.txt"), "Score: 60");
    in_class(
        "rm -r in/* out; b=in/Lab_ann_attempt_2024-01; cp clean.c $b-09-10-00-00_rigid_body.c\n"
        "cp wrong-sign.c $b-10-09-00-00_rigid_body.c; echo receipt >$b-10-09-00-00.txt\n" GRADE
        "in");
    ck_assert_str_eq(outcomes(), "ann,graded,60\n");
}
END_TEST

START_TEST(a_layout_can_be_named)
{
    set_up_class();
    in_class("cp clean.c in/ann_1_2_hw.c; cp wrong-sign.c in/bob_1_3_hw.c\n" GRADE "in");
    assert_has(attention(), "LAYOUT=plain");
    in_class("rm -r out\n" GRADE "in --layout plain");
    ck_assert_str_eq(outcomes(), "ann_1_2_hw,graded,100\nbob_1_3_hw,graded,60\n");
}
END_TEST

static void add_entry(struct archive *archive, const char *path, const char *content)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)strlen(content));
    ck_assert_int_eq(archive_write_header(archive, entry), ARCHIVE_OK);
    archive_write_data(archive, content, strlen(content));
    archive_entry_free(entry);
}

static struct archive *new_zip(const char *name)
{
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "zip:compression=store");
    ck_assert_int_eq(archive_write_open_filename(archive, in_temp(name)), ARCHIVE_OK);
    return archive;
}

START_TEST(odd_entries_harm_nothing)
{
    set_up_class();
    const char *clean = in_class("cat clean.c");
    struct archive *zip = new_zip("in/download.zip");
    add_entry(zip, "../escaped.c", clean);
    add_entry(zip, in_temp("escaped.c"), clean);
    add_entry(zip, "ann/../../../escaped.pdf", clean);
    add_entry(zip, "ann\\rigid_body.c", clean);
    add_entry(zip, "=cmd|<b>\033[2J\xe9/rigid_body.c", clean);
    add_entry(zip, formatted("%0300d/rigid_body.c", 7), clean);
    archive_write_free(zip);
    const char *said = in_class(GRADE "in/download.zip; test -z \"$(find .. -name 'escaped*')\"");
    assert_has(said, "3 graded\n");
    assert_has(outcomes(), "'=cmd|<b>?[2J\u00e9,graded,100\n");
    assert_has(outcomes(), "ann,graded,100\n");
    assert_has(attention(), "../escaped.c points outside the download");
    assert_lacks(in_class("cat out/summary.html"), "<b>");
}
END_TEST

START_TEST(a_name_past_the_limit_is_reported_and_stops_nobody)
{
    set_up_class();
    const char *clean = in_class("cat clean.c");
    struct archive *zip = new_zip("in/ann.zip");
    add_entry(zip, formatted("%09000d/rigid_body.c", 7), clean);
    archive_write_free(zip);
    zip = new_zip("in/bob.zip");
    add_entry(zip, formatted("%04083d/rigid_body.c", 7), clean);
    archive_write_free(zip);
    in_class(GRADE "in");
    ck_assert_str_eq(outcomes(), "ann,no_source,\nbob,graded,100\n");
    assert_has(attention(), "its name is longer than the limit of 4,096 bytes");
}
END_TEST

START_TEST(a_limit_refuses_one_student_and_is_named)
{
    set_up_class();
    struct archive *zip = new_zip("in/many.zip");
    for (int i = 0; i <= 100000; i++) {
        add_entry(zip, "f", "");
    }
    archive_write_free(zip);
    in_class("cp clean.c rigid_body.c; zip -q 1.zip rigid_body.c; zip -q 2.zip 1.zip\n"
             "zip -q in/three.zip 2.zip; (cd in; zip -q four.zip three.zip)\n"
             "truncate -s 5G hole; tar -Scf in/huge.tar hole; truncate -s 5G in/vast.c\n"
             "truncate -s 9M pad; zip -q0 in/streamed.zip pad rigid_body.c\n"
             "tar -Scf in/spare.tar rigid_body.c hole; rm hole\n"
             "zip -qP word in/locked.zip rigid_body.c\n" GRADE "in");
    ck_assert_str_eq(outcomes(),
                     "four,refused,0\nhuge,refused,0\nlocked,no_source,\nmany,refused,0\n"
                     "spare,graded,100\nstreamed,graded,100\nthree,graded,100\n"
                     "vast,refused,0\n");
    assert_has(attention(), "limit of archives 3 deep");
    assert_has(attention(), "limit of 4 GiB unpacked");
    assert_has(attention(), "limit of 100,000 entries");
    assert_has(attention(), "vast.c is larger than the limit of 1 MiB");
    assert_has(attention(), "locked.zip/rigid_body.c cannot be read");
}
END_TEST

START_TEST(a_large_7z_is_read)
{
    set_up_class();
    struct archive *archive = archive_write_new();
    archive_write_set_format_7zip(archive);
    archive_write_set_options(archive, "compression=store");
    ck_assert_int_eq(archive_write_open_filename(archive, in_temp("in/ann_1_2_lab.7z")),
                     ARCHIVE_OK);
    add_entry(archive, "video", formatted("%09000000d", 7));
    add_entry(archive, "rigid_body.c", in_class("cat clean.c"));
    archive_write_free(archive);
    in_class(GRADE "in; unzip -p out/feedback.zip ann_1_2_feedback.7z | head -c 2 | grep -x 7z");
    ck_assert_str_eq(outcomes(), "1,graded,100\n");
}
END_TEST

/* One compressed piece holds an empty file with a comment of 900 kB, and is repeated. */
START_TEST(an_archive_that_takes_minutes_to_unpack_is_refused)
{
    set_up_class();
    in_class(
        "cp clean.c in/bob.c; touch f; perl -e '$n = 900000; print $n, \" comment=\", "
        "\"x\" x ($n - 16), \"\\n\"' >comment\n"
        "tar -b1 -cf one.tar comment f; head -c -1024 one.tar | perl -0777 -pe '"
        "substr($_, 156, 1) = \"x\"; substr($_, 148, 8) = \" \" x 8; "
        "substr($_, 148, 7) = sprintf(\"%%06o\\0\", unpack(\"%%32C*\", substr($_, 0, 512)))' | "
        "bzip2 >piece\n"
        "perl -0777 -ne 'print $_ x 50000' piece >in/ann.tar.bz2\n" GRADE "in");
    ck_assert_str_eq(outcomes(), "ann,refused,0\nbob,graded,100\n");
    assert_has(attention(), "limit of 8 s of unpacking");
}
END_TEST

typedef struct {
    const char *command;
    const char *says;
} Refusal;

static const Refusal REFUSALS[] = {
    {GRADE "nowhere", "cannot read nowhere"},
    {GRADE "in", "holds no submission"},
    {GRADE "clean.c", "not a whole archive"},
    {"zip -q d.zip clean.c practice.c; truncate -s -30 d.zip; " GRADE "d.zip",
     "not a whole archive"},
    {GRADE "in --layout x", "takes canvas"},
    {GRADE "in --column x", "needs GRADEBOOK"},
    {"echo id,name >t; " GRADE "in --teams t", "must start with the line id,team"},
    {"printf 'id,team\\na,A+\\nb,A-' >t; " GRADE "in --teams t", "line 3: a download cannot tell"},
    {"printf 'id,team\\na,A\\na,B' >t; " GRADE "in --teams t", "a is in the team A already"},
    {"echo id,name >t; " GRADE "in --roster t", "not GitHub Classroom's roster"},
    {GRADE "in --issued in", "key.csv"},
    {GRADE "in --secret nowhere", "does not exist"},
    {"mkdir out; echo mine >out/scores.csv; " GRADE "in", "would be replaced"},
    {"mkdir out; echo '{\"format\":1,\"lab\":\"hopper\",\"seed\":1}' >out/class.json; " GRADE "in",
     "grades of the lab hopper"},
    {"mkdir out; echo '{\"format\":3}' >out/class.json; " GRADE "in", "use a newer one"},
    {"mkdir out; echo >out/class.json; " GRADE "in", "damaged"},
    {GRADE "in --seed 1; " GRADE "in --seed 2", "keeps the seed 1"},
};

START_TEST(a_wrong_call_is_refused_with_its_cause)
{
    set_up_class();
    const Ran ran = try_in_class("%s", REFUSALS[_i].command);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, REFUSALS[_i].says);
    in_class("test ! -e out/records");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_plain_folder_is_searched);
    tcase_add_test(tests, only_the_students_file_of_a_whole_bundle_counts);
    tcase_add_test(tests, the_newest_file_counts_and_lateness_costs_nothing);
    tcase_add_test(tests, a_layout_can_be_named);
    tcase_add_test(tests, odd_entries_harm_nothing);
    tcase_add_test(tests, a_name_past_the_limit_is_reported_and_stops_nobody);
    add_long_test(tests, a_limit_refuses_one_student_and_is_named);
    tcase_add_test(tests, a_large_7z_is_read);
    add_long_test(tests, an_archive_that_takes_minutes_to_unpack_is_refused);
    add_test_for_each(tests, a_wrong_call_is_refused_with_its_cause, REFUSALS);
}
