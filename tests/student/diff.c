/* One run of diff serves several pairs of files, and each gets its own changes. */
#include "student/diff.h"
#include "base/memory.h"
#include "support/shell.h"

START_TEST(each_pair_gets_its_own_changes)
{
    Comparison pairs[12] = {{0}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        pairs[i] = (Comparison){.before_name = "old", .after_name = "new"};
        text_add(&pairs[i].before, "same\n");
        text_add(&pairs[i].after, "same \r\n");
        if (i % 3 != 0) {
            text_format(&pairs[i].after, "%zu\ndiff -aru before/0 after/0\n", i);
        }
    }
    Error error;
    ck_assert_msg(diff_pairs(pairs, COUNT_OF(pairs), &error), "%s", error.message);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const char *changes = formatted(
            "--- old\n+++ new\n@@ -1 +1,3 @@\n same\n+%zu\n+diff -aru before/0 after/0\n", i);
        ck_assert_str_eq(text_string(&pairs[i].changes), i % 3 != 0 ? changes : "");
        comparison_free(&pairs[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_pair_gets_its_own_changes);
}
