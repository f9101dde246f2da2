/* Reads who sent an entry of a download from its name. */
#ifndef SIMLAB_CLASS_DOWNLOAD_SENDER_H
#define SIMLAB_CLASS_DOWNLOAD_SENDER_H

#include "base/text.h"

#include <stdint.h>

/* From the most telling names to the least. */
typedef enum {
    LAYOUT_MOODLE,
    LAYOUT_BLACKBOARD,
    LAYOUT_CANVAS,
    LAYOUT_PLAIN,
    LAYOUT_COUNT,
} Layout;

/* What the names of a whole download have in common. survey_free releases it. */
typedef struct {
    const char *lab;
    Layout layout; /* LAYOUT_COUNT until it is known */
    size_t votes[LAYOUT_COUNT];
    Text wrapper;      /* folders around the whole class, with a final slash */
    size_t most_depth; /* that the wrapper can have */
    size_t paths;      /* that had a say in the wrapper */
    size_t works;      /* sources and archives */
    Text assignment;   /* what Blackboard puts before every user name */
} Survey;

/* sender_free releases it. */
typedef struct {
    Layout layout;
    Text id;
    Text name;
    Text path;        /* within what the student sent */
    Text reply;       /* the name under which the platform takes feedback back, or empty */
    uint64_t attempt; /* higher is newer */
    bool late;
} Sender;

typedef enum {
    SENT_BY_STUDENT,
    SENT_AS_CLUTTER, /* __MACOSX, a hidden file, the wrapper itself */
    SENT_ASTRAY,     /* its path starts outside the download */
} Sending;

const char *layout_name(Layout layout);
Layout layout_named(const char *name); /* LAYOUT_COUNT if there is none */

/* Show it every file's path, then close it. LAYOUT_COUNT lets the names decide. */
Survey survey_begin(const char *lab, Layout layout);
void survey_add(Survey *survey, const char *path);
void survey_close(Survey *survey);
void survey_free(Survey *survey);

/* Paths have single slashes, and a folder's ends with one. */
Sending sender_read(const Survey *survey, const char *path, Sender *sender);
void sender_free(Sender *sender);

#endif
