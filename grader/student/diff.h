/* What changed between two versions of a file. Each is given as it was saved. The encoding, the
 * line ends, and blanks at the end of a line or of the file make no difference. */
#ifndef SIMLAB_STUDENT_DIFF_H
#define SIMLAB_STUDENT_DIFF_H

#include "base/error.h"
#include "base/text.h"

/* One pair of versions. comparison_free releases its texts. */
typedef struct {
    const char *before_name;
    const char *after_name;
    Text before;
    Text after;
    Text changes; /* a unified diff, safe for a terminal; empty if no line differs */
} Comparison;

bool same_lines(const Text *one, const Text *other);

/* Works out the changes of each pair, with one run of the program `diff` for all of them. */
bool diff_pairs(Comparison *pairs, size_t count, Error *error);

void comparison_free(Comparison *pair);

#endif
