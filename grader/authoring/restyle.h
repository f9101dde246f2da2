/* Rewrites an edited copy of the reference so that it has the reference's layout and comments. */
#ifndef SIMLAB_AUTHORING_RESTYLE_H
#define SIMLAB_AUTHORING_RESTYLE_H

#include "defects/tokens.h"

/* One change, as indices of tokens. The reference's tokens from `old_start` up to `old_end` are
 * replaced by the copy's from `new_start` up to `new_end`. Either range may be empty. */
typedef struct {
    size_t old_start;
    size_t old_end;
    size_t new_start;
    size_t new_end;
} Hunk;

/* The caller frees `hunks` and `text`, also after a failure. */
typedef struct {
    Hunk *hunks;
    size_t count;
    Text text;
} Restyled;

bool restyle(const char *reference, const char *edited, Restyled *restyled, Error *error);

#endif
