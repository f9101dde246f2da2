/* Visits the entries of a folder or an archive, one at a time. Nothing is extracted and no link is
 * followed, so an entry's name is only ever text. */
#ifndef SIMLAB_CLASS_DOWNLOAD_WALK_H
#define SIMLAB_CLASS_DOWNLOAD_WALK_H

#include "base/file.h"

typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK, /* or a device, or a pipe */
} EntryKind;

/* How many bytes and how much time one upload may still use. */
typedef struct {
    uint64_t bytes;
    double seconds; /* of this process's CPU time */
    double clock;   /* the CPU time at which `seconds` was last updated */
} Allowance;

/* Restarts the clock, so that the time spent on other uploads is not charged to this one. */
void allowance_resume(Allowance *allowance);

/* Subtracts the bytes and the time that has passed. Returns false once either has run out. */
bool allowance_spend(Allowance *allowance, uint64_t bytes);

typedef struct {
    const char *path; /* UTF-8 with single slashes; a folder's ends with one */
    EntryKind kind;
    int64_t size;         /* the size that the archive declares; -1 if it declares none */
    const char *trouble;  /* why the entry cannot be read; NULL until that is found */
    int64_t time;         /* when it was last changed */
    Allowance *allowance; /* optional: charged for the time, and for bytes beyond `size` */
    uint64_t bytes_read;
    struct archive *archive; /* NULL if the entry is on disk */
    const char *disk_path;
    int descriptor;
} Entry;

/* Returning false ends the walk, which then fails with the same error. */
typedef bool (*Visit)(Entry *entry, void *context, Error *error);

/* Visits each entry of an archive or a folder. In a folder, hidden entries and the folder `skipped`
 * are left out. */
bool walk_download(const char *path, const char *skipped, Visit visit, void *context, Error *error);

/* Visits each entry of the archive that `entry` holds. A single compressed file has one entry,
 * whose name is `name` without its last extension. */
bool walk_inside(Entry *entry, const char *name, Visit visit, void *context, Error *error);

/* Adds the entry's next bytes to `content`, until `content` is longer than `limit`. If `content` is
 * NULL, reads to the end. On failure it sets the entry's `trouble`. */
bool entry_read(Entry *entry, size_t limit, Text *content);

/* Skips the rest of an archive's entry. If the next entry can be reached only by unpacking this
 * one, that is done here and charged to the allowance. */
void entry_pass(Entry *entry);

#endif
