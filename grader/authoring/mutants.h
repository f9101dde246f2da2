/* Makes mutants, which are copies of a reference with one small change each. They are made from
 * tokens, without checking types, so some of them do not compile. */
#ifndef SIMLAB_AUTHORING_MUTANTS_H
#define SIMLAB_AUTHORING_MUTANTS_H

#include "defects/edit.h"

typedef struct {
    const char *kind; /* a word, such as "sign" */
    char *function;   /* or the constant at file scope */
    size_t line;
    Span span; /* of the reference */
    char *replacement;
    /* The changed lines before and after the change, each joined into one line. Together with
     * `function` they identify the mutant, even if the rest of the file changes. */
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
