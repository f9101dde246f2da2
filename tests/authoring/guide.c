/* Follows handouts/manual/authoring.md to the letter, and tries new-lab where it must refuse. */
#include "support/shell.h"

#include "base/file.h"

/* From a folder that looks like the kit, so that ../course and build/ lie in $T. */
#define IN_KIT "set -e; cd $T/kit; make() { command make -s BUILD=$BUILD \"$@\"; }; "

static void replace_once(const char *path, const char *old, const char *new)
{
    Text content = {0};
    Error error;
    ck_assert_msg(file_read(path, NO_SIZE_LIMIT, &content, &error), "%s", error.message);
    const char *found = strstr(content.data, old);
    ck_assert_msg(found && !strstr(found + 1, old), "%s is not once in %s", old, path);
    text_replace(&content, old, new);
    ck_assert(file_write(path, &content, &error));
    text_free(&content);
}

static void apply_diff(const char *block)
{
    StringList lines = {0};
    list_split(&lines, block, "\n");
    const char *path = "";
    for (size_t i = 0; i < lines.count; i++) {
        if (starts_with(lines.items[i], "--- ")) {
            path = in_temp(formatted("kit/%s", lines.items[i] + strlen("--- ")));
        } else if (lines.items[i][0] == '+') {
            const char *old = lines.items[i - 1] + 1, *new = lines.items[i] + 1;
            replace_once(path, old,
                         lines.items[i - 1][0] == '+' ? formatted("%s\n%s", old, new) : new);
        }
    }
    list_free(&lines);
}

START_TEST(the_guide_works_as_written)
{
    sh_ok(
        "mkdir $T/kit; ln -s $PWD/Makefile $PWD/grader $PWD/labs $PWD/reference $PWD/tests $T/kit");
    const char *said = "";
    const char *at = sh_ok("cat handouts/manual/authoring.md");
    while ((at = strstr(at, "\n```"))) {
        const char *start = strchr(at + 1, '\n');
        const char *end = strstr(start, "\n```");
        const char *block = formatted("%.*s", (int)(end - start), start);
        if (starts_with(at, "\n```diff")) {
            apply_diff(block);
        } else {
            said = formatted("%s%s", said, sh_ok(IN_KIT "%s", block));
        }
        at = end + 1;
    }
    assert_has(said, "diagnostics  rates-mixed (easy)");
    assert_has(said, "ok    small-angle");
    assert_has(said, "pendulum is sound");
    assert_has(said, "pendulum passes the audit");
    ck_assert_str_eq(sh_ok("ls $T/course/reference/rigid_body/defects | wc -l"), "3\n");
    assert_has(sh_ok(IN_KIT "make mytests LAB=pendulum COURSE=../course "
                            "SRC=../course/reference/pendulum/pendulum.c "
                            "TESTS=../course/reference/pendulum/test_pendulum.c"),
               "100 / 100");
}
END_TEST

/* A copy of the kit with no lab, and the programs that are already built. */
START_TEST(a_new_lab_in_the_kit_verifies_at_once)
{
    sh_ok(
        "mkdir -p $T/labs $T/build/checks; cp -R Makefile grader $T; cp -R labs/common $T/labs; "
        "rm -r $T/grader/checks/*; cp $BUILD/simlab $BUILD/simlab-staff $T/build; mkdir $T/tests; "
        "touch $T/tests/tests.mk");
    const char *make = "make -s -C $T -o build/simlab -o build/simlab-staff CFLAGS=-O0";
    assert_has(sh_ok("%s new-lab LAB=spring_2", make), "Next: make verify LAB=spring_2\n");
    assert_has(sh_ok("%s verify SEEDS=1 CC=gcc", make), "spring_2 is sound");
}
END_TEST

static const struct {
    const char *name;
    const char *message;
} REFUSED[] = {
    {"spring", "the lab spring exists"},
    {"hopper", "the lab hopper exists"},
    {"notes", "handouts/notes.md exists"},
    {"../up", "lower-case letters"},
    {"math", "belongs to a file of the kit or of C"},
    {"common", "belongs to a file"},
    {"blocked", "grader/checks"},
};

START_TEST(a_refused_lab_changes_no_file)
{
    sh_ok("cd $T; $SIMLAB new-lab spring --course 'new/my course'; cd new/my*; "
          "echo mine >handouts/notes.md; rm -r grader/checks; touch grader/checks; cp -R . "
          "$T/before");
    const Ran ran = sh("$SIMLAB new-lab %s --course \"$T/new/my course\"", REFUSED[_i].name);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, REFUSED[_i].message);
    sh_ok("diff -r $T/before $T/new/my*");
}
END_TEST

void add_tests(TCase *tests)
{
    add_long_test(tests, the_guide_works_as_written);
    add_long_test(tests, a_new_lab_in_the_kit_verifies_at_once);
    add_test_for_each(tests, a_refused_lab_changes_no_file, REFUSED);
}
