/* Keeps a student's file to the C library and libm. The loader would also give it every name that
 * simlab exports for checks, and those of the other libraries that simlab uses. */
#ifndef SIMLAB_SANDBOX_IMPORTS_H
#define SIMLAB_SANDBOX_IMPORTS_H

#include "base/list.h"
#include "sandbox/reply.h"

#define CUT_OFF_SUFFIX "__not_in_your_file"

/* Adds the names that the compiled library needs, and that this process would supply from anywhere
 * but the C library and libm. With `in_place_of_seccomp`, it also adds the usual functions that
 * open a file, start a process, use the network or sleep. A file that calls one then fares as it
 * does under seccomp. This catches honest mistakes, and is no guard. */
bool imports_find_foreign(const Text *image, bool in_place_of_seccomp, StringList *names,
                          Error *error);

/* Adds C that goes before the file, and appends CUT_OFF_SUFFIX to each of the names. Nothing
 * defines the new name, so the loader reports it at the moment when it would report a misspelt one.
 * Only a function that sleeps is replaced, by one that returns at once. */
void imports_cut_off(const StringList *names, Text *code);

/* How an experiment has ended, if the loader reported that name, without its suffix. */
Ending imports_ending(const char *name);

#endif
