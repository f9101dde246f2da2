/* What a failing check's measurement suggests, in any lab. */
#ifndef SIMLAB_STUDENT_INTERPRET_H
#define SIMLAB_STUDENT_INTERPRET_H

#include "judge/result.h"

/* Adds the check's own reading of the value, or else a general one, and what to fix first. */
void interpret_failure(const Result *result, const CheckResult *check, Text *out);

/* Whether it is a measured order of convergence. */
bool is_order(const Measurement *measurement);

/* An earlier check whose failing case is in a function that this check relies on too, or NULL. */
const CheckResult *earlier_failure(const Result *result, const CheckResult *check);

/* What to try after that mishap. NULL if there was none. */
const char *experiment_after_mishap(Ending ending);

#endif
