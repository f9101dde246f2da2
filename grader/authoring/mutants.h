/* Mechanical mistakes in a reference, one to a mutant. They are made from tokens, with no
 * knowledge of types beyond their names, so some do not compile. */
#ifndef SIMLAB_AUTHORING_MUTANTS_H
#define SIMLAB_AUTHORING_MUTANTS_H

#include "defects/edit.h"

typedef struct {
    const char *kind; /* a word, such as "sign" */
    char *function;   /* or the constant at file scope */
    size_t line;
    Span span; /* of the reference */
    char *replacement;
    /* The lines that it touches, joined, before and after. With `function` they name the mutant,
     * whatever else in the file changes. */
    char *before;
    char *after;
} Mutant;

typedef struct {
    Mutant *items;
    size_t count;
} Mutants;

/* The header supplies the fields of structs. mutants_free releases the result. */
Mutants mutants_make(const char *reference, const char *header);
void mutants_free(Mutants *mutants);

/* Adds the whole mutated file to `out`. */
void mutant_source(const Mutant *mutant, const char *reference, Text *out);

#endif
