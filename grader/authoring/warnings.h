/* A variant must not draw a warning from either compiler, as that would point at its defect. */
#ifndef SIMLAB_AUTHORING_WARNINGS_H
#define SIMLAB_AUTHORING_WARNINGS_H

#include "authoring/sweep.h"

/* Whether `compiler`, which may be NULL, leaves clang to be asked after gcc. */
bool clang_is_second(const char *compiler);

/* After a sweep: gives each of these samples that has no diagnostics yet those of clang. */
bool add_clang_warnings(Sample *samples, size_t count, Error *error);

#endif
