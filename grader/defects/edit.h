/* Puts defects into a reference. */
#ifndef SIMLAB_DEFECTS_EDIT_H
#define SIMLAB_DEFECTS_EDIT_H

#include "defects/defect.h"

/* Byte offsets; `end` is just past the last. */
typedef struct {
    size_t start;
    size_t end;
} Span;

/* Finds a function's definition, from the start of the line with its name to its closing brace. */
bool function_span(const char *source, const char *name, Span *span);

/* Adds the reference to `out`, with the edits of all the defects. Each edit is located in the
 * original text, so the order of the defects does not matter. Fails if an edit's old text does not
 * occur exactly once in its function, or if two edits overlap. */
bool apply_defects(const char *reference, const Defect *const *defects, size_t count, Text *out,
                   Error *error);

#endif
