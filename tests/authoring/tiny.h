/* A copy of the lab `tiny` in the course folder $T/c, for a test to spoil. */
#ifndef SIMLAB_TESTS_TINY_H
#define SIMLAB_TESTS_TINY_H

#include "support/shell.h"

#define CHECKS "$T/c/grader/checks/tiny/suite.c"
#define ANSWERS "$T/c/reference/tiny/"
#define REFERENCE ANSWERS "tiny.c"

/* Runs `change`, a shell command, and then simlab on that lab, from $T. */
static inline Ran on_tiny(const char *change, const char *command)
{
    sh_ok("test -d $T/c || cp -R tests/fixtures/tiny-course $T/c; %s", change);
    return sh("cd $T && $SIMLAB %s --lab tiny --course c", command);
}

#endif
