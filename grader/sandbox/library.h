/* Turns one untrusted source file into a shared library. */
#ifndef SIMLAB_SANDBOX_LIBRARY_H
#define SIMLAB_SANDBOX_LIBRARY_H

#include "base/system/system.h"
#include "sandbox/compiler.h"

enum {
    SOURCE_LIMIT = 1 << 20,
};

typedef struct {
    const Compiler *compiler;
    Guards guards;
    const char *name;     /* the copy is called <name>.c */
    const char *header;   /* the path of the one header that is put beside it */
    const Text *source;   /* as it was saved, in any encoding that decode_text knows */
    const char *flags;    /* optional: more flags, separated by spaces */
    const char *prologue; /* optional: C that is read before the file */
    bool is_suite;        /* it may call Check and the lab's file, beside the C library and libm */
} LibrarySpec;

typedef enum {
    LIBRARY_BUILT,
    LIBRARY_COMPILE_ERROR,
    LIBRARY_REFUSED, /* past a limit */
} LibraryStatus;

/* Its texts are safe to print. library_free releases it, also after a failure. */
typedef struct {
    LibraryStatus status;
    Text message;     /* why it was not built */
    Text diagnostics; /* the compiler's errors and warnings */
    Guards guards;
    CodeFile file;
    bool stateless; /* it has no static or global variable, so no call can affect a later one */
    /* Instead of that file: a library on disk, which is run with no guards and a generous time
     * limit, so that gcov and sanitizers work. For one's own code only. */
    const char *unconfined_path;
    bool in_this_process; /* with that path, for a debugger: an experiment gets no child */
} Library;

/* False means a fault of the grader, never of the file. After library_free, nothing is left on
 * disk. */
bool library_build(const LibrarySpec *spec, Library *library, Error *error);

/* The same in the caller's scratch folder, where <name>.c, the header and <name>.so stay. */
bool library_build_in(const char *folder, const LibrarySpec *spec, Library *library, Error *error);

void library_free(Library *library);

#endif
