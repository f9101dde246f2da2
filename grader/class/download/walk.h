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

typedef struct {
    const char *path; /* UTF-8 with single slashes; a folder's ends with one */
    EntryKind kind;
    int64_t size;        /* as declared; -1 if it is not */
    const char *trouble; /* once it has proved unreadable: why */
    uint64_t *room;      /* optional: counts down the bytes read beyond the declared size */
    uint64_t bytes_read;
    struct archive *archive; /* or else it is on disk */
    const char *disk_path;
    int descriptor;
} Entry;

/* False ends the walk, which then fails with the error as it is. */
typedef bool (*Visit)(Entry *entry, void *context, Error *error);

/* In a folder, hidden entries and the folder `skipped` are left out. */
bool walk_download(const char *path, const char *skipped, Visit visit, void *context, Error *error);

/* Walks the archive that the entry holds. */
bool walk_inside(Entry *entry, Visit visit, void *context, Error *error);

/* Adds the entry's next bytes to `content` until that is longer than `limit`. With no `content`,
 * reads to the end. False sets the entry's trouble. */
bool entry_read(Entry *entry, size_t limit, Text *content);

#endif
