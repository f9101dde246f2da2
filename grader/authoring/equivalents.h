/* The mutants that a lab's author has found to be correct code. handouts/manual/formats.md
 * describes the file. */
#ifndef SIMLAB_AUTHORING_EQUIVALENTS_H
#define SIMLAB_AUTHORING_EQUIVALENTS_H

#include "authoring/mutants.h"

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

/* A missing file records none. */
bool equivalents_read(const char *path, Equivalents *equivalents, Error *error);
void equivalents_free(Equivalents *equivalents);

bool equivalent_names(const Equivalent *equivalent, const Mutant *mutant);

/* Adds the mutant as an entry of that file, with its reason left to fill in. */
void equivalent_draft(const Mutant *mutant, Text *out);

#endif
