/* Finds the C compiler, and runs it where it can read only itself and one folder. */
#ifndef SIMLAB_SANDBOX_COMPILER_H
#define SIMLAB_SANDBOX_COMPILER_H

#include "base/file.h"
#include "base/process.h"
#include "sandbox/guards.h"

enum {
    COMPILE_SECONDS = 10,
    COMPILE_MEMORY = 1 << 30,
    COMPILE_FILE_SIZE = 32 << 20,
    OUTPUT_LIMIT = 8 << 10, /* of a compiler's or a student's output, in a report */
};

typedef struct {
    Path program; /* absolute */
    Path prefix;  /* the folder above its bin */
    bool clang;
} Compiler;

typedef enum {
    COMPILER_SUCCEEDED,
    COMPILER_FAILED,
    COMPILER_PAST_TIME,
    COMPILER_PAST_MEMORY,
    COMPILER_PAST_FILE_SIZE,
} CompilerEnding;

/* `name` is a program, or NULL for the first of gcc, clang and cc. */
bool compiler_find(const char *name, Compiler *compiler, Error *error);

/* The first line of its --version. */
bool compiler_version(const Compiler *compiler, Text *version, Error *error);

/* Adds where the system keeps programs, libraries and headers. It leaves out the rest of /usr,
 * where an answer key may be installed. */
void compiler_places(const Compiler *compiler, StringList *places);

/* Adds the language and warning flags that every student's file gets. */
void compiler_student_flags(const Compiler *compiler, StringList *flags);

/* Adds the flag that finds check.h, if pkg-config asked for one when simlab was built. */
void compiler_add_check_flags(StringList *flags);

/* Runs it in `folder`, with a clean environment and under limits. `output` gets what it prints,
 * which never affects `ending`. False means a fault of the machine. */
bool compiler_run(const Compiler *compiler, const Guards *guards, const char *folder,
                  const StringList *arguments, CompilerEnding *ending, Text *output, Error *error);

#endif
