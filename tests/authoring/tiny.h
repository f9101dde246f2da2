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

/* Writes a Check suite for that lab in $T, with one test of that body, and returns its path. */
static inline const char *tiny_suite(const char *name, const char *body)
{
    return write_temp(
        name,
        formatted("#include \"tiny.h\"\n#include <check.h>\nSTART_TEST(mine) { %s } END_TEST\n"
                  "int main(void) { TCase *tests = tcase_create(\"t\");\n"
                  "Suite *suite = suite_create(\"s\"); suite_add_tcase(suite, tests);\n"
                  "tcase_add_test(tests, mine);\n"
                  "srunner_run_all(srunner_create(suite), CK_NORMAL); }\n",
                  body));
}

#endif
