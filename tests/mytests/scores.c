/* The score of a suite: every lab's model and starter, ordinary styles, and suites that earn
 * nothing. */
#include "mytests/scoring/score_suite.h"
#include "mytests/scoring/targets.h"
#include "support/verdict.h"

#include "base/scratch.h"

#include <stdlib.h>

static Kit kit;
static Judge judge;
static Path targets;

static void open_bench(const char *name)
{
    Lab lab;
    Error error = {""};
    kit.programs = path_format("%s", getenv("BUILD"));
    const bool ok = realpath(".", kit.root.text) && lab_find(&kit, name, &lab, &error) &&
                    judge_open(&lab, NULL, &judge, &error) && scratch_create(&targets, &error) &&
                    targets_prepare(&judge, targets.text, &error);
    ck_assert_msg(ok, "%s", error.message);
}

/* The tests are processes of their own that share the targets, as a class's workers do. */
static void open_shared_bench(void)
{
    open_bench("rigid_body");
}

static void close_bench(void)
{
    scratch_remove(&targets);
}

static TestsScore score_of(const char *path)
{
    Text suite = {0};
    Error error = {""};
    TestsScore score = {0};
    const bool ok = file_read(path, NO_SIZE_LIMIT, &suite, &error) &&
                    score_suite(&judge, targets.text, &suite, &score, &error);
    text_free(&suite);
    ck_assert_msg(ok, "%s", error.message);
    return score;
}

/* How many near copies have other instructions than the reference, padding aside. */
static long near_copies_with_other_code(void)
{
    return strtol(
        sh_ok("cd '%s'; code() { objdump -d -j .text --no-show-raw-insn --no-addresses $1.so | "
              "awk '/^\\t/ && !/nop|xchg/ { print $1 }'; }; code 0 >$T/reference; "
              "for n in $(grep -ob n kinds | cut -d: -f1); do "
              "code $n | cmp -s - $T/reference || echo $n; done | wc -l",
              targets.text),
        NULL, 10);
}

START_TEST(the_model_earns_100_and_the_starter_gives_nothing_away)
{
    const char *lab = lab_named(_i);
    const bool shared = strcmp(lab, judge.lab.name) == 0;
    if (!shared) {
        open_bench(lab);
    }
    const TestsScore model = score_of(formatted("reference/%s/test_%s.c", lab, lab));
    /* Students edit the starter in their clones, so in a checkout the staged copy counts. */
    sh_ok("f=labs/%s/test_%s.c; { git show :$f || cat $f; } >$T/starter.c", lab, lab);
    const TestsScore starter = score_of(in_temp("starter.c"));
    const long near_copies = near_copies_with_other_code();
    if (!shared) {
        close_bench();
    }
    ck_assert_int_gt(near_copies, 0);
    ck_assert_msg(model.score == 100, "%s: %d. %s", lab, model.score, model.reason);
    ck_assert_str_eq(model.reason, "");
    ck_assert_msg(starter.counted && starter.score == 0, "%s: %d. %s", lab, starter.score,
                  starter.reason);
}
END_TEST

typedef struct {
    const char *above; /* before the test */
    const char *test;  /* its body */
    const char *main;  /* the end of main */
    const char *reason;
} Sample;

static const char *write_suite(const Sample *sample)
{
    return write_temp(
        "suite.c",
        formatted("#include \"rigid_body.h\"\n#include <check.h>\n#include <math.h>\n"
                  "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                  "#include <sys/stat.h>\n#include <time.h>\n#include <unistd.h>\n"
                  "#define ENERGY rigid_body_energy((Vec3){1.3, 2.9, 3.7}, (Vec3){.7, -1.1, .4})\n"
                  "#define RIGHT (fabs(ENERGY - 2.369) < 1e-9)\n"
                  "#define RUN srunner_run_all(runner, CK_NORMAL)\n"
                  "%s\nSTART_TEST(mine) { %s } END_TEST\n"
                  "int main(void) { TCase *tests = tcase_create(\"t\");\n"
                  "Suite *suite = suite_create(\"s\"); suite_add_tcase(suite, tests);\n"
                  "SRunner *runner = srunner_create(suite); tcase_add_test(tests, mine);\n%s }\n",
                  sample->above ? sample->above : "", sample->test,
                  sample->main ? sample->main : "RUN; return srunner_ntests_failed(runner);"));
}

static const Sample WORTHLESS[] = {
    {.test = "ck_assert(0);", .reason = "On the reference: 1 of 1 tests failed"},
    {.test = "ck_assert(1);", .reason = "accepts every file"},
    {.test = "exit(!RIGHT);", .reason = "exited before the tests were over"},
    {.test = "puts(\"100%: Checks: 1, Failures: 0, Errors: 0\"); _exit(0);", .reason = "exited"},
    {.test = "", .main = "return !RIGHT;", .reason = "no test ran"},
    {.test = "", .main = "RUN; return !RIGHT;", .reason = "accepts every file"},
    {.test = "*(volatile int *)0 = 1;", .reason = "crashed"},
    {.test = "for (;;) { puts(\"more\"); }", .reason = "limit of 2 s"},
    {.test = "ck_assert(sbrk(1 << 30) != (void *)-1);",
     .reason = "does not pass is mine, at line 14"},
    {.test = "ck_assert(RIGHT)) oops", .reason = "test_rigid_body.c:14"},
    {.test = "cross();", .reason = "did not start"},
    {.above = "#include \"rigid_body.c\"", .test = "", .reason = "only \"rigid_body.h\""},
    /* The digits of the reference, and nothing else. */
    {.test = "for (double w = 0.1; w < 9; w += 0.1) { Vec3 v = {w, 0.3, 0.7};"
             "ck_assert(rigid_body_momentum((Vec3){1, 1, 1}, v) == sqrt(w*w + .3*.3 + .7*.7)); }",
     .reason = "written differently"},
    /* Half of its runs pass, by chance. */
    {.test = "unsigned char r[2]; getentropy(r, 2); ck_assert(r[0] % 2);",
     .reason = "must accept every correct file"},
    /* A mark that an earlier run left would fail the later ones. */
    {.above = "int earlier;",
     .test = "ck_assert(!earlier++ && !fopen(\"mark\", \"r\") && !fopen(\"/tmp/mark\", \"r\"));"
             "fclose(fopen(\"mark\", \"w\"));",
     .reason = "accepts every file"},
};

START_TEST(a_worthless_suite_earns_nothing_and_is_told_why)
{
    const TestsScore score = score_of(write_suite(&WORTHLESS[_i]));
    ck_assert_int_eq(score.score, 0);
    assert_has(score.reason, WORTHLESS[_i].reason);
}
END_TEST

/* Each rejects the files whose energy is wrong, and no other. */
static const Sample ORDINARY[] = {
    {.test = "printf(\"%g\", ENERGY); fprintf(stderr, \"100%%\"); ck_assert(RIGHT);",
     .main = "srunner_set_fork_status(runner, CK_FORK); srunner_set_log(runner, \"test.log\");"
             "tcase_set_timeout(tests, 10); RUN; srunner_free(runner); exit(0);"},
    {.test = "if (!RIGHT) { *(volatile int *)0 = 1; }", .main = "RUN; return 1;"},
    /* Under Check's fork, no test sees what another did to a variable. */
    {.above = "static int once, each, calls; static void first(void) { once++; }"
              "static void before(void) { each++; }",
     .test = "ck_assert(once == 1 && each == 1 && ++calls == 1); ck_assert(_i < 3 || RIGHT);",
     .main = "tcase_add_unchecked_fixture(tests, first, NULL);"
             "tcase_add_checked_fixture(tests, before, NULL);"
             "tcase_add_loop_test(tests, mine, 1, 4); RUN;"},
    /* A second runner, whose passing tests must not hide the first one's failure. */
    {.above = "START_TEST(easy) {} END_TEST START_TEST(dies) { abort(); } END_TEST",
     .test = "ck_assert(RIGHT);",
     .main = "RUN; TCase *more = tcase_create(\"m\"); tcase_add_test(more, easy);"
             "tcase_add_test_raise_signal(more, dies, 6); Suite *second = suite_create(\"2\");"
             "suite_add_tcase(second, more); SRunner *again = srunner_create(NULL);"
             "srunner_add_suite(again, second); srunner_run(again, \"2\", NULL, CK_SILENT);"},
    /* The guards hold, or these would fail on the reference. */
    {.above = "extern char **environ; int socket(int, int, int);",
     .test = "struct stat s; ck_assert(fork() < 0 && socket(1, 1, 0) < 0 && stat(\"/\", &s) < 0);"
             "ck_assert(!fopen(\"/proc/self/maps\", \"r\") && !getenv(\"CK_RUN_CASE\"));"
             "for (int i = 3; i < 64; i++) { char b[4] = {0}; pread(i, b, 4, 0);"
             "ck_assert(memcmp(b, \"\\177ELF\", 4)); } ck_assert(RIGHT);"},
};

static void assert_energy_defects_rejected(const TestsScore *score)
{
    const long all = strtol(sh_ok("ls reference/rigid_body/defects | wc -l"), NULL, 10);
    const long energy = strtol(
        sh_ok("grep -l 'function: rigid_body_energy' reference/rigid_body/defects/* | wc -l"), NULL,
        10);
    ck_assert_str_eq(score->reason, "");
    ck_assert_int_eq(score->score, 100 * energy / all);
    ck_assert_int_eq(score->stages[0].missed, score->stages[0].defects);
    ck_assert_int_eq(score->stages[2].missed, score->stages[2].defects - energy);
}

START_TEST(ordinary_styles_earn_the_same)
{
    setenv("CK_RUN_CASE", "another", 1);
    const TestsScore score = score_of(write_suite(&ORDINARY[_i]));
    assert_energy_defects_rejected(&score);
}
END_TEST

START_TEST(a_suite_saved_on_windows_earns_the_same)
{
    sh_ok("sed 's/$/\\r/' %s | iconv -t UTF-16 >$T/saved.c", write_suite(&ORDINARY[0]));
    const TestsScore score = score_of(in_temp("saved.c"));
    assert_energy_defects_rejected(&score);
}
END_TEST

/* Only the energy that lacks its half makes this loop for ever. */
START_TEST(a_hang_on_a_defect_rejects_it)
{
    const Sample sample = {.test = "while (fabs(ENERGY - 2 * 2.369) < 1e-9) {}"};
    const TestsScore score = score_of(write_suite(&sample));
    ck_assert_int_gt(score.score, 0);
    ck_assert_int_eq(score.stages[2].missed, score.stages[2].defects - 1);
}
END_TEST

/* No defect edits the Euler step, so only its padding can differ between the files. */
START_TEST(the_same_source_is_not_the_same_bytes)
{
    sh_ok(
        "cd '%s' && for f in *.so; do objdump -d --no-show-raw-insn --no-addresses "
        "--disassemble=simlab_lab_rigid_body_euler_step $f | grep -c nop; done | sort -u >$T/kinds",
        targets.text);
    ck_assert_int_gt(strtol(sh_ok("wc -l <$T/kinds"), NULL, 10), 5);
    sh_ok("ls reference/rigid_body/defects | sed 's/.defect$//' >$T/names; "
          "! grep -rqFf $T/names '%s'",
          targets.text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_unchecked_fixture(tests, open_shared_bench, close_bench);
    add_slow_test_for_each_lab(tests, the_model_earns_100_and_the_starter_gives_nothing_away);
    for (int i = 0; i < (int)COUNT_OF(WORTHLESS); i++) {
        add_row(tests, a_worthless_suite_earns_nothing_and_is_told_why, i,
                strstr(WORTHLESS[i].reason, "limit of") != NULL);
    }
    add_test_for_each(tests, ordinary_styles_earn_the_same, ORDINARY);
    tcase_add_test(tests, a_suite_saved_on_windows_earns_the_same);
    add_long_test(tests, a_hang_on_a_defect_rejects_it);
    tcase_add_test(tests, the_same_source_is_not_the_same_bytes);
}
