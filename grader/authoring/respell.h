/* Gives a C file other names, and finds out which names a file has. The choices of one file are
 * written as letters, one for each line of the spellings. */
#ifndef SIMLAB_AUTHORING_RESPELL_H
#define SIMLAB_AUTHORING_RESPELL_H

#include "authoring/spellings.h"
#include "measure/random.h"

enum {
    REFERENCE_CHOICE = 'a',
};

/* The choices of one line, a bit for each. */
typedef uint32_t ChoiceSet;

/* Draws letters that suit both a variant and its reference. A choice is passed over if its name is
 * taken, or if it makes a line too long. Only where no other is left does a line keep the
 * reference's names. The caller frees the result. */
char *choices_draw(const Spellings *spellings, Random *random, const char *variant,
                   const char *reference);

/* Adds `source` to `out`, with the names that the letters stand for. Empty letters change nothing.
 */
void respell(const Spellings *spellings, const char *letters, const char *source, Text *out);

/* Adds the reference with each line's nth other choice, from 1 on, where that one suits. The files
 * from 1 up to most_choices thus show every name to the compiler. */
void respell_in_turn(const Spellings *spellings, size_t nth, const char *reference, Text *out);

/* For each line, the choices of which the file has a name in the right function. The caller frees
 * the array. */
ChoiceSet *choices_found(const Spellings *spellings, const char *source);
bool has_choice(ChoiceSet set, char letter);

/* The first name of that choice. */
const char *choice_name(const Spelling *spelling, char letter);

#endif
