/* A Canvas download of every kind of file gets exactly the expected statuses and scores. */
#include "class/class_run.h"

#include "sandbox/guards.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FULL_CLASS = 300,
    FIRST_ID = 1000,
};

typedef struct {
    const char *command; /* writes the submission, whose name starts with $p */
    const char *outcome;
} Packing;

static const Packing PACKINGS[] = {
    {"cp practice.c ${p}rigid_body.c", "unchanged,0"},
    {"cp kit/reference/rigid_body/rigid_body.c ${p}Rigid_Body-2.C", "graded,100"},
    {"$SIMLAB variant --lab rigid_body --partial --defects energy-without-half,equal-slope-weights "
     ">\"${p}rigid_body (1).c.txt\"",
     "graded,30"},
    {"echo notes >${p}report.pdf", "no_source,"},
    {"cp clean.c rigid_body.c; tar czf ${p}lab.tar-1.gz rigid_body.c", "graded,100"},
    {"mkdir -p a b; cp clean.c a/rigid_body.c; cp wrong-sign.c b/rigid_body.c; "
     "zip -qr ${p}lab.zip a b",
     "ambiguous,"},
};

static const char *add_student(int index)
{
    const int kinds = submission_count + (int)(sizeof PACKINGS / sizeof PACKINGS[0]);
    const int id = FIRST_ID + index;
    const char *prefix = formatted("in/doejane_%d_%d_", id, 7 * id);
    if (index % kinds >= submission_count) {
        const Packing *packing = &PACKINGS[index % kinds - submission_count];
        in_class("p=%s; %s", prefix, packing->command);
        return formatted("%d,%s\n", id, packing->outcome);
    }
    const Submission *kind = &submissions[index % kinds];
    if (kind->needs_file_guard && !guards_probe().landlock) {
        kind = submission_named("clean"); /* it names the real kit, and only the copy is closed */
    }
    ck_assert_int_eq(rename(write_submission(kind), in_temp(formatted("%srigid_body.c", prefix))),
                     0);
    write_submission(submission_named("clean"));
    write_submission(submission_named("wrong-sign"));
    return formatted("%d,%s,%d\n", id, kind->status ? kind->status : "graded", kind->score);
}

/* Only a sweep goes past the first way. */
START_TEST(every_kind_gets_its_status_and_score)
{
    const bool ordinary = _i % 2 == 0;
    if (!ordinary && geteuid() != 0) {
        return;
    }
    set_up_class();
    const int count =
        is_sweep() ? FULL_CLASS : submission_count + (int)(sizeof PACKINGS / sizeof PACKINGS[0]);
    /* A quick run sends only the packings, since judge/submissions.c grades each kind of file. */
    const int first = is_full() ? 0 : submission_count;
    const char *expected = "";
    for (int i = first; i < count; i++) {
        expected = formatted("%s%s", expected, add_student(i));
    }
    in_class("(cd in && zip -qr ../download.zip .); chmod a+rwx .; chmod a+r download.zip; "
             "%s" GRADE "download.zip --jobs %d --unguarded",
             ordinary && geteuid() == 0 ? AS_NOBODY : "", _i < 2 ? 16 : 1);
    ck_assert_str_eq(outcomes(), expected);
    ck_assert_str_eq(in_class("unzip -Z1 out/feedback.zip | wc -l"),
                     formatted("%d\n", count - first));
    ck_assert_str_eq(in_class("cat out/{feedback,records}/* out/*.{txt,csv,html} | "
                              "iconv -f utf8 -t utf8 | tr -cd '\\0-\\10\\13-\\37'"),
                     "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kind_gets_its_status_and_score, 0, is_sweep() ? 4 : 1);
}
