/* Reads and writes state/uploads.json, and makes it from the records of a folder of format 1. */
#include "class/grading_folder.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    UPLOADS_FORMAT = 1,
};

static const char FILE_NAME[] = "state/uploads.json";
static const char *const ROLES[FILE_ROLE_COUNT] = {"source", "suite", "header", "report"};
static const char *const MATCHES[] = {"none", "other", "part", "name"};

static void put_unless_empty(json_t *object, const char *key, const char *text)
{
    if (*text) {
        record_put(object, key, text);
    }
}

static void put_list(json_t *object, const char *key, const StringList *list)
{
    Text lines = {0};
    list_join(list, "\n", &lines);
    put_unless_empty(object, key, text_string(&lines));
    text_free(&lines);
}

static json_t *upload_json(const Upload *upload)
{
    json_t *files = json_array();
    for (const SentFile *file = upload->files; file < upload->files + upload->file_count; file++) {
        json_t *entry = json_pack("{ss ss ss}", "role", ROLES[file->role], "match",
                                  MATCHES[file->match], "sha256", file->digest.text);
        record_put(entry, "path", file->path);
        json_array_append_new(files, entry);
    }
    json_t *object = json_pack("{ss sI sI so}", "layout", layout_name(upload->layout), "run",
                               (json_int_t)upload->run, "packed_at", (json_int_t)upload->packed_at,
                               "files", files);
    record_put(object, "label", upload->label);
    put_unless_empty(object, "login", upload->login);
    if (upload->guessed) {
        json_object_set_new(object, "guessed", json_true());
    }
    put_list(object, "others", &upload->others);
    put_list(object, "troubles", &upload->troubles);
    put_unless_empty(object, "limit", upload->limit);
    put_unless_empty(object, "former_id", upload->former_id);
    put_unless_empty(object, "former_status", upload->former_status);
    put_unless_empty(object, "former_message", upload->former_message);
    return object;
}

bool uploads_save(const GradingFolder *grades, const Uploads *uploads, Error *error)
{
    json_t *list = json_array();
    for (size_t i = 0; i < uploads->count; i++) {
        if (!*uploads->items[i]->fault) {
            json_array_append_new(list, upload_json(uploads->items[i]));
        }
    }
    json_t *whole = json_pack("{si so}", "format", UPLOADS_FORMAT, "uploads", list);
    const bool ok = json_file_write(grading_folder_path(grades, FILE_NAME).text, whole, error);
    json_decref(whole);
    return ok;
}

static bool read_upload(const json_t *object, Uploads *uploads)
{
    const Layout layout = layout_named(record_text(object, "layout"));
    if (layout == LAYOUT_COUNT || !*record_text(object, "label")) {
        return false;
    }
    Upload *upload = uploads_add(uploads, layout, record_text(object, "label"));
    upload->run = (uint64_t)json_integer_value(json_object_get(object, "run"));
    upload->packed_at = (uint64_t)json_integer_value(json_object_get(object, "packed_at"));
    replace_string(&upload->login, record_text(object, "login"));
    upload->guessed = json_is_true(json_object_get(object, "guessed"));
    list_split(&upload->others, record_text(object, "others"), "\n");
    list_split(&upload->troubles, record_text(object, "troubles"), "\n");
    replace_string(&upload->limit, record_text(object, "limit"));
    replace_string(&upload->former_id, record_text(object, "former_id"));
    replace_string(&upload->former_status, record_text(object, "former_status"));
    replace_string(&upload->former_message, record_text(object, "former_message"));
    const json_t *files = json_object_get(object, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        const size_t role = place_among(record_text(file, "role"), ROLES, FILE_ROLE_COUNT);
        const size_t match = place_among(record_text(file, "match"), MATCHES, COUNT_OF(MATCHES));
        if (role == FILE_ROLE_COUNT || match == COUNT_OF(MATCHES)) {
            return false;
        }
        upload_add_file(upload, &(SentFile){copy_string(record_text(file, "path")),
                                            digest_from(record_text(file, "sha256")),
                                            (FileRole)role, (Match)match, false});
    }
    return true;
}

static bool read_uploads(const char *path, Uploads *uploads, Error *error)
{
    json_t *whole = json_load_file(path, 0, NULL);
    const json_t *list = json_object_get(whole, "uploads");
    bool ok = json_integer_value(json_object_get(whole, "format")) == UPLOADS_FORMAT &&
              json_is_array(list);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        ok = read_upload(json_array_get(list, i), uploads);
    }
    json_decref(whole);
    if (!ok) {
        return FAILURE(error,
                       "%s is damaged; put back a copy, or remove it to keep only the uploads "
                       "that were graded last",
                       path);
    }
    return true;
}

/* Looks through the parts of a path for one that the layout can read. */
static bool find_label(Layout layout, const char *path, Sender *sender)
{
    for (const char *part = path; *part; part = part_end(part), part += *part == '/') {
        if (layout_rules(layout)->split("", part, sender)) {
            return true;
        }
    }
    return false;
}

static void add_graded_file(const json_t *record, const char *path_key, const char *digest_key,
                            FileRole role, Upload *upload)
{
    const Digest digest = digest_from(record_text(record, digest_key));
    if (digest.text[0]) {
        const char *path = record_text(record, path_key);
        upload_add_file(upload, &(SentFile){copy_string(path), digest, role, MATCH_NAME, false});
    }
}

/* A record has the platform's name for the upload in its `file`, or else in its `reply`. */
static void add_recorded_upload(const json_t *record, Uploads *uploads)
{
    const char *id = record_text(record, "id");
    const Layout layout = layout_named(record_text(record, "layout"));
    Sender sender = {0};
    const bool named =
        layout < LAYOUT_PLAIN && (find_label(layout, record_text(record, "file"), &sender) ||
                                  find_label(layout, record_text(record, "reply"), &sender));
    Upload *upload = uploads_add(uploads, named ? layout : LAYOUT_PLAIN,
                                 named ? text_string(&sender.label) : id);
    replace_string(&upload->login, named ? text_string(&sender.login) : id);
    replace_string(&upload->former_id, id);
    sender_free(&sender);
    add_graded_file(record, "file", "sha256", SENT_WORK, upload);
    add_graded_file(record, "tests_file", "tests_sha256", SENT_SUITE, upload);
    if (upload_has_source(upload)) {
        list_add(&upload->others, record_text(record, "file"));
    } else {
        replace_string(&upload->former_status, record_text(record, "status"));
        replace_string(&upload->former_message, record_text(record, "message"));
    }
}

bool uploads_load(const GradingFolder *grades, Uploads *uploads, StringList *notes, Error *error)
{
    const Path path = grading_folder_path(grades, FILE_NAME);
    if (is_file(path.text)) {
        return read_uploads(path.text, uploads, error);
    }
    StringList names = {0};
    folder_list(grading_folder_path(grades, "records").text, ".json", &names);
    for (size_t i = 0; i < names.count; i++) {
        json_t *record =
            record_read(path_format("%s/records/%s", grades->folder.text, names.items[i]).text);
        if (record) {
            add_recorded_upload(record, uploads);
        } else {
            list_format(notes, "records/%s was damaged, and counts as absent", names.items[i]);
        }
        json_decref(record);
    }
    list_free(&names);
    return true;
}
