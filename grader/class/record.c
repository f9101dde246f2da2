/* Writes a student's record, which holds everything that a regrade request needs. */
#include "class/steps.h"

#include "base/escape.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    MOST_DIFF_LINES = 1000,
};

static void carry_over(json_t *to, const json_t *from, const char *keys)
{
    StringList names = {0};
    list_split(&names, keys, " ");
    for (size_t i = 0; i < names.count; i++) {
        json_t *value = json_object_get(from, names.items[i]);
        if (value) {
            json_object_set(to, names.items[i], value);
        }
    }
    list_free(&names);
}

bool record_is_current(const ClassRun *run, const Member *member, const json_t *record)
{
    const json_t *seed = json_object_get(json_object_get(record, "result"), "seed");
    return strcmp(record_text(record, "sha256"), member->work.file->digest.text) == 0 &&
           strcmp(record_text(record, "grader"), run->grader.text) == 0 && seed &&
           (uint64_t)json_integer_value(seed) == run->grades.seed;
}

static bool agree_on(const json_t *one, const json_t *other, const char *key)
{
    const json_t *value = json_object_get(one, key);
    return value ? json_equal(value, json_object_get(other, key)) : !json_object_get(other, key);
}

static json_t *first_lines(const Text *diff)
{
    Text shortened = {0};
    StringList lines = {0};
    text_quote(&shortened, text_string(diff), 0, MOST_DIFF_LINES);
    list_split(&lines, text_string(&shortened), "\n");
    json_t *array = json_array();
    for (size_t i = 0; i < lines.count; i++) {
        json_array_append_new(array, json_string(lines.items[i]));
    }
    list_free(&lines);
    text_free(&shortened);
    return array;
}

bool read_comparison(const ClassRun *run, const Member *member, Comparison *pair, Error *error)
{
    const KeyEntry *variant = issued_for_work(member, &member->work);
    *pair = (Comparison){.before_name = variant ? "issued" : "practice", .after_name = "submitted"};
    return grading_folder_read_source(&run->grades, &member->work.file->digest, &pair->after,
                                      error) &&
           issued_source(&run->issued_files, variant, &pair->before, error);
}

static bool put_diff(const ClassRun *run, const Member *member, const json_t *former,
                     const Comparison *fresh, json_t *record, Error *error)
{
    const KeyEntry *variant = issued_for_work(member, &member->work);
    if (variant) {
        record_put(record, "issued_to", variant->student.id);
        record_put(record, "defects", variant->defects);
    }
    Comparison own = {0};
    const Comparison *pair = fresh ? fresh : &own;
    bool ok = fresh || read_comparison(run, member, &own, error);
    record_put(record, "issued_sha256", digest_of(&pair->before).text);
    /* A diff needs a new process, so the old one is kept if neither file has changed. */
    if (agree_on(former, record, "sha256") && agree_on(former, record, "issued_sha256")) {
        carry_over(record, former, "diff");
    } else if (ok) {
        ok = fresh || diff_pairs(&own, 1, error);
        json_object_set_new(record, "diff", first_lines(&pair->changes));
    }
    comparison_free(&own);
    return ok;
}

static void put_command(const ClassRun *run, const Member *member, json_t *record)
{
    const Lab *lab = &run->judge->lab;
    Text command = {0};
    text_format(&command, "make grade LAB=%s SEED=%" PRIu64 " CC=", lab->name, run->grades.seed);
    escape_shell(&command, run->judge->compiler.program.text);
    text_add(&command, " SRC=");
    escape_shell(&command,
                 grading_folder_source_path(&run->grades, member->work.file->digest.text).text);
    if (lab->in_course) {
        text_add(&command, " COURSE=");
        escape_shell(&command, lab->kit->course.text);
    }
    record_put(record, "command", command.data);
    text_free(&command);
}

static void put_time(json_t *record)
{
    const time_t now = time(NULL);
    struct tm parts;
    char text[32];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    record_put(record, "graded_at", text);
}

static bool put_work(const ClassRun *run, const Member *member, const json_t *former,
                     const Graded *fresh, json_t *record, Error *error)
{
    json_t *result = fresh ? fresh->result : json_object_get(former, "result");
    const char *status = record_text(result, "status");
    record_put(record, "status", status);
    carry_over(record, result, "score");
    record_put(record, "file", member->work.file->path);
    record_put(record, "sha256", member->work.file->digest.text);
    put_command(run, member, record);
    carry_over(record, result, "version seed guards");
    record_put(record, "compiler", text_string(&run->compiler));
    record_put(record, "grader", run->grader.text);
    if (fresh) {
        put_time(record);
    } else {
        carry_over(record, former, "graded_at");
    }
    const SentFile *suite = member->suite.file;
    if (suite && !sent_file_is_too_large(suite)) {
        record_put(record, "tests_file", suite->path);
        record_put(record, "tests_sha256", suite->digest.text);
    }
    carry_over(record, former, "tests");
    const bool ok = put_diff(run, member, former, fresh ? fresh->comparison : NULL, record, error);
    if (status_named(status) == STATUS_GRADED &&
        json_array_size(json_object_get(record, "diff")) == 0) {
        record_put(record, "status", status_name(STATUS_UNCHANGED));
    }
    json_object_set(record, "result", result);
    return ok;
}

static void put_history(const json_t *former, json_t *record)
{
    json_t *history = json_array();
    json_array_extend(history, json_object_get(former, "history"));
    if (former && !(agree_on(former, record, "sha256") && agree_on(former, record, "score"))) {
        json_t *past = json_object();
        carry_over(past, former, "status score file sha256 version compiler graded_at");
        json_array_append_new(history, past);
    }
    json_object_set_new(record, "history", history);
}

bool record_update(const ClassRun *run, const Member *member, json_t *former, const Graded *fresh,
                   Error *error)
{
    json_t *record = json_pack("{si}", "format", RECORD_FORMAT);
    record_put(record, "id", member->student.id);
    record_put(record, "name", member->student.name);
    record_put(record, "layout", layout_name(member->layout));
    record_put(record, "reply", member->reply_to ? member->reply_to->reading->reply : "");
    json_object_set_new(record, "late",
                        member->late == LATE_UNKNOWN ? json_null()
                                                     : json_boolean(member->late == LATE_YES));
    bool ok = true;
    if (member->work.file) {
        ok = put_work(run, member, former, fresh, record, error);
    } else {
        record_put(record, "status", status_name(member->status));
        json_object_set_new(record, "score",
                            member->status == STATUS_REFUSED ? json_integer(0) : json_null());
        record_put(record, "message", member->message);
    }
    put_history(former, record);
    if (ok && !json_equal(former, record)) {
        ok = record_save(&run->grades, member, record, error);
    }
    json_decref(record);
    return ok;
}
