/* Renames the variables and helpers of a C file, and finds out which names a file uses. Each line
 * of the spellings has several choices of names. A file's choices are written as a string of
 * letters, with one letter for each line. */
#ifndef SIMLAB_AUTHORING_RESPELL_H
#define SIMLAB_AUTHORING_RESPELL_H

#include "authoring/spellings.h"
#include "measure/random.h"

enum {
    REFERENCE_CHOICE = 'a',
};

/* A set of one line's choices, with a bit for each choice. */
typedef uint32_t ChoiceSet;

/* Draws a choice for each line that works in both the variant and its reference. A choice is
 * skipped if one of its names is already used, or if it makes a line of code too long. If every
 * choice is skipped, the reference's names stay. The caller frees the result. */
char *choices_draw(const Spellings *spellings, Random *random, const char *variant,
                   const char *reference);

/* Adds `source` to `out`, with the names that the letters choose. "" changes no name. */
void respell(const Spellings *spellings, const char *letters, const char *source, Text *out);

/* Adds the reference, renamed with the nth alternative of each line, counting from 1. Where that
 * alternative does not work, the next one is used. `verify` calls this for each n below
 * most_choices, so that every usable name is compiled. */
void respell_in_turn(const Spellings *spellings, size_t nth, const char *reference, Text *out);

/* Returns, for each line, the choices that have a name which the file uses in the right function.
 * The caller frees the array. */
ChoiceSet *choices_found(const Spellings *spellings, const char *source);
bool has_choice(ChoiceSet set, char letter);

/* The first name of that choice. */
const char *choice_name(const Spelling *spelling, char letter);

#endif
