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

/* Adds the edited reference to `out`. Every edit is resolved against the pristine text, so the
 * order of the defects does not matter. A stale edit and an overlap are errors. */
bool apply_defects(const char *reference, const Defect *const *defects, size_t count, Text *out,
                   Error *error);

#endif
