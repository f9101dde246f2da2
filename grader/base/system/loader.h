/* What differs between the linker and loader of macOS and those of systems that use ELF files. */
#ifndef SIMLAB_BASE_SYSTEM_LOADER_H
#define SIMLAB_BASE_SYSTEM_LOADER_H

#include <stddef.h>

#define AS_WRITTEN(word) #word
#define AS_EXPANDED(macro) AS_WRITTEN(macro)

/* What the compiler puts before each name: an underscore on macOS, and nothing in an ELF file. */
#define NAME_PREFIX AS_EXPANDED(__USER_LABEL_PREFIX__)

/* Flags are separated by spaces. */
typedef struct {
    /* For a library that prefers its own functions, and may call some that it does not define. */
    const char *library_flags;
    const char *writable_flags;   /* for a library whose variables are saved and put back */
    const char *driver_flags;     /* for a program that prefers the C library to a student's file */
    const char *standard_library; /* a search in it covers the C library and libm */
    const char *undefined_sign;   /* in the loader's message, just before a name that it lacks */
    const char *preload_variable;
    const char *clang_sanitizer; /* the file of clang's AddressSanitizer */
} Loader;

extern const Loader loader;

typedef struct {
    char *start;
    size_t size;
} Segment;

/* The global and static variables of the loaded library that holds `address`. */
Segment library_variables(const void *address);

#endif
