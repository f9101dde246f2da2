/* Reads a JSON result. A missing field fails the test. */
#ifndef SIMLAB_TESTS_VERDICT_H
#define SIMLAB_TESTS_VERDICT_H

#include "support/shell.h"

/* Grades with these arguments. */
#define graded(...) sh_json("$SIMLAB grade --format json %s", formatted(__VA_ARGS__))

int integer_at(const json_t *object, const char *key);
const char *string_at(const json_t *object, const char *key);
const json_t *check_named(const json_t *result, const char *name);

/* The names of the kit's labs, for loop tests. */
int lab_count(void);
const char *lab_named(int index);

/* For a loop test over the labs that is slow. All rows but that of rigid_body are long. */
void add_slow_test_for_each_lab(TCase *tests, const TTest *test);

#endif
