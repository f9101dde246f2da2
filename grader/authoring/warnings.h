/* A variant must not cause a warning from gcc or clang, because that would point to its defect. */
#ifndef SIMLAB_AUTHORING_WARNINGS_H
#define SIMLAB_AUTHORING_WARNINGS_H

#include "authoring/sweep.h"

/* Whether clang is used as well as gcc. It is if both are installed and `compiler` is NULL. */
bool clang_is_second(const char *compiler);

/* Call this after `sweep`. It runs clang on the samples that have `asks_clang`, and gives clang's
 * warnings to those that have no diagnostics yet. */
bool add_clang_warnings(Sample *samples, size_t count, Error *error);

#endif
