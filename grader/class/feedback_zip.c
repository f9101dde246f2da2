#include "class/feedback_zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>
#include <time.h>

static bool add_entry(struct archive *archive, const Text *content)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, "feedback.txt");
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)content->length);
    archive_entry_set_mtime(entry, time(NULL), 0);
    const bool ok = archive_write_header(archive, entry) >= ARCHIVE_WARN &&
                    archive_write_data(archive, content->data, content->length) >= 0;
    archive_entry_free(entry);
    return ok;
}

static la_ssize_t add_bytes(struct archive *archive, void *out, const void *bytes, size_t length)
{
    (void)archive;
    text_append(out, bytes, length);
    return (la_ssize_t)length;
}

static bool pack(const char *name, const Text *text, Text *out, Error *error)
{
    struct archive *archive = archive_write_new();
    archive_write_set_format_filter_by_ext(archive, name);
    archive_write_set_bytes_in_last_block(archive, 1);
    const bool ok = archive_write_open(archive, out, NULL, add_bytes, NULL) == ARCHIVE_OK &&
                    add_entry(archive, text) && archive_write_close(archive) == ARCHIVE_OK;
    if (!ok) {
        error_format(error, "cannot make %s for feedback.zip: %s", name,
                     strerror(archive_errno(archive)));
    }
    archive_write_free(archive);
    return ok;
}

bool feedback_zip_add(FileSet *zip, const char *name, const Text *text, Error *error)
{
    Text *entry = fileset_content(zip, name);
    if (entry->length > 0) {
        return true;
    }
    if (!ends_with(name, ".txt")) {
        return pack(name, text, entry, error);
    }
    text_append(entry, text_string(text), text->length);
    return true;
}
