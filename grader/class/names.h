/* Compares people's names. Platforms change their letter case, punctuation, accents and order. */
#ifndef SIMLAB_CLASS_NAMES_H
#define SIMLAB_CLASS_NAMES_H

#include <stdbool.h>

/* Which differences of order are ignored when two names are compared. */
typedef enum {
    NAME_IN_ORDER,  /* "Doe, Jane" matches "doe jane", but not "Jane Doe" */
    NAME_ANY_WORDS, /* it matches "Jane Doe" too */
    NAME_ANY_ORDER, /* it also matches "janedoe", a name that has lost its spaces */
} NameOrder;

/* Returns a string that is equal for all names that count as the same. The caller frees it. */
char *name_key(const char *name, NameOrder order);

/* A name with no letter or digit matches no name. */
bool same_name(const char *one, const char *other, NameOrder order);

#endif
