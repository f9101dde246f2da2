/* Writes each student's feedback. It names no defect, and nobody outside the student's team. */
#include "class/steps.h"

#include "base/escape.h"
#include "class/feedback_zip.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void add_verdict(const ClassRun *run, const json_t *record, Text *out)
{
    const Lab *lab = &run->judge->lab;
    text_format(out, "File: %s\nSHA-256: %s\n\n", record_text(record, "file"),
                record_text(record, "sha256"));
    if (status_named(record_text(record, "status")) == STATUS_UNCHANGED) {
        text_add(out, "This is the file as it was issued, with no change.\n\n");
    }
    text_add(out, record_text(json_object_get(record, "result"), "text"));
    text_format(out, "\nTo get this verdict again, put that file at labs/%s/%s.c and run\n",
                lab->name, lab->name);
    text_format(out, "  make grade LAB=%s SEED=%" PRIu64 "%s\n", lab->name, run->grades.seed,
                strstr(record_text(record, "compiler"), "clang") ? " CC=clang" : "");
    if (run->options->tests_weight > 0) {
        text_format(out, "\nYour own tests count for %" PRIu64 "%% of the score.\n%s",
                    run->options->tests_weight,
                    record_text(json_object_get(record, "tests"), "text"));
    }
}

static void add_score(const ClassRun *run, const Member *member, const Override *override,
                      Text *out)
{
    Text steps = {0};
    const double score = work_out_score(run, member, override, &steps);
    if (override->excused) {
        text_add(out, "Score: none, because the course staff have excused you\n");
    } else if (isnan(score)) {
        text_add(out, "Score: none yet\n");
    } else {
        text_format(out, "Score: %g / %d%s\n", score, FULL_MARKS,
                    isnan(override->score) ? "" : ", set by the course staff");
    }
    text_add(out, text_string(&steps));
    text_free(&steps);
}

static void add_report_mark(const ClassRun *run, const Member *member, Text *out)
{
    text_format(out, "Your report counts for %" PRIu64 "%% of the score. ",
                run->options->report_weight);
    if (isnan(member->mark)) {
        text_add(out, member->report_count > 0 ? "It is not marked yet.\n" : "None was found.\n");
        return;
    }
    text_format(out, "Its mark is %g / %d.\n", member->mark, FULL_MARKS);
    if (member->comment.length > 0) {
        text_wrap(out, member->comment.data, 2);
    }
}

/* Feedback that goes to a whole team leaves out the overrides of single members. */
static void compose(const ClassRun *run, const Member *member, const json_t *record, bool for_team,
                    Text *out)
{
    Text raw = {0};
    text_format(&raw, "Feedback on %s for ", run->judge->lab.name);
    if (for_team) {
        text_add(&raw, "your team. The staff may change the score of single members.");
    } else {
        member_label(member, &raw);
    }
    text_add(&raw, "\n");
    add_score(run, member, for_team ? &(Override){.score = NAN} : &member->override, &raw);
    if (run->options->report_weight > 0) {
        add_report_mark(run, member, &raw);
    }
    for (size_t i = 0; i < member->advice.count; i++) {
        text_format(&raw, "Note: %s.\n", member->advice.items[i]);
    }
    if (member->faulted && isnan(member->code)) {
        text_add(&raw, "\nThe grader failed on it, through no fault of yours.\n");
    } else if (json_object_get(record, "result")) {
        add_verdict(run, record, &raw);
    } else {
        text_format(&raw, "\nNo file was graded: %s.\n", record_text(record, "message"));
    }
    escape_plain(out, raw.data, raw.length);
    text_free(&raw);
}

static bool deliver(const ClassRun *run, Member *member, const json_t *record, FileSet *zip,
                    Error *error)
{
    const Path own = path_format("%s.txt", id_file_name(member->student.id).text);
    const Upload *upload = member->reply_to;
    Text text = {0};
    compose(run, member, record, false, &text);
    bool ok =
        grading_folder_write(&run->grades, path_format("feedback/%s", own.text).text, &text, error);
    if (upload && upload->owner_count > 1) {
        text_free(&text);
        compose(run, member, record, true, &text);
    }
    if (ok) {
        ok = feedback_zip_add(zip, upload ? upload->reading->reply : own.text, &text, error);
    }
    if (!upload && member->work.file && layout_rules(member->work.upload->layout)->own_ids) {
        member_note(member,
                    "the platform cannot take feedback on this upload; send feedback/%s "
                    "in another way",
                    own.text);
    }
    text_free(&text);
    return ok;
}

bool settle_members(ClassRun *run, Error *error)
{
    FileSet zip = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < run->members.count; i++) {
        Member *member = run->members.items[i];
        json_t *record = record_load(&run->grades, member);
        settle_score(run, member, record);
        tally_fixes(run, record);
        if (member->upload_count > 0) {
            ok = deliver(run, member, record, &zip, error);
        }
        json_decref(record);
    }
    if (ok) {
        ok = fileset_write_zip(&zip, grading_folder_path(&run->grades, "feedback.zip").text, error);
    }
    fileset_free(&zip);
    return ok;
}
