/* Inside a child: which calls of the untrusted library are in progress. A crash is blamed on the
 * innermost one, and a hang on the one that keeps calling others. */
#ifndef SIMLAB_SANDBOX_CALLS_H
#define SIMLAB_SANDBOX_CALLS_H

#include <stddef.h>

/* 0 outside any call, and so always in the judge. */
size_t calls_depth(void);

/* `name` is a string literal. */
void calls_enter(const char *name);

/* Ends the calls that were entered since calls_depth gave `to_depth`. */
void calls_return(size_t to_depth);

/* child_record for any bytes. They are padded to a whole number of doubles. */
void child_record_bytes(const void *data, size_t size);

#endif
