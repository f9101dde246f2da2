/* Explains the errors that come from giving something a name that a system header has taken, as
 * math.h has taken y1. */
#ifndef SIMLAB_SANDBOX_OWNED_NAMES_H
#define SIMLAB_SANDBOX_OWNED_NAMES_H

#include "base/list.h"

enum {
    MOST_SUSPECTS = 5,
};

typedef struct {
    size_t line;
    bool clashed; /* with another declaration; if not, only a macro can be the cause */
} NameUse;

/* The names that the compiler would not let the file declare. The caller frees `names`. */
typedef struct {
    StringList names;
    NameUse uses[MOST_SUSPECTS];
} Suspects;

/* Finds them in the compiler's `output` for <name>.c, whose text is `source`. */
Suspects suspects_find(const char *name, const Text *source, const Text *output, bool clang);

/* Adds a line for each that a system header owns. `expanded` is what the compiler makes of the file
 * with -E -dD: the text of its headers, with their macros. */
void suspects_explain(const Suspects *suspects, const Text *expanded, Text *advice);

#endif
