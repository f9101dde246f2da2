/* Finds a pattern among tokens. A pattern is a list of elements, separated by spaces:
 *
 *   fabs      a token with that text
 *   :step     code of that class; pattern.c lists the classes
 *   a:step    the same, and it is kept as the part `a`
 *   $a        the code of the part `a` once more
 *   << >>     enclose the code to be replaced, which is otherwise all of it */
#ifndef SIMLAB_AUTHORING_PATTERN_H
#define SIMLAB_AUTHORING_PATTERN_H

#include "authoring/declarations.h"

enum {
    MOST_PARTS = 4,
};

typedef struct {
    const char *source;
    const Tokens *tokens;
    Expression replaced;
    Expression parts[MOST_PARTS]; /* a to d */
    Text made;                    /* code that the caller works out, and frees */
} Match;

/* Whether the pattern fits from `token` on. The caller sets `source` and `tokens` first. */
bool pattern_match(const char *pattern, const Token *token, Match *match);

bool is_of_class(const Token *token, const char *class_name);

/* Adds the code as the source has it. */
void add_code(const Match *match, Expression code, Text *out);

/* Adds `form` with the parts in place of $a to $d, and `made` in place of $x. A line end in it is
 * followed by the indentation of the line that is replaced. */
void pattern_fill(const char *form, const Match *match, Text *out);

#endif
