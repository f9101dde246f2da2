/* Runs commands as a user would type them, from the root of the kit. In a command, $SIMLAB is the
 * program under test, $BUILD its folder, and $T an empty folder that lasts for the test. What these
 * functions return lasts for the test too. */
#ifndef SIMLAB_TESTS_SHELL_H
#define SIMLAB_TESTS_SHELL_H

#include "support/suite.h"

#include <jansson.h>
#include <stdbool.h>
#include <string.h>

/* Starts a command that writes a bundle. It hides pandoc, which takes most of a small run's time.
 */
#define NO_PANDOC "mkdir -p $T/bin; ln -sf /bin/false $T/bin/pandoc; export PATH=$T/bin:$PATH; "

typedef struct {
    int status;
    const char *out;
    const char *err;
} Ran;

Ran sh(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fails the test unless the command exits with 0. Returns its standard output. */
const char *sh_ok(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, parsed as strict JSON. */
json_t *sh_json(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The path of a file in $T. */
const char *in_temp(const char *name);

/* Writes a file in $T and returns its path. */
const char *write_temp(const char *name, const char *content);

const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Whether the program under test was built with SYSTEM=posix. */
bool is_posix(void);

#define assert_has(text, part) check_part(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) check_part(text, part, 0, __FILE__, __LINE__)
void check_part(const char *text, const char *part, int wanted, const char *file, int line);

#endif
