/* What the names of a whole download have in common: its layout, and the folders around the class.
 */
#ifndef SIMLAB_CLASS_DOWNLOAD_SURVEY_H
#define SIMLAB_CLASS_DOWNLOAD_SURVEY_H

#include "class/layouts/layout.h"

/* The caller sets the first part, and leaves the rest zero. survey_free releases it. */
typedef struct {
    const char *lab;
    const char *name; /* the download's own, less its extension */
    Layout chosen;    /* LAYOUT_COUNT lets the names decide */
    bool (*is_known)(const char *id, const void *context); /* optional */
    const void *context;
    bool expects_clones; /* of GitHub Classroom, whose names look plain */

    Layout layout; /* once it is closed */
    size_t votes[LAYOUT_COUNT];
    Text wrapper;      /* folders around the whole class, with a final slash */
    size_t most_depth; /* that the wrapper can have */
    size_t paths;      /* that had a say in the wrapper */
    bool knows_one;
    size_t known_depth; /* the least at which somebody known was found */
    size_t works;       /* sources and archives */
    bool guessed;       /* one student's folder may be any of several, one inside the other */
} Survey;

typedef enum {
    SENT_BY_STUDENT,
    SENT_AS_CLUTTER, /* __MACOSX, a hidden file, the wrapper itself */
    SENT_ASTRAY,     /* its path starts outside the download */
} Sending;

/* Show it every file's path, then close it. Paths have single slashes, and a folder's ends with
 * one. */
void survey_add(Survey *survey, const char *path);
void survey_close(Survey *survey);
void survey_free(Survey *survey);

/* An entry that the download's platform did not name is read as a plain one. */
Sending survey_read(const Survey *survey, const char *path, Layout *layout, Sender *sender);

#endif
