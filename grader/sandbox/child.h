/* The inside of a confined child: all that an experiment can do there. */
#ifndef SIMLAB_SANDBOX_CHILD_H
#define SIMLAB_SANDBOX_CHILD_H

#include <stddef.h>

#pragma GCC visibility push(default)

typedef void (*Experiment)(const void *setup);
typedef void (*AnyFunction)(void);

/* Finds a function of the untrusted library, or ends the child. `name` is a string literal. */
AnyFunction child_function(const char *name);

void child_record(const double *values, size_t count);

#pragma GCC visibility pop

#endif
