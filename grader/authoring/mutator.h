/* What the files that make mutants share: the list that they add to, and ways to read tokens. */
#ifndef SIMLAB_AUTHORING_MUTATOR_H
#define SIMLAB_AUTHORING_MUTATOR_H

#include "authoring/declarations.h"
#include "authoring/mutants.h"

typedef struct {
    const char *source;
    Tokens tokens;
    Tokens header;
    const Token *function; /* the name of the function or constant that is being mutated */
    Mutants mutants;
} Mutator;

/* Adds the mutant in which `replacement` stands for the tokens from `first` to `last`. */
void mutator_add(Mutator *mutator, const char *kind, const Token *first, const Token *last,
                 const char *format, ...) __attribute__((format(printf, 5, 6)));

#endif
