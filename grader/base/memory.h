/* Allocation that cannot fail: with no memory left the program stops as a fault of the grader. */
#ifndef SIMLAB_BASE_MEMORY_H
#define SIMLAB_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The caller frees what these return. `allocate` fills it with zeros. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *copy_string(const char *text) __attribute__((returns_nonnull));
char *copy_bytes(const char *bytes, size_t length) __attribute__((returns_nonnull));

/* Frees the old string and keeps a copy of the new. */
void replace_string(char **string, const char *text);

/* For an array that only ever grows by this call: makes room for one more, zeroed, element. */
void *grow_by_one(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

#endif
