/* Reading spellings.txt, and giving a file other names. */
#include "authoring/respell.h"
#include "support/shell.h"

#include <stdlib.h>

static const char SOURCE[] = "typedef struct {\n    double half;\n} Step;\n"
                             "/* The half is not renamed here. */\n"
                             "static double mean(double k1,\n"
                             "                   double k2)\n"
                             "{\n    const double half = 0.5;\n    return half * (k1 + k2);\n}\n"
                             "double run(Step *s, double k1)\n"
                             "{\n    const double half = s->half;\n"
                             "    return mean(k1, (Step){.half = half}.half);\n}\n";

static Spellings spellings_from(const char *text)
{
    Spellings spellings;
    Error error = {""};
    spellings_read(write_temp("spellings.txt", text), &spellings, &error);
    ck_assert_str_eq(error.message, "");
    return spellings;
}

static const char *const SAVED[] = {
    "format: 1\nmean, average\nmean: k1 k2, s1 s2, a b\nrun: half, part\n",
    "\ufeff# names\r\n format : 1 \r\n\r\nmean,average # the helper\r\n"
    "mean :k1\tk2 ,s1  s2,a b,\r\nrun: half, part",
};

START_TEST(names_change_in_their_functions_and_the_layout_follows)
{
    Spellings spellings = spellings_from(SAVED[_i]);
    Text out = {0};
    respell(&spellings, "bbb", SOURCE, &out);
    ck_assert_str_eq(out.data, "typedef struct {\n    double half;\n} Step;\n"
                               "/* The half is not renamed here. */\n"
                               "static double average(double s1,\n"
                               "                      double s2)\n"
                               "{\n    const double half = 0.5;\n    return half * (s1 + s2);\n}\n"
                               "double run(Step *s, double k1)\n"
                               "{\n    const double part = s->half;\n"
                               "    return average(k1, (Step){.half = part}.half);\n}\n");
    ChoiceSet *found = choices_found(&spellings, out.data);
    ck_assert(found[0] == 2 && found[1] == 2 && found[2] == 2);
    free(found);
    text_truncate(&out, 0);
    respell(&spellings, "", SOURCE, &out);
    ck_assert_str_eq(out.data, SOURCE);
    ck_assert(spellings_allow(&spellings, "acb"));
    ck_assert(!spellings_allow(&spellings, "adb") && !spellings_allow(&spellings, "bb") &&
              !spellings_allow(&spellings, "b1b"));
    text_free(&out);
    spellings_free(&spellings);
}
END_TEST

/* Only a defect has the name `taken`, and the line before takes `part`. */
START_TEST(a_name_that_is_taken_or_too_long_is_passed_over)
{
    Spellings spellings = spellings_from(
        formatted("format: 1\nrun: half, taken, k1, x%099d, part\nrun: s, part\n", 0));
    Text variant = {0};
    text_add(&variant, SOURCE);
    text_replace(&variant, "s->half;", "s->half, taken = 1;");
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, "names");
        char *letters = choices_draw(&spellings, &random, variant.data, SOURCE);
        ck_assert_str_eq(letters, "ea");
        free(letters);
    }
    text_free(&variant);
    spellings_free(&spellings);
}
END_TEST

static const char *const BAD[][2] = {
    {"half, part\n", ":1: this simlab reads spellings that start with the line 'format: 1'"},
    {"format: 2\n", "start with the line 'format: 1'"},
    {"format: 1\n\nhalf part\n", ":3: a line needs two choices or more"},
    {"format: 1\nk1 k2, s1\n", "as many names as the first"},
    {"format: 1\nhalf, half-step\n", "'half-step' is not a name in C"},
};

START_TEST(a_bad_line_is_named)
{
    Spellings spellings;
    Error error;
    ck_assert(!spellings_read(write_temp("spellings.txt", BAD[_i][0]), &spellings, &error));
    assert_has(error.message, BAD[_i][1]);
    spellings_free(&spellings);
}
END_TEST

static const char *const HARMFUL[][3] = {
    {"acceleration: stiffness, INFINITY", "a name in spellings.txt harms", "choice 2"},
    {"energy: stiffness, k", "the reference has no name stiffness in energy", "is stale"},
};

START_TEST(harmful_spellings_are_neither_sound_nor_issued)
{
    sh_ok("$SIMLAB new-lab --lab spring --course $T/course; echo ann >$T/roster; "
          "printf 'format: 1\\n%s\\n' >$T/course/reference/spring/spellings.txt",
          HARMFUL[_i][0]);
    assert_has(sh("$SIMLAB variants --lab spring --course $T/course --roster $T/roster "
                  "--secret $T/secret --out $T/out")
                   .err,
               HARMFUL[_i][1]);
    ck_assert_str_eq(sh_ok("ls $T/out"), "");
    assert_has(sh("$SIMLAB verify spring --course $T/course --seeds 1 --cc gcc --out $T/proof | "
                  "grep FAIL")
                   .out,
               HARMFUL[_i][2]);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, names_change_in_their_functions_and_the_layout_follows, SAVED);
    tcase_add_test(tests, a_name_that_is_taken_or_too_long_is_passed_over);
    add_test_for_each(tests, a_bad_line_is_named, BAD);
    add_slow_rows(tests, harmful_spellings_are_neither_sound_nor_issued, COUNT_OF(HARMFUL));
}
