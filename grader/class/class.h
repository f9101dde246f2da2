/* Grades a whole class. class.c has the order of the steps; each other file has one of them. */
#ifndef SIMLAB_CLASS_CLASS_H
#define SIMLAB_CLASS_CLASS_H

#include "class/gradebook.h"
#include "class/grading_folder.h"
#include "class/match_issued.h"

typedef struct {
    const char *submissions;
    const char *out;
    const char *gradebook; /* optional, as are the next three */
    const char *column;
    const char *issued;
    const char *secret;
    Layout layout;         /* LAYOUT_COUNT: tell it from the names */
    uint64_t seed;         /* NO_SEED: draw one */
    uint64_t jobs;         /* 0: one per core */
    uint64_t tests_weight; /* KEPT_WEIGHT: that of the last run, or else 0 */
    bool unguarded;
} ClassOptions;

/* Adds a few lines for the terminal to `report`. `faults` counts the grader errors, which stop
 * nobody else's grade. */
bool class_grade(const Judge *judge, const ClassOptions *options, Text *report, size_t *faults,
                 Error *error);

#endif
