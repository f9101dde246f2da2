/* Settles each student's score, and tells them. Feedback names no defect and no other student. */
#include "class/steps.h"

#include "base/escape.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static double recorded_score(const ClassRun *run, const json_t *record)
{
    const json_t *score = json_object_get(record, "score");
    const json_t *tests = json_object_get(json_object_get(record, "tests"), "score");
    const double weight = (double)run->grades.tests_weight;
    const bool lacks_tests = weight > 0 && json_object_get(record, "result") && !tests;
    if (!json_is_number(score) || lacks_tests) {
        return NAN;
    }
    return (json_number_value(score) * (100 - weight) + json_number_value(tests) * weight) / 100;
}

static void note_standing(Member *member, const json_t *record)
{
    const json_t *result = json_object_get(record, "result");
    if (member->status == STATUS_MISSING && member->row && !row_is_excused(member->row) &&
        !member->reason) {
        list_add(&member->notes, "is in the gradebook and sent nothing");
    } else if (record && !member->sent) {
        list_add(&member->notes, "is not in this download; the earlier result stands");
    } else if (member->faulted && member->status != STATUS_GRADER_ERROR) {
        list_add(&member->notes, "the earlier result stands");
    } else if (member->status == STATUS_REFUSED && result) {
        list_add(&member->notes, record_text(result, "message"));
    }
}

static void settle(const ClassRun *run, Member *member, const json_t *record)
{
    const double score = recorded_score(run, record);
    const json_t *late = json_object_get(record, "late");
    member->status = member->faulted && isnan(score) ? STATUS_GRADER_ERROR
                     : record                        ? status_named(record_text(record, "status"))
                                                     : STATUS_MISSING;
    member->score = member->reason ? member->score : score;
    if (!member->sent && json_is_boolean(late)) {
        member->late = json_is_true(late) ? LATE_YES : LATE_NO;
    }
    note_standing(member, record);
}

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
    if (run->grades.tests_weight > 0) {
        text_format(out, "\nYour own tests count for %" PRIu64 "%% of the score.\n%s",
                    run->grades.tests_weight,
                    record_text(json_object_get(record, "tests"), "text"));
    }
}

static void compose(const ClassRun *run, const Member *member, const json_t *record, Text *out)
{
    Text raw = {0};
    text_format(&raw, "Feedback on %s for ", run->judge->lab.name);
    member_label(member, &raw);
    text_add(&raw, "\n");
    if (isnan(member->score)) {
        text_add(&raw, "Score: none yet\n");
    } else {
        text_format(&raw, "Score: %g / %d%s\n", member->score, FULL_MARKS,
                    member->reason ? ", set by the course staff" : "");
    }
    if (member->late == LATE_YES) {
        text_add(&raw, "The platform marks it as late. This score has no penalty for that.\n");
    }
    if (member->status == STATUS_GRADER_ERROR) {
        text_add(&raw, "\nThe grader failed on it, through no fault of yours.\n");
    } else if (json_object_get(record, "result")) {
        add_verdict(run, record, &raw);
    } else {
        text_format(&raw, "\nNo file was graded: %s.\n", record_text(record, "message"));
    }
    escape_plain(out, raw.data, raw.length);
    text_free(&raw);
}

static bool add_to_zip(struct archive *zip, const char *name, const Text *content)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)content->length);
    archive_entry_set_mtime(entry, time(NULL), 0);
    const bool ok = archive_write_header(zip, entry) >= ARCHIVE_WARN &&
                    archive_write_data(zip, content->data, content->length) >= 0;
    archive_entry_free(entry);
    return ok;
}

static bool zip_failure(const ClassRun *run, struct archive *zip, Error *error)
{
    return FAILURE(error, "cannot write %s: %s",
                   grading_folder_path(&run->grades, "feedback.zip").text,
                   strerror(archive_errno(zip)));
}

static bool deliver(const ClassRun *run, const Member *member, const json_t *record,
                    struct archive *zip, Error *error)
{
    const Path own = path_format("%s.txt", id_file_name(member->student.id).text);
    const char *reply = member->reply ? member->reply : record_text(record, "reply");
    Text text = {0};
    compose(run, member, record, &text);
    bool ok =
        grading_folder_write(&run->grades, path_format("feedback/%s", own.text).text, &text, error);
    if (ok && !add_to_zip(zip, *reply ? reply : own.text, &text)) {
        ok = zip_failure(run, zip, error);
    }
    text_free(&text);
    return ok;
}

static bool deliver_all(ClassRun *run, struct archive *zip, const char *path, Error *error)
{
    if (archive_write_open_filename(zip, path) != ARCHIVE_OK) {
        return zip_failure(run, zip, error);
    }
    for (size_t i = 0; i < run->members.count; i++) {
        Member *member = run->members.items[i];
        json_t *record = record_load(&run->grades, member);
        settle(run, member, record);
        tally_fixes(run, record);
        const bool failed =
            member->status != STATUS_MISSING && !deliver(run, member, record, zip, error);
        json_decref(record);
        if (failed) {
            return false;
        }
    }
    if (archive_write_close(zip) != ARCHIVE_OK) {
        return zip_failure(run, zip, error);
    }
    return true;
}

bool settle_members(ClassRun *run, Error *error)
{
    const Path draft = grading_folder_path(&run->grades, ".feedback.zip");
    const Path path = grading_folder_path(&run->grades, "feedback.zip");
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_options(zip, "zip:compression=store");
    bool ok = deliver_all(run, zip, draft.text, error);
    if (ok && rename(draft.text, path.text) != 0) {
        error_format(error, "cannot write %s: %s", path.text, strerror(errno));
        ok = false;
    }
    archive_write_free(zip);
    unlink(draft.text);
    return ok;
}
