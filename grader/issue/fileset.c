#include "issue/fileset.h"

#include "base/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum {
    ZIP_TIME = 1577880000, /* noon on 1 January 2020, UTC */
};

Text *fileset_content(FileSet *set, const char *name)
{
    size_t index = 0;
    while (index < set->count && strcmp(set->files[index].name, name) != 0) {
        index++;
    }
    if (index == set->count) {
        set->files = grow_by_one(set->files, set->count++, sizeof(SetFile));
        set->files[index].name = copy_string(name);
    }
    return &set->files[index].content;
}

void fileset_put(FileSet *set, const char *name, const Text *content)
{
    Text *kept = fileset_content(set, name);
    text_free(kept);
    text_append(kept, text_string(content), content->length);
}

bool fileset_fill(FileSet *set, const char *name, const char *path, const Blank *blanks,
                  Error *error)
{
    Text content = {0};
    const bool ok = template_fill(path, blanks, &content, error);
    if (ok) {
        fileset_put(set, name, &content);
    }
    text_free(&content);
    return ok;
}

bool fileset_copy(FileSet *set, const char *name, const char *path, Error *error)
{
    return fileset_fill(set, name, path, NO_BLANKS, error);
}

void fileset_nest(FileSet *set, const char *folder)
{
    for (size_t i = 0; i < set->count; i++) {
        const Path name = path_format("%s/%s", folder, set->files[i].name);
        free(set->files[i].name);
        set->files[i].name = copy_string(name.text);
    }
}

static bool is_script(const SetFile *file)
{
    return starts_with(text_string(&file->content), "#!");
}

static la_ssize_t take_bytes(struct archive *zip, void *out, const void *bytes, size_t length)
{
    (void)zip;
    text_append(out, bytes, length);
    return (la_ssize_t)length;
}

static bool add_entry(struct archive *zip, const SetFile *file)
{
    const Text *content = &file->content;
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, file->name);
    archive_entry_set_mode(entry, AE_IFREG | (is_script(file) ? 0755 : 0644));
    archive_entry_set_size(entry, (la_int64_t)content->length);
    archive_entry_set_mtime(entry, ZIP_TIME, 0);
    const bool ok =
        archive_write_header(zip, entry) == ARCHIVE_OK &&
        archive_write_data(zip, text_string(content), content->length) == (ssize_t)content->length;
    archive_entry_free(entry);
    return ok;
}

/* The fastest compression makes a bundle a tenth larger, and packs a class a fifth sooner. */
static bool pack(const FileSet *set, struct archive *zip, Text *bytes)
{
    if (archive_write_set_format_zip(zip) != ARCHIVE_OK ||
        archive_write_set_options(zip, "zip:compression-level=1") != ARCHIVE_OK ||
        archive_write_set_bytes_per_block(zip, 0) != ARCHIVE_OK ||
        archive_write_open(zip, bytes, NULL, take_bytes, NULL) != ARCHIVE_OK) {
        return false;
    }
    for (size_t i = 0; i < set->count; i++) {
        if (!add_entry(zip, &set->files[i])) {
            return false;
        }
    }
    return archive_write_close(zip) == ARCHIVE_OK;
}

bool fileset_write_zip(const FileSet *set, const char *path, Error *error)
{
    /* A zip holds local times. */
    setenv("TZ", "UTC0", 1);
    tzset();
    Text bytes = {0};
    struct archive *zip = archive_write_new();
    bool ok = false;
    if (pack(set, zip, &bytes)) {
        ok = file_write(path, &bytes, error);
    } else {
        error_format(error, "cannot make %s: %s", path, archive_error_string(zip));
    }
    archive_write_free(zip);
    text_free(&bytes);
    return ok;
}

bool fileset_write_folder(const FileSet *set, const char *folder, bool replace, Error *error)
{
    for (size_t i = 0; !replace && i < set->count; i++) {
        const Path path = path_format("%s/%s", folder, set->files[i].name);
        struct stat status;
        if (lstat(path.text, &status) == 0) {
            return FAILURE(error, "%s exists, so nothing was written; name another folder",
                           path.text);
        }
    }
    bool ok = true;
    for (size_t i = 0; ok && i < set->count; i++) {
        const SetFile *file = &set->files[i];
        ok = file_write_mode(path_format("%s/%s", folder, file->name).text, &file->content,
                             is_script(file) ? 0777 : 0666, error);
    }
    return ok;
}

void fileset_free(FileSet *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->files[i].name);
        text_free(&set->files[i].content);
    }
    free(set->files);
    *set = (FileSet){0};
}
