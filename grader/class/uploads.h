/* Every upload that a grading folder has seen. An upload is what one student or team handed in at
 * one time. It keeps the name that the platform gave it, and each run works out again whose it
 * is. */
#ifndef SIMLAB_CLASS_UPLOADS_H
#define SIMLAB_CLASS_UPLOADS_H

#include "class/digest.h"
#include "class/download/filename.h"
#include "class/layouts/layout.h"

typedef enum {
    SENT_WORK,
    SENT_SUITE,
    SENT_HEADER,
    SENT_REPORT,
    FILE_ROLE_COUNT,
} FileRole;

typedef struct {
    char *path;    /* in the download */
    Digest digest; /* empty if the file is too large */
    FileRole role;
    Match match;
    bool is_new; /* not stored: no earlier run had this report */
} SentFile;

/* Owns its strings and lists. A string may be empty, but is never NULL. */
typedef struct {
    Layout layout;
    char *label;        /* the part of its name that the platform wrote */
    char *login;        /* the sender, where a receipt or a folder's name states it */
    bool guessed;       /* simlab had to guess which folder is the student's */
    uint64_t run;       /* the number of the run that brought it */
    uint64_t packed_at; /* the time of its newest entry, for ORDER_BY_DOWNLOAD */
    SentFile *files;    /* the C files, headers and reports */
    size_t file_count;
    StringList others;   /* the first few entries of any kind */
    StringList troubles; /* what could not be read */
    char *limit;         /* the first limit that it exceeded */

    /* Only for an upload that stands for a record of format 1. */
    char *former_id;
    char *former_status; /* this and the next are set only if the record had no work */
    char *former_message;

    /* The rest is not stored. */
    char *fault; /* how the download is damaged here; such an upload is not stored */
    NameReadings readings;
    const NameReading *reading; /* the one that was chosen */
    struct Member *sender;      /* NULL if it is a group's */
    struct Member **owners;     /* all who get its grade */
    size_t owner_count;
} Upload;

/* Starts as {0}. */
typedef struct {
    Upload **items;
    size_t count;
} Uploads;

Upload *uploads_add(Uploads *uploads, Layout layout, const char *label);
void uploads_free(Uploads *uploads);

/* Moves the uploads of one download from `fresh` to `kept`. An upload that was already kept is not
 * added twice. Afterwards `kept` is sorted by layout and label. */
void uploads_merge(Uploads *kept, Uploads *fresh);

void upload_add_file(Upload *upload, const SentFile *file); /* takes over the path */
bool sent_file_is_too_large(const SentFile *file);
bool upload_has_source(const Upload *upload);

#endif
