/* Hints for a failing check. They come from the check and its measurement, never from a defect. */
#ifndef SIMLAB_STUDENT_HINT_H
#define SIMLAB_STUDENT_HINT_H

#include "judge/result.h"

typedef enum {
    HINT_NONE,
    HINT_MEANING,
    HINT_EXPERIMENT,
    HINT_FUNCTION,
} HintLevel;

/* Adds the hints up to that level. `variables` go after each `make run` in them: " SRC=x.c", or "".
 */
void hint_text(const Result *result, const CheckResult *check, HintLevel level,
               const char *variables, Text *out);

/* The level last given, kept under build/ in the working folder. It is HINT_NONE if the last hint
 * of this lab was for another check. */
HintLevel hint_recall(const char *lab, const char *check);

/* False if it cannot be kept. */
bool hint_remember(const char *lab, const char *check, HintLevel level);

#endif
