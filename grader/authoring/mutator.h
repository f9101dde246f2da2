/* What the files that make mutants share: the list that they add to, and ways to read tokens. */
#ifndef SIMLAB_AUTHORING_MUTATOR_H
#define SIMLAB_AUTHORING_MUTATOR_H

#include "authoring/mutants.h"
#include "defects/tokens.h"

typedef struct {
    const char *source;
    Tokens tokens;
    Tokens header;
    const Token *function; /* the name of the function or constant that is being mutated */
    Mutants mutants;
} Mutator;

/* Adds the mutant in which `replacement` stands for the tokens from `first` to `last`. */
void mutator_add(Mutator *mutator, const char *kind, const Token *first, const Token *last,
                 const char *replacement);

/* Whether the token is a name that the program chose, and so not a word of C. */
bool is_name(const Token *token);

/* Whether the token is a name that comes straight after its type. */
bool is_declared_here(const Token *token);

/* The far end of the operand beside `token`: to its right if `direction` is 1, and to its left if
 * it is -1. The operand takes in the symbols of `joiners`. */
const Token *operand_end(const Token *token, int direction, const char *joiners);

#endif
