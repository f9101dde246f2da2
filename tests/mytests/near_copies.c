/* Near copies defeat a suite that only reads machine code, and never cost an honest suite marks. */
#include "mytests/scoring/near_copies.h"
#include "authoring/tiny.h"

#include <stdlib.h>

#define RECORD ANSWERS "equivalents.txt"
#define ENTRY(function, before, after)                                                             \
    "function: " function "\nreason: It is so.\n- " before "\n+ " after "\n"
#define FULL_SCORE "Score of the suite: 100 / 100"

/* It catches every defect of the lab tiny. */
#define HONEST                                                                                     \
    "ck_assert(triple(2.0) == 6.0 && ramp(-2.0) == 0.0 && ramp(2.0) == 2.0 && square(3.0) == "     \
    "9.0);"

static void record(const char *entries)
{
    sh_ok("test -d $T/c || cp -R tests/fixtures/tiny-course $T/c; cp %s " RECORD,
          write_temp("record.txt", formatted("format: 1\n%s", entries)));
}

static const char *score_on_tiny(const char *body)
{
    const Ran ran = on_tiny(":", formatted("mytests %s", tiny_suite("suite.c", body)));
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    return ran.out;
}

START_TEST(only_signs_and_order_are_taken_and_each_function_once)
{
    static const char reference[] = "int a(int x) { return x > 0; }\n"
                                    "int b(int x, int y) { return x\n+ y; }\n"
                                    "int c(int x) { x *= x; x *= x; return x * x; }\n"
                                    "int d(int x) { return x * x; }\n"
                                    "int e(int x) { return x * x; }\n"
                                    "static int f(void) { return 1; }\n";
    static const char *const entries[] = {
        ENTRY("a", "return x > 0;", "return x >= 1;"),
        ENTRY("b", "return x + y;", "return y + x;"),
        ENTRY("b", "return x + y;", "return x - -y;"),
        ENTRY("b", "return x + y;", "return - -x + y;"),
        ENTRY("c", "x *= x;", "x *= -x;"),
        ENTRY("d", "return x * x;", "return -x * -x;"),
        ENTRY("c", "return x * x;", "return -x * -x;"),
    };
    const char *all = "";
    for (size_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        all = formatted("%s%s", all, entries[i]);
    }
    record(all);
    const Kit kit = {.course = path_format("%s", in_temp("c"))};
    const Lab lab = {.kit = &kit, .name = "tiny", .in_course = true};
    StringList sources = {0};
    near_copies_make(&lab, reference, &sources);
    ck_assert_uint_eq(sources.count, 3);
    assert_has(sources.items[0], "int e(int x) { volatile int ");
    assert_has(sources.items[1], " return y + x; }\nint c(");
    assert_has(sources.items[2], " return -x * -x; }\nint e(");
    list_free(&sources);
}
END_TEST

static const char *const FAULTY[] = {
    ENTRY("triple", "return 3.0 * x;", "return -3.0 * x;"),
    ENTRY("triple", "return 3.0 * x;", "return * 3.0 x;"),
    ENTRY("triple", "return 4.0 * x;", "return x * 4.0;") ENTRY("gone", "x * x", "-x * x"),
    ENTRY("triple", "", "") "This line is no entry.\n",
};

START_TEST(a_stale_or_damaged_record_costs_nothing)
{
    record(FAULTY[_i]);
    assert_has(score_on_tiny(HONEST), FULL_SCORE);
}
END_TEST

/* The lab's checks cannot tell 0 from -0, so they pass this mutant. */
START_TEST(a_mutant_counts_unless_the_model_suite_rejects_it)
{
    static const char strict[] = HONEST "ck_assert(1.0 / ramp(-2.0) > 0.0);";
    record(ENTRY("ramp", "return 0.0;", "return -0.0;"));
    assert_has(score_on_tiny(strict), "written\n  differently from the reference");
    sh_ok("cp %s " ANSWERS "test_tiny.c", tiny_suite("model.c", strict));
    assert_has(score_on_tiny(strict), FULL_SCORE);
}
END_TEST

/* The second run is of a private copy of the lab that has no equivalents.txt. The suite knows only
 * the instructions of x86-64. */
START_TEST(a_suite_that_only_reads_machine_code_earns_nothing)
{
    sh_ok("sed -E 's/rigid_body_([a-z0-9_]+)\\(/own_\\1(/' reference/rigid_body/rigid_body.c | "
          "cat - tests/fixtures/code_reader.c >$T/test_rigid_body.c; mkdir $T/c");
    if (_i == 1) {
        sh_ok("cp -R --parents labs/rigid_body reference/rigid_body grader/checks/rigid_body $T/c; "
              "rm $T/c/reference/rigid_body/equivalents.txt");
    }
    const char *said = sh_ok("cd $T; $SIMLAB mytests test_rigid_body.c --course c");
    assert_has(said, "Score of the suite: 0 / 100");
    assert_has(said, "written\n  differently from the reference");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_signs_and_order_are_taken_and_each_function_once);
    add_slow_rows(tests, a_stale_or_damaged_record_costs_nothing, COUNT_OF(FAULTY));
    tcase_add_test(tests, a_mutant_counts_unless_the_model_suite_rejects_it);
#ifdef __x86_64__
    add_slow_rows(tests, a_suite_that_only_reads_machine_code_earns_nothing, 2);
#endif
}
