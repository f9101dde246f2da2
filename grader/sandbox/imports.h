/* Keeps a student's file to the C library and libm. The loader would also give it every name that
 * simlab exports for checks, and those of the other libraries that simlab uses. */
#ifndef SIMLAB_SANDBOX_IMPORTS_H
#define SIMLAB_SANDBOX_IMPORTS_H

#include "base/error.h"
#include "base/list.h"

/* Adds the names that the compiled library needs, and that this process would supply from anywhere
 * but the C library and libm. */
bool imports_find_foreign(const Text *image, StringList *names, Error *error);

/* Adds C that goes before the file, and turns each of the names into one that nothing defines. The
 * loader then reports `name.not_in_your_file`, at the moment when it would report a misspelt name.
 */
void imports_cut_off(const StringList *names, Text *code);

#endif
