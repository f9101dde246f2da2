/* The file as it was handed to the student, before any edit. */
#ifndef SIMLAB_STUDENT_ISSUED_FILE_H
#define SIMLAB_STUDENT_ISSUED_FILE_H

#include "judge/judge.h"

/* Adds the lab's practice variant to `out`. Only the kit's program has one: see cli/edition.h. */
typedef bool (*PracticeSource)(const Judge *judge, Text *out, Error *error);

/* Adds a bundle's .issued/<lab>.c to `out`, or else the practice variant. `practice` may be NULL.
 */
bool issued_read(const Judge *judge, PracticeSource practice, Text *out, Error *error);

#endif
