/* A student's folder in $T/desk, shaped like a bundle of the rigid_body lab. Its issued file, and
 * at first its own, is tests/fixtures/sample.c, which is correct. */
#ifndef SIMLAB_TESTS_DESK_H
#define SIMLAB_TESTS_DESK_H

#include "support/shell.h"

#define DESK_FILE "labs/rigid_body/rigid_body.c"

/* The start of a command that runs simlab there. */
#define AT_DESK "cd $T/desk && build/simlab "

/* The same, where no program but the compiler can be found. */
#define AT_BARE_DESK "cd $T/desk && PATH=$T/bin build/simlab "

/* The same, as a user whom permissions stop. */
#define AT_DESK_UNPRIVILEGED                                                                       \
    "cd $T/desk && $([ $UID = 0 ] && echo setpriv --reuid=65534 --regid=65534 --clear-groups) "    \
    "build/simlab "

void desk_open(void);

/* Replaces the first `old` in the student's file. */
void desk_edit(const char *old, const char *replacement);

/* The last line of a command's output, with its line end. */
const char *last_line(const char *output);

int count_of(const char *text, const char *part);

#endif
