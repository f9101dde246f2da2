/* Includes run one way, along the arrows of the picture in handouts/manual/architecture.md. */
#include "base/list.h"
#include "support/shell.h"

#define CHART "handouts/figures/architecture.dot"
#define FOLDERS "ls -d grader/*/ | cut -d/ -f2 | grep -vx make"

/* Adds the folder, and each one that its arrows lead to, however indirectly. */
static void add_folders_below(const char *folder, const char *arrows, StringList *below)
{
    StringList ends = {0};
    list_split(&ends, arrows, " \n");
    list_add(below, folder);
    for (size_t found = 0; found < below->count; found++) {
        for (size_t i = 0; i + 1 < ends.count; i += 2) {
            if (strcmp(ends.items[i], below->items[found]) == 0 &&
                !list_contains(below, ends.items[i + 1])) {
                list_add(below, ends.items[i + 1]);
            }
        }
    }
    list_free(&ends);
}

START_TEST(the_picture_and_the_page_have_every_folder)
{
    const char *folders = sh_ok(FOLDERS " | sort");
    ck_assert_str_eq(sh_ok("dot -Tplain " CHART " | awk '$1 == \"node\" { print $2 }' | sort"),
                     folders);
    ck_assert_str_eq(sh_ok("sed -n '/^| In `grader/,/^$/s/^| `\\([a-z]*\\)` |.*/\\1/p' "
                           "handouts/manual/architecture.md | sort"),
                     folders);
}
END_TEST

START_TEST(a_folder_includes_only_those_below_it)
{
    sh_ok("acyclic -n " CHART);
    const char *arrows = sh_ok("dot -Tplain " CHART " | awk '$1 == \"edge\" { print $2, $3 }'");
    StringList folders = {0};
    list_split(&folders, sh_ok(FOLDERS), "\n");
    for (size_t i = 0; i < folders.count; i++) {
        StringList below = {0};
        Text allowed = {0};
        add_folders_below(folders.items[i], arrows, &below);
        list_join(&below, "|", &allowed);
        const char *includes = formatted("grep -r '^#include \".*/' grader/%s", folders.items[i]);
        sh_ok("%s", includes);
        ck_assert_str_eq(sh("%s | grep -Ev '\"(%s)/'", includes, allowed.data).out, "");
        text_free(&allowed);
        list_free(&below);
    }
    list_free(&folders);
}
END_TEST

START_TEST(checks_include_only_the_judge_and_the_measures)
{
    ck_assert_str_eq(sh_ok("grep -rhoP '^#include \"\\K[a-z]+/' grader/checks | sort -u"),
                     "judge/\nmeasure/\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_picture_and_the_page_have_every_folder);
    tcase_add_test(tests, a_folder_includes_only_those_below_it);
    tcase_add_test(tests, checks_include_only_the_judge_and_the_measures);
}
