/* Finds the source line of a mishap, by running one check again under AddressSanitizer. Its runtime
 * has to be loaded first, so this program is started afresh, as `simlab explain --rerun KIND`. */
#ifndef SIMLAB_STUDENT_CRASH_LINE_H
#define SIMLAB_STUDENT_CRASH_LINE_H

#include "judge/judge.h"

/* Whether a rerun could find the line of the check's mishap. The rerun has fewer guards than a
 * grade, so the answer is false if any check of `verdict` stopped the file for a forbidden call. */
bool crash_line_findable(const Result *verdict, const CheckResult *check);

/* Adds the lines at fault to `out`, or why none was found. */
void crash_line_find(const Judge *judge, const Text *source, uint64_t seed,
                     const CheckResult *check, Text *out);

/* For the restarted program, before rerun_check. */
void crash_line_set_traps(const char *kind);

#endif
