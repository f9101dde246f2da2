/* What a failing check's measurement suggests, in any lab. */
#ifndef SIMLAB_WORKBENCH_READING_H
#define SIMLAB_WORKBENCH_READING_H

#include "judge/result.h"

/* Adds the check's own reading of the value, or else a general one. */
void reading_of(const CheckResult *check, Text *out);

/* What to try after that mishap. NULL if there was none. */
const char *reading_experiment(Ending ending);

#endif
