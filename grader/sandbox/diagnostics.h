/* Reads the errors and warnings of gcc and clang. The file can put any text among them, so they
 * may shape a message, but never a status or a score. */
#ifndef SIMLAB_SANDBOX_DIAGNOSTICS_H
#define SIMLAB_SANDBOX_DIAGNOSTICS_H

#include "base/text.h"

/* The first line of an error or a warning, such as `orbit.c:12:5: error: expected ';'`. */
typedef struct {
    bool is_error;
    size_t line;
    size_t column;     /* 0 if none is given */
    const char *words; /* the rest of the line */
} Diagnostic;

/* False if this line of the compiler's output does not start one. */
bool diagnostic_read(const char *line, Diagnostic *diagnostic);

/* Adds the compiler's output to `out`, safe to print and cut to `limit` bytes. Errors come first,
 * then the warnings that point to a wrong result, and last those about tidiness. */
void diagnostics_arrange(const Text *output, size_t limit, Text *out);

#endif
