/* What changed between two versions of a file. */
#ifndef SIMLAB_STUDENT_DIFF_H
#define SIMLAB_STUDENT_DIFF_H

#include "base/text.h"

typedef struct {
    const char *name;
    const Text *text; /* any bytes, as they were saved */
} DiffSide;

typedef struct {
    size_t removed;
    size_t added;
} DiffCount;

/* Adds a unified diff to `out`, safe for a terminal, or nothing if no line differs. The encoding,
 * the line ends, and blanks at the end of a line or of the file make no difference. Where
 * thousands of lines changed on both sides, the diff is right but not the shortest. */
DiffCount diff_unified(DiffSide before, DiffSide after, Text *out);

#endif
