#include "class/grading_folder.h"

#include "base/escape.h"
#include "base/memory.h"
#include "report/formats/formats.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LEAST_SEED = 100000000, /* nine digits are easy to type */
    SEED_RANGE = 900000000,
};

static const char SETTINGS_FILE[] = "class.json";

static const char *const WRITTEN[] = {
    "scores.csv", "attention.txt", "summary.html", "gradebook.csv",
    "feedback",   "feedback.zip",  "records",      "sources",
    "state",      "import.csv",    "marking.html", "marks-to-add.csv",
};

Path grading_folder_path(const GradingFolder *grades, const char *name)
{
    return path_format("%s/%s", grades->folder.text, name);
}

bool grading_folder_write(const GradingFolder *grades, const char *name, const Text *content,
                          Error *error)
{
    return file_write(grading_folder_path(grades, name).text, content, error);
}

const char *record_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

void record_put(json_t *object, const char *key, const char *text)
{
    Text safe = {0};
    escape_plain(&safe, text, strlen(text));
    json_object_set_new(object, key, json_string(text_string(&safe)));
    text_free(&safe);
}

bool json_file_write(const char *path, const json_t *value, Error *error)
{
    Text content = {0};
    json_print(value, &content);
    const bool ok = file_write(path, &content, error);
    text_free(&content);
    return ok;
}

static bool is_free_to_use(const GradingFolder *grades, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(WRITTEN); i++) {
        const Path path = grading_folder_path(grades, WRITTEN[i]);
        struct stat status;
        if (lstat(path.text, &status) == 0 &&
            !is_file(grading_folder_path(grades, SETTINGS_FILE).text)) {
            return FAILURE(error,
                           "%s would be replaced, and simlab did not write it; choose an empty "
                           "folder for the grades",
                           path.text);
        }
    }
    return true;
}

/* Child processes do not inherit this kind of lock, and it ends even if the run is killed. */
static bool take_lock(GradingFolder *grades, Error *error)
{
    const int lock =
        open(grading_folder_path(grades, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    grades->lock = lock > 0 ? lock : 0;
    if (lock >= 0 && fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0) {
        return true;
    }
    if (lock >= 0 && (errno == EAGAIN || errno == EACCES)) {
        return FAILURE(error, "another run is using %s; wait until it ends", grades->folder.text);
    }
    return FAILURE(error, "cannot lock %s: %s", grades->folder.text, strerror(errno));
}

/* Removes the half-written files of a run that was killed. */
static void remove_drafts(const GradingFolder *grades)
{
    static const char *const parts[] = {".", "feedback", "records", "sources", "reports", "state"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        folder_remove_drafts(grading_folder_path(grades, parts[i]).text);
    }
}

bool grading_folder_save_settings(const GradingFolder *grades, json_t *settings, Error *error)
{
    json_t *stored = json_pack("{si ss sI}", "format", GRADING_FOLDER_FORMAT, "lab", grades->lab,
                               "seed", (json_int_t)grades->seed);
    json_object_update(stored, settings);
    const bool ok = json_file_write(grading_folder_path(grades, SETTINGS_FILE).text, stored, error);
    json_decref(stored);
    return ok;
}

static bool begin(GradingFolder *grades, Error *error)
{
    if (grades->seed == NO_SEED) {
        grades->seed = LEAST_SEED + randombytes_uniform(SEED_RANGE);
    }
    return grading_folder_save_settings(grades, NULL, error);
}

static bool resume(GradingFolder *grades, json_t *stored, Error *error)
{
    const char *folder = grades->folder.text;
    const json_int_t format = json_integer_value(json_object_get(stored, "format"));
    const char *lab = NULL;
    json_int_t seed = 0;
    json_int_t weight = 0;
    json_int_t report = 0;
    json_int_t penalty = 0;
    if (format > GRADING_FOLDER_FORMAT) {
        return FAILURE(error,
                       "%s has format %lld, and this simlab reads format %d; use a newer one",
                       folder, format, GRADING_FOLDER_FORMAT);
    }
    if (format < 1 ||
        json_unpack(stored, "{ss sI s?I s?I s?I}", "lab", &lab, "seed", &seed, "tests_weight",
                    &weight, "report_weight", &report, "late_penalty", &penalty) != 0 ||
        seed < 0 || weight < 0 || weight > 100 || report < 0 || report > 100 || penalty < 0 ||
        penalty > 100) {
        return FAILURE(error,
                       "%s/%s is damaged or not simlab's; put back a copy, or choose "
                       "another folder",
                       folder, SETTINGS_FILE);
    }
    if (strcmp(lab, grades->lab) != 0) {
        return FAILURE(error, "%s holds the grades of the lab %s; choose another folder", folder,
                       lab);
    }
    if (grades->seed != NO_SEED && grades->seed != (uint64_t)seed) {
        return FAILURE(error, "%s keeps the seed %lld; for another seed, choose another folder",
                       folder, seed);
    }
    grades->seed = (uint64_t)seed;
    const Path records = grading_folder_path(grades, "records");
    if (is_folder(records.text) && access(records.text, R_OK | W_OK | X_OK) != 0) {
        return FAILURE(error, "cannot use %s: %s", records.text, strerror(errno));
    }
    return true;
}

bool grading_folder_open(const char *folder, const char *lab, uint64_t seed, GradingFolder *grades,
                         Error *error)
{
    *grades = (GradingFolder){.folder = path_format("%s", folder), .lab = lab, .seed = seed};
    const bool fresh = !is_folder(folder);
    if (sodium_init() < 0) {
        return FAILURE(error, "cannot start libsodium");
    }
    if (!is_free_to_use(grades, error) || !folder_make(folder, error) ||
        !take_lock(grades, error)) {
        return false;
    }
    if (fresh) {
        chmod(folder, 0700);
    }
    remove_drafts(grades);
    const Path path = grading_folder_path(grades, SETTINGS_FILE);
    if (!is_file(path.text)) {
        return begin(grades, error);
    }
    json_t *stored = json_load_file(path.text, 0, NULL);
    const bool ok = resume(grades, stored, error);
    json_decref(stored);
    return ok;
}

void grading_folder_close(GradingFolder *grades)
{
    if (grades->lock > 0) {
        close(grades->lock);
    }
    grades->lock = 0;
}

Path grading_folder_source_path(const GradingFolder *grades, const char *digest)
{
    return path_format("%s/sources/%s.c", grades->folder.text, digest);
}

bool grading_folder_read_source(const GradingFolder *grades, const Digest *digest, Text *out,
                                Error *error)
{
    return file_read(grading_folder_source_path(grades, digest->text).text, SOURCE_LIMIT, out,
                     error);
}

bool read_sent_file(const GradingFolder *grades, Member *member, const SentFile *file,
                    Text *content)
{
    Error error;
    if (sent_file_is_too_large(file)) {
        return false;
    }
    const bool readable = grading_folder_read_source(grades, &file->digest, content, &error);
    const Digest digest = digest_of(content);
    if (!readable || !same_digest(&digest, &file->digest)) {
        member_fault(member,
                     "the copy of %s in sources/ is lost or changed; grade its download again",
                     file->path);
        return false;
    }
    return true;
}

/* Only the extension comes from the student, and it is one of a few that are safe to open. */
Path report_copy_name(const SentFile *report)
{
    return path_format("reports/%s.%s", report->digest.text, report_extension(report->path));
}

bool grading_folder_keep(const GradingFolder *grades, const Text *content, SentFile *file,
                         Error *error)
{
    file->digest = digest_of(content);
    const Path path = file->role == SENT_REPORT
                          ? grading_folder_path(grades, report_copy_name(file).text)
                          : grading_folder_source_path(grades, file->digest.text);
    /* An existing copy is compared first, since somebody may have edited it to try a fix. */
    Text kept = {0};
    file->is_new = !file_read(path.text, content->length, &kept, error);
    const bool intact = !file->is_new && text_equal(&kept, content);
    text_free(&kept);
    return intact || file_write(path.text, content, error);
}

static Path record_path(const GradingFolder *grades, const char *id)
{
    return path_format("%s/records/%s.json", grades->folder.text, id_file_name(id).text);
}

json_t *record_read(const char *path)
{
    json_t *record = json_load_file(path, 0, NULL);
    if (!*record_text(record, "id") ||
        status_named(record_text(record, "status")) == STATUS_COUNT) {
        json_decref(record);
        return NULL;
    }
    return record;
}

json_t *record_load(const GradingFolder *grades, const Member *member)
{
    return record_read(record_path(grades, member->student.id).text);
}

bool record_save(const GradingFolder *grades, const Member *member, const json_t *record,
                 Error *error)
{
    return json_file_write(record_path(grades, member->student.id).text, record, error);
}

static bool retire(const GradingFolder *grades, const char *name, Error *error)
{
    const Path from = path_format("%s/records/%s", grades->folder.text, name);
    const Path to = path_format("%s/state/former/%s", grades->folder.text, name);
    const int stem = (int)(strlen(name) - strlen(".json"));
    unlink(path_format("%s/feedback/%.*s.txt", grades->folder.text, stem, name).text);
    if (!folder_make(path_parent(to.text).text, error)) {
        return false;
    }
    if (rename(from.text, to.text) != 0) {
        return FAILURE(error, "cannot move %s: %s", from.text, strerror(errno));
    }
    return true;
}

bool grading_folder_retire(const GradingFolder *grades, const Members *members, Error *error)
{
    json_t *current = json_object();
    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i]->upload_count > 0) {
            const Path path = record_path(grades, members->items[i]->student.id);
            json_object_set_new_nocheck(current, path_name(path.text), json_true());
        }
    }
    StringList names = {0};
    folder_list(grading_folder_path(grades, "records").text, ".json", &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        if (!json_object_get(current, names.items[i])) {
            ok = retire(grades, names.items[i], error);
        }
    }
    list_free(&names);
    json_decref(current);
    return ok;
}
