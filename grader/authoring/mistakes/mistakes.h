/* Makes the mistakes that a person might make in a reference. They come from tokens alone, so some
 * do not compile, and some are correct code. */
#ifndef SIMLAB_AUTHORING_MISTAKES_H
#define SIMLAB_AUTHORING_MISTAKES_H

#include "authoring/mistakes/mistake_rules.h"
#include "base/list.h"

typedef struct {
    const MistakeRule *rule;
    char *function;
    char *name;
    char *explanation;
    char *source; /* the whole file, with the mistake in it */
} Mistake;

typedef struct {
    Mistake *items;
    size_t count;
} Mistakes;

/* Each mistake gets a name that is not yet in `names`, and the name is added to that list.
 * mistakes_free releases the result. */
Mistakes mistakes_make(const char *reference, StringList *names);
void mistakes_free(Mistakes *mistakes);

#endif
