/* The mutants that a lab's author has found to be correct code. handouts/manual/formats.md
 * describes the file. */
#ifndef SIMLAB_DEFECTS_EQUIVALENTS_H
#define SIMLAB_DEFECTS_EQUIVALENTS_H

#include "kit/kit.h"

typedef struct {
    char *function;
    char *before;
    char *after;
    size_t line;
} Equivalent;

/* equivalents_free releases it, also after a failure. */
typedef struct {
    Equivalent *items;
    size_t count;
} Equivalents;

Path equivalents_path(const Lab *lab);

/* A missing file gives no entries. After a failure, `equivalents` has those before the bad line. */
bool equivalents_read(const char *path, Equivalents *equivalents, Error *error);
void equivalents_free(Equivalents *equivalents);

#endif
