/* Whether the header beside a student's file is still the one that was issued. */
#ifndef SIMLAB_STUDENT_ISSUED_HEADER_H
#define SIMLAB_STUDENT_ISSUED_HEADER_H

#include "kit/kit.h"

typedef enum {
    HEADER_AS_ISSUED, /* or there is nothing to compare */
    HEADER_IGNORED,   /* it was changed or deleted, and the grader uses the issued one */
    /* In a clone of the kit, it differs from the last commit. The grader uses it all the same,
     * because it may be an instructor's new header. */
    HEADER_UNCOMMITTED,
} HeaderState;

typedef struct {
    HeaderState state;
    Path path;   /* of the student's header */
    Text issued; /* the caller frees it */
} OwnHeader;

/* Looks at <lab>.h in the folder of the file `source`. The encoding and the line ends make no
 * difference. */
OwnHeader header_compare(const Lab *lab, const char *source);

#endif
