/* What changed between two versions of a file. Each is given as it was saved. The encoding, the
 * line ends, and blanks at the end of a line or of the file make no difference. */
#ifndef SIMLAB_STUDENT_DIFF_H
#define SIMLAB_STUDENT_DIFF_H

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *name;
    const Text *text;
} DiffSide;

bool same_lines(const Text *one, const Text *other);

/* Adds a unified diff to `out`, safe for a terminal, or nothing if no line differs. The program
 * `diff` works it out. */
bool diff_unified(DiffSide before, DiffSide after, Text *out, Error *error);

#endif
