/* Includes run one way, as handouts/manual/architecture.md draws them. */
#include "support/shell.h"

static const struct {
    const char *folder;
    const char *may_include;
} LAYERS[] = {
    {"base", "base"},
    {"measure", "measure"},
    {"sandbox", "base|sandbox"},
    {"judge", "base|measure|sandbox|judge"},
    {"checks", "measure|judge"},
    {"report", "base|measure|sandbox|judge|report"},
    {"workbench", "base|measure|sandbox|judge|report|workbench"},
    {"variants", "base|measure|sandbox|judge|report|workbench|variants"},
    {"course", "base|measure|sandbox|judge|report|workbench|variants|course"},
};

START_TEST(a_module_includes_only_those_below_it)
{
    const char *includes = formatted("grep -r '^#include \".*/' grader/%s", LAYERS[_i].folder);
    sh_ok("%s", includes);
    ck_assert_str_eq(sh("%s | grep -Ev '\"(%s)/'", includes, LAYERS[_i].may_include).out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, a_module_includes_only_those_below_it, LAYERS);
}
