/* Hints for a failing check. They come from the check and its failing case, never from a defect. */
#ifndef SIMLAB_STUDENT_HINT_H
#define SIMLAB_STUDENT_HINT_H

#include "judge/result.h"

typedef enum {
    HINT_NONE,
    HINT_MEANING,
    HINT_EXPERIMENT,
    HINT_FUNCTION,
} HintLevel;

typedef struct {
    const Result *result;
    const CheckResult *check;
    const Tryout *tryout;        /* optional: one that this file gets wrong */
    double tryout_value;         /* then: what it gives */
    const char *run_variables;   /* go after `make run`: " SRC=x.c", or "" */
    const char *check_variables; /* name the lab, the file and the seed: "LAB=x SEED=7" */
} Hint;

/* Adds the hints up to that level. */
void hint_text(const Hint *hint, HintLevel level, Text *out);

/* The level last given, kept under build/ in the working folder. It is HINT_NONE if the last hint
 * of this lab was for another check. */
HintLevel hint_recall(const char *lab, const char *check);

/* False if it cannot be kept. */
bool hint_remember(const char *lab, const char *check, HintLevel level);

#endif
