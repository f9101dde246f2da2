/* The list of mutants that mutants.c and subtle_mutants.c add to. */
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

/* Adds a mutant that replaces the tokens from `first` to `last` with the formatted text. */
void mutator_add(Mutator *mutator, const char *kind, const Token *first, const Token *last,
                 const char *format, ...) __attribute__((format(printf, 5, 6)));

#endif
