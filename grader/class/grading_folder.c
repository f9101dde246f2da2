#include "class/grading_folder.h"

#include "base/memory.h"
#include "report/formats/formats.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LEAST_SEED = 100000000, /* nine digits are easy to type */
    SEED_RANGE = 900000000,
};

static const char MARK[] = "class.json";

static const char *const WRITTEN[] = {
    "scores.csv", "attention.txt", "summary.html", "gradebook.csv",
    "feedback",   "feedback.zip",  "records",      "sources",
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

static json_t *read_json(const char *path)
{
    Text content = {0};
    Error unreadable;
    json_t *value = file_read(path, NO_SIZE_LIMIT, &content, &unreadable)
                        ? json_loadb(text_string(&content), content.length, 0, NULL)
                        : NULL;
    text_free(&content);
    return value;
}

static bool write_json_file(const char *path, const json_t *value, Error *error)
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
        if (lstat(path.text, &status) == 0 && !is_file(grading_folder_path(grades, MARK).text)) {
            return FAILURE(error,
                           "%s would be replaced, and simlab did not write it; choose an empty "
                           "folder for the grades",
                           path.text);
        }
    }
    return true;
}

/* This kind of lock is not inherited, and ends with the process however that ends. */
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

/* What file_write leaves when it is killed. */
static void remove_drafts(const GradingFolder *grades)
{
    static const char *const parts[] = {".", "feedback", "records", "sources"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        folder_remove_drafts(grading_folder_path(grades, parts[i]).text);
    }
}

static bool write_mark(const GradingFolder *grades, Error *error)
{
    json_t *mark =
        json_pack("{si ss sI sI}", "format", GRADING_FOLDER_FORMAT, "lab", grades->lab, "seed",
                  (json_int_t)grades->seed, "tests_weight", (json_int_t)grades->tests_weight);
    const bool ok = write_json_file(grading_folder_path(grades, MARK).text, mark, error);
    json_decref(mark);
    return ok;
}

static bool begin(GradingFolder *grades, Error *error)
{
    if (grades->seed == NO_SEED) {
        grades->seed = LEAST_SEED + randombytes_uniform(SEED_RANGE);
    }
    return write_mark(grades, error);
}

bool grading_folder_set_weight(GradingFolder *grades, uint64_t tests_weight, Error *error)
{
    if (tests_weight == KEPT_WEIGHT || tests_weight == grades->tests_weight) {
        return true;
    }
    grades->tests_weight = tests_weight;
    return write_mark(grades, error);
}

static bool resume(GradingFolder *grades, json_t *mark, Error *error)
{
    const char *folder = grades->folder.text;
    const json_int_t format = json_integer_value(json_object_get(mark, "format"));
    const char *lab = NULL;
    json_int_t seed = 0;
    json_int_t weight = 0;
    if (format > GRADING_FOLDER_FORMAT) {
        return FAILURE(error,
                       "%s has format %lld, and this simlab reads format %d; use a newer one",
                       folder, format, GRADING_FOLDER_FORMAT);
    }
    if (format < 1 ||
        json_unpack(mark, "{ss sI s?I}", "lab", &lab, "seed", &seed, "tests_weight", &weight) !=
            0 ||
        seed < 0 || weight < 0 || weight > 100) {
        return FAILURE(error,
                       "%s/%s is damaged or not simlab's; put back a copy, or choose "
                       "another folder",
                       folder, MARK);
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
    grades->tests_weight = (uint64_t)weight;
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
    const Path path = grading_folder_path(grades, MARK);
    if (!is_file(path.text)) {
        return begin(grades, error);
    }
    json_t *mark = read_json(path.text);
    const bool ok = resume(grades, mark, error);
    json_decref(mark);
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

bool grading_folder_keep_source(const GradingFolder *grades, const Text *content, Digest *digest,
                                Error *error)
{
    *digest = digest_of(content);
    const Path path = grading_folder_source_path(grades, digest->text);
    /* Somebody may have edited the copy to try a fix. */
    Text kept = {0};
    const bool intact =
        file_read(path.text, content->length, &kept, error) && text_equal(&kept, content);
    text_free(&kept);
    return intact || file_write(path.text, content, error);
}

static Path record_path(const GradingFolder *grades, const char *id)
{
    return path_format("%s/records/%s.json", grades->folder.text, id_file_name(id).text);
}

static json_t *read_record(const char *path)
{
    json_t *record = read_json(path);
    if (!*record_text(record, "id") ||
        status_named(record_text(record, "status")) == STATUS_COUNT) {
        json_decref(record);
        return NULL;
    }
    return record;
}

json_t *record_load(const GradingFolder *grades, const Member *member)
{
    return read_record(record_path(grades, member->student.id).text);
}

bool record_save(const GradingFolder *grades, const Member *member, const json_t *record,
                 Error *error)
{
    return write_json_file(record_path(grades, member->student.id).text, record, error);
}

bool grading_folder_recall(const GradingFolder *grades, Members *members, Error *error)
{
    const Path folder = grading_folder_path(grades, "records");
    if (is_folder(folder.text) && access(folder.text, R_OK | W_OK | X_OK) != 0) {
        return FAILURE(error, "cannot use %s: %s", folder.text, strerror(errno));
    }
    StringList names = {0};
    folder_list(folder.text, ".json", &names);
    for (size_t i = 0; i < names.count; i++) {
        json_t *record = read_record(path_format("%s/%s", folder.text, names.items[i]).text);
        if (record) {
            Member *member = members_add(members, record_text(record, "id"));
            const Layout layout = layout_named(record_text(record, "layout"));
            member->layout = layout < LAYOUT_COUNT ? layout : LAYOUT_PLAIN;
            replace_string(&member->student.name, record_text(record, "name"));
        } else {
            list_format(&members->notes, "records/%s was damaged, and counts as absent",
                        names.items[i]);
        }
        json_decref(record);
    }
    list_free(&names);
    return true;
}
