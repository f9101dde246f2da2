/* Compares people's names. Platforms change their letter case, punctuation, accents and order. */
#ifndef SIMLAB_CLASS_NAMES_H
#define SIMLAB_CLASS_NAMES_H

#include <stdbool.h>

/* How much of a name's order is kept. */
typedef enum {
    NAME_IN_ORDER,  /* "Doe, Jane" is "doe jane", but not "Jane Doe" */
    NAME_ANY_WORDS, /* it is "Jane Doe" too */
    NAME_ANY_ORDER, /* for a name that has lost its spaces: it is also "janedoe" */
} NameOrder;

/* The one spelling of all names that count as the same. The caller frees it. */
char *name_key(const char *name, NameOrder order);

/* A name with no letter or digit is the same as no other. */
bool same_name(const char *one, const char *other, NameOrder order);

#endif
