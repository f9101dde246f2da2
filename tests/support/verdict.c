#include "support/verdict.h"

#include "base/file.h"

int integer_at(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_integer(json_object_get(object, key)), "no integer %s", key);
    return (int)json_integer_value(json_object_get(object, key));
}

const char *string_at(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_string(json_object_get(object, key)), "no string %s", key);
    return json_string_value(json_object_get(object, key));
}

static const StringList *lab_names(void)
{
    static StringList names;
    if (names.count == 0) {
        folder_list("grader/checks", "", &names);
    }
    return &names;
}

int lab_count(void)
{
    return (int)lab_names()->count;
}

const char *lab_named(int index)
{
    return lab_names()->items[index];
}

void add_slow_test_for_each_lab(TCase *tests, const TTest *test)
{
    for (int i = 0; i < lab_count(); i++) {
        add_row(tests, test, i, strcmp(lab_named(i), "rigid_body") != 0);
    }
}

const json_t *check_named(const json_t *result, const char *name)
{
    const json_t *checks = json_object_get(result, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        if (strcmp(string_at(json_array_get(checks, i), "name"), name) == 0) {
            return json_array_get(checks, i);
        }
    }
    ck_abort_msg("there is no check %s", name);
    return NULL;
}
