/* Looks at all the names in a download, to find its platform and the folders around the class. */
#ifndef SIMLAB_CLASS_DOWNLOAD_SURVEY_H
#define SIMLAB_CLASS_DOWNLOAD_SURVEY_H

#include "class/members.h"

/* The caller sets the first group of fields, and leaves the rest zero. survey_free releases it. */
typedef struct {
    const char *lab;
    const char *name;     /* the download's own name, without its extension */
    Layout chosen;        /* LAYOUT_COUNT lets the names decide */
    const Members *known; /* optional: the students whose ids are known */
    bool expects_clones;

    Layout layout; /* the result, set by survey_close */
    size_t votes[LAYOUT_COUNT];
    Text wrapper;      /* folders around the whole class, with a final slash */
    size_t most_depth; /* the most folders that the wrapper can have */
    size_t paths;      /* how many paths were used to find the wrapper */
    bool knows_one;
    size_t known_depth; /* the smallest depth at which a path names a known student */
    size_t works;       /* how many sources and archives there are */
    bool guessed;       /* it is not certain which of several nested folders is the student's */
} Survey;

typedef enum {
    SENT_BY_STUDENT,
    SENT_AS_CLUTTER, /* __MACOSX, a hidden file, the wrapper itself */
    SENT_ASTRAY,     /* its path starts outside the download */
} Sending;

/* Call survey_add with every file's path, and then survey_close. Paths have single slashes, and a
 * folder's path ends with one. */
void survey_add(Survey *survey, const char *path);
void survey_close(Survey *survey);
void survey_free(Survey *survey);

/* Splits an entry's path into its sender and the rest. A name that does not follow the platform's
 * rules is read as a plain one. */
Sending survey_read(const Survey *survey, const char *path, Layout *layout, Sender *sender);

#endif
