#include "base/memory.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

static void *or_stop(void *block)
{
    if (!block) {
        stop_with_fault("out of memory");
    }
    return block;
}

void *allocate(size_t count, size_t size)
{
    return or_stop(calloc(count ? count : 1, size));
}

void *reallocate(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    const bool too_many = __builtin_mul_overflow(count ? count : 1, size, &bytes);
    return or_stop(too_many ? NULL : realloc(block, bytes));
}

char *copy_string(const char *text)
{
    return copy_bytes(text, strlen(text));
}

char *copy_bytes(const char *bytes, size_t length)
{
    return memcpy(allocate(length + 1, 1), bytes, length);
}

void *grow_by_one(void *array, size_t count, size_t size)
{
    /* The capacity is the next power of two, so it needs no field of its own. */
    if ((count & (count - 1)) == 0) {
        array = reallocate(array, count ? 2 * count : 1, size);
    }
    memset((char *)array + count * size, 0, size);
    return array;
}

void replace_string(char **string, const char *text)
{
    char *copy = copy_string(text);
    free(*string);
    *string = copy;
}
