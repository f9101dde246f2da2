#include "class/feedback_zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char DRAFT[] = ".feedback.zip";

static bool add_entry(struct archive *archive, const char *name, const Text *content)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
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

static bool pack(const char *name, const Text *text, Text *out)
{
    struct archive *archive = archive_write_new();
    archive_write_set_format_filter_by_ext(archive, name);
    archive_write_set_bytes_in_last_block(archive, 1);
    const bool ok = archive_write_open(archive, out, NULL, add_bytes, NULL) == ARCHIVE_OK &&
                    add_entry(archive, "feedback.txt", text) &&
                    archive_write_close(archive) == ARCHIVE_OK;
    archive_write_free(archive);
    return ok;
}

static bool fail(const FeedbackZip *zip, int cause, Error *error)
{
    return FAILURE(error, "cannot write %s: %s",
                   grading_folder_path(zip->grades, "feedback.zip").text, strerror(cause));
}

bool feedback_zip_open(const GradingFolder *grades, FeedbackZip *zip, Error *error)
{
    *zip = (FeedbackZip){grades, archive_write_new(), json_object()};
    archive_write_set_format_zip(zip->archive);
    archive_write_set_options(zip->archive, "zip:compression=store");
    if (archive_write_open_filename(zip->archive, grading_folder_path(grades, DRAFT).text) !=
        ARCHIVE_OK) {
        return fail(zip, archive_errno(zip->archive), error);
    }
    return true;
}

bool feedback_zip_add(FeedbackZip *zip, const char *name, const Text *text, Error *error)
{
    if (json_object_get(zip->names, name)) {
        return true;
    }
    json_object_set_new_nocheck(zip->names, name, json_true());
    Text packed = {0};
    const bool plain = ends_with(name, ".txt");
    bool ok = true;
    if (!plain && !pack(name, text, &packed)) {
        ok = fail(zip, errno, error);
    } else if (!add_entry(zip->archive, name, plain ? text : &packed)) {
        ok = fail(zip, archive_errno(zip->archive), error);
    }
    text_free(&packed);
    return ok;
}

bool feedback_zip_finish(FeedbackZip *zip, Error *error)
{
    if (archive_write_close(zip->archive) != ARCHIVE_OK) {
        return fail(zip, archive_errno(zip->archive), error);
    }
    if (rename(grading_folder_path(zip->grades, DRAFT).text,
               grading_folder_path(zip->grades, "feedback.zip").text) != 0) {
        return fail(zip, errno, error);
    }
    return true;
}

void feedback_zip_free(FeedbackZip *zip)
{
    archive_write_free(zip->archive);
    json_decref(zip->names);
    unlink(grading_folder_path(zip->grades, DRAFT).text);
}
