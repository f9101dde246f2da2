/* How a class is graded. The grading folder remembers most of it from one run to the next. */
#ifndef SIMLAB_CLASS_OPTIONS_H
#define SIMLAB_CLASS_OPTIONS_H

#include "class/grading_folder.h"

#define NOT_GIVEN UINT64_MAX

/* Borrows its strings. options_free releases what options_recall added. */
typedef struct {
    const char *submissions;
    const char *out;
    const char *secret; /* optional */
    Layout layout;      /* LAYOUT_COUNT: detect it from the file names */
    uint64_t seed;      /* NO_SEED: draw one */
    uint64_t jobs;      /* 0: one more than there are cores */
    bool unguarded;

    /* The grading folder remembers these. Each is NULL or NOT_GIVEN if it was not given. The value
     * "none" removes a remembered string. */
    const char *lab;
    const char *gradebook;
    const char *column;
    const char *issued;
    const char *course;
    const char *teams;
    const char *roster;
    uint64_t tests_weight; /* per cent, as are the next two */
    uint64_t report_weight;
    uint64_t late_penalty;

    Text recalled; /* " NAME=value" for each one that comes from the last run */
    StringList strings;
} ClassOptions;

/* Fills in what was not given from the last run. Afterwards no number is NOT_GIVEN, and no string
 * is "none". */
bool options_recall(ClassOptions *options, Error *error);

/* Saves the options for the next run. `sheet` holds the bytes of the gradebook, if there is one. */
bool options_remember(const ClassOptions *options, const Text *sheet, const GradingFolder *grades,
                      Error *error);

void options_free(ClassOptions *options);

#endif
