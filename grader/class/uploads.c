#include "class/uploads.h"

#include "base/memory.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static void append(Uploads *uploads, Upload *upload)
{
    uploads->items = grow_by_one(uploads->items, uploads->count, sizeof(Upload *));
    uploads->items[uploads->count++] = upload;
}

Upload *uploads_add(Uploads *uploads, Layout layout, const char *label)
{
    Upload *upload = allocate(1, sizeof(Upload));
    *upload = (Upload){
        .layout = layout,
        .label = copy_string(label),
        .login = copy_string(""),
        .limit = copy_string(""),
        .former_id = copy_string(""),
        .former_status = copy_string(""),
        .former_message = copy_string(""),
        .fault = copy_string(""),
    };
    append(uploads, upload);
    return upload;
}

static void upload_free(Upload *upload)
{
    for (size_t i = 0; i < upload->file_count; i++) {
        free(upload->files[i].path);
    }
    void *const parts[] = {upload->label,     upload->login,         upload->files,
                           upload->limit,     upload->fault,         upload->owners,
                           upload->former_id, upload->former_status, upload->former_message};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        free(parts[i]);
    }
    list_free(&upload->others);
    list_free(&upload->troubles);
    readings_free(&upload->readings);
    free(upload);
}

void uploads_free(Uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        upload_free(uploads->items[i]);
    }
    free(uploads->items);
    *uploads = (Uploads){0};
}

void upload_add_file(Upload *upload, const SentFile *file)
{
    upload->files = grow_by_one(upload->files, upload->file_count, sizeof *file);
    upload->files[upload->file_count++] = *file;
}

bool sent_file_is_too_large(const SentFile *file)
{
    return !file->digest.text[0];
}

bool upload_has_source(const Upload *upload)
{
    for (size_t i = 0; i < upload->file_count; i++) {
        if (upload->files[i].role == SENT_WORK) {
            return true;
        }
    }
    return false;
}

/* Uploads with the same files, in any order, get the same string. The caller frees it. */
static char *content_key(const Upload *upload, const char *name)
{
    StringList files = {0};
    for (const SentFile *file = upload->files; file < upload->files + upload->file_count; file++) {
        list_format(&files, "%d%s", file->role, file->digest.text);
    }
    list_sort(&files);
    Text key = {0};
    text_format(&key, "%s/", name);
    list_join(&files, " ", &key);
    list_free(&files);
    return key.data;
}

static int by_name(const Upload *one, const Upload *other)
{
    return one->layout != other->layout ? (int)one->layout - (int)other->layout
                                        : strcmp(one->label, other->label);
}

static int by_name_then_run(const void *a, const void *b)
{
    const Upload *one = *(Upload *const *)a, *other = *(Upload *const *)b;
    const int order = by_name(one, other);
    return order ? order : (one->run > other->run) - (one->run < other->run);
}

static bool same_content(const Upload *one, const Upload *other)
{
    char *first = content_key(one, ""), *second = content_key(other, "");
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

/* `named` holds the uploads with one label, and the last is from this run. If an earlier one has
 * the same files, it is freed and set to NULL. The last one counts as new, unless that copy was
 * already the latest. */
static void absorb_copy(Upload **named, size_t count)
{
    Upload *fresh = named[count - 1];
    for (size_t i = 0; i + 1 < count && !*fresh->fault; i++) {
        Upload *copy = named[i];
        if (!*copy->former_id && same_content(copy, fresh)) {
            fresh->run = i + 2 == count ? copy->run : fresh->run;
            fresh->packed_at =
                copy->packed_at > fresh->packed_at ? copy->packed_at : fresh->packed_at;
            if (!*fresh->login) {
                replace_string(&fresh->login, copy->login);
            }
            upload_free(copy);
            named[i] = NULL;
        }
    }
}

static char *origin_key(const Upload *upload)
{
    return content_key(upload, upload->others.count ? upload->others.items[0] : upload->label);
}

/* Removes a kept upload if the same entries now have another label, as may happen after LAYOUT=. */
static void drop_misread(Uploads *kept, const Uploads *fresh)
{
    json_t *origins = json_object();
    for (size_t i = 0; i < fresh->count; i++) {
        char *key = origin_key(fresh->items[i]);
        json_object_set_new_nocheck(origins, key, json_integer((json_int_t)i));
        free(key);
    }
    size_t left = 0;
    for (size_t i = 0; i < kept->count; i++) {
        char *key = origin_key(kept->items[i]);
        const json_t *place = json_object_get(origins, key);
        free(key);
        if (place && by_name(kept->items[i], fresh->items[json_integer_value(place)]) != 0) {
            upload_free(kept->items[i]);
        } else {
            kept->items[left++] = kept->items[i];
        }
    }
    kept->count = left;
    json_decref(origins);
}

void uploads_merge(Uploads *kept, Uploads *fresh)
{
    uint64_t run = 1;
    for (size_t i = 0; i < kept->count; i++) {
        run = kept->items[i]->run >= run ? kept->items[i]->run + 1 : run;
    }
    drop_misread(kept, fresh);
    for (size_t i = 0; i < fresh->count; i++) {
        fresh->items[i]->run = run;
        append(kept, fresh->items[i]);
    }
    free(fresh->items);
    *fresh = (Uploads){0};
    if (kept->count > 1) {
        qsort(kept->items, kept->count, sizeof(Upload *), by_name_then_run);
    }
    for (size_t first = 0, end = 0; first < kept->count; first = end) {
        while (end < kept->count && by_name(kept->items[first], kept->items[end]) == 0) {
            end++;
        }
        if (kept->items[end - 1]->run == run) {
            absorb_copy(&kept->items[first], end - first);
        }
    }
    size_t left = 0;
    for (size_t i = 0; i < kept->count; i++) {
        kept->items[left] = kept->items[i];
        left += kept->items[i] != NULL;
    }
    kept->count = left;
}
