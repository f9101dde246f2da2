/* The two simpler things that simlab is timed beside: merely compiling a file, and linking it to a
 * plain Check suite and running that. */
#ifndef SIMLAB_TESTS_BENCH_RIVALS_H
#define SIMLAB_TESTS_BENCH_RIVALS_H

#include "base/file.h"
#include "base/process.h"

#include <stdlib.h>

static inline void bare_compile(const char *lab, const char *file, StringList *argv)
{
    list_split(argv, "gcc -O0 -fPIC -shared", " ");
    list_format(argv, "-Ilabs/%s", lab);
    list_add(argv, file);
    list_split(argv, "-lm -o", " ");
    list_format(argv, "%s.so", file);
}

/* Compiles the lab's model suite once, into the folder, for the calls of plain_suite that follow.
 */
static inline bool prepare_plain_suite(const char *lab, const char *folder, Error *error)
{
    const Path suite = path_format("reference/%s/test_%s.c", lab, lab);
    const Path include = path_format("labs/%s", lab);
    const Path object = path_format("%s/suite.o", folder);
    const char *const compile[] = {"gcc",      "-c", "-I",        include.text,
                                   suite.text, "-o", object.text, NULL};
    const char *const ask[] = {"pkg-config", "--libs", "check", NULL};
    Text libraries = {0};
    const bool ok = process_succeeds(&(Launch){.argv = compile}, NULL, error) &&
                    process_succeeds(&(Launch){.argv = ask}, &libraries, error);
    setenv("CHECK_LIBS", text_string(&libraries), 1);
    setenv("SUITE", object.text, 1);
    text_free(&libraries);
    return ok;
}

/* A failed test is no failure of the benchmark. */
static inline void plain_suite(const char *lab, const char *file, StringList *argv)
{
    list_split(argv, "sh -c", " ");
    list_add(argv, "gcc -O0 -I\"labs/$0\" \"$1\" \"$SUITE\" -o \"$1.run\" $CHECK_LIBS -lm || exit; "
                   "\"$1.run\"; rm \"$1.run\"");
    list_add(argv, lab);
    list_add(argv, file);
}

static inline int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_size);
    return values[count / 2];
}

#endif
