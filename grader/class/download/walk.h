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

/* What one upload may still cost. */
typedef struct {
    uint64_t bytes;
    double seconds; /* of this process's CPU time */
    double clock;   /* when they were last counted */
} Allowance;

/* The time until now was spent on other uploads. */
void allowance_resume(Allowance *allowance);

/* Takes off the bytes and the time that has passed. False once either has run out. */
bool allowance_spend(Allowance *allowance, uint64_t bytes);

typedef struct {
    const char *path; /* UTF-8 with single slashes; a folder's ends with one */
    EntryKind kind;
    int64_t size;         /* as declared; -1 if it is not */
    const char *trouble;  /* once it has proved unreadable: why */
    int64_t time;         /* at which it was last changed */
    Allowance *allowance; /* optional: pays for the time, and for bytes beyond the declared size */
    uint64_t bytes_read;
    struct archive *archive; /* or else it is on disk */
    const char *disk_path;
    int descriptor;
} Entry;

/* False ends the walk, which then fails with the error as it is. */
typedef bool (*Visit)(Entry *entry, void *context, Error *error);

/* In a folder, hidden entries and the folder `skipped` are left out. */
bool walk_download(const char *path, const char *skipped, Visit visit, void *context, Error *error);

/* Walks the archive that the entry holds. A lone compressed file has one entry, which gets `name`
 * less its last extension. */
bool walk_inside(Entry *entry, const char *name, Visit visit, void *context, Error *error);

/* Adds the entry's next bytes to `content` until that is longer than `limit`. With no `content`,
 * reads to the end. False sets the entry's trouble. */
bool entry_read(Entry *entry, size_t limit, Text *content);

/* Leaves an entry of an archive. Where the next one can be reached only by unpacking this one, that
 * is done here, within the allowance. */
void entry_pass(Entry *entry);

#endif
