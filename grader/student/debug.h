/* Starts gdb on the student's file, stopped in their function on one case. */
#ifndef SIMLAB_STUDENT_DEBUG_H
#define SIMLAB_STUDENT_DEBUG_H

#include "judge/judge.h"

/* Builds the file under build/debug in the working folder, and replaces this process with gdb. It
 * returns only if that fails. `check` was run, on that seed. */
bool debug_start(const Judge *judge, const Text *source, uint64_t seed, const CheckResult *check,
                 Error *error);

#endif
