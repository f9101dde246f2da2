/* simlab defect: what it writes, and what it refuses. */
#include "authoring/tiny.h"

#define ADD "defect edited.c --seeds 6 --defect "

static Ran propose(const char *edit, const char *arguments)
{
    return on_tiny(formatted("sed '%s' " REFERENCE " >$T/edited.c", edit),
                   formatted(ADD "%s", arguments));
}

START_TEST(a_copy_becomes_an_entry_however_it_was_saved)
{
    const Ran ran =
        on_tiny("sed 's|x \\* x;|x * x * x; // my bug|; s/    /\\t/g; s/$/\\r/' " REFERENCE
                " | iconv -t UTF-16 >$T/edited.c",
                ADD "cubed --tier hard --explanation \"$(printf 'One\\n--- more')\"");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    const char *entry = sh_ok("cat " ANSWERS "defects/cubed.defect");
    assert_has(entry, "format: 1\nstage: third\ntier: hard\nfunction: square\ncaught-by: square\n"
                      "explanation: One --- more\n");
    ck_assert_str_eq(on_tiny(":", "variant --partial --defects cubed").out,
                     sh_ok("sed 's/x \\* x/x * x * x/' " REFERENCE));

    const Ran again = propose("s/3.0/5.0/", "cubed");
    ck_assert_int_eq(again.status, 2);
    assert_has(again.err, "cubed.defect exists");
    ck_assert_str_eq(sh_ok("cat " ANSWERS "defects/cubed.defect"), entry);
}
END_TEST

START_TEST(an_entry_can_say_that_it_takes_an_experiment_to_find)
{
    const Ran ran = propose("s/3.0/5.0/", "five --make --FOUND_BY=experiment");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    assert_has(sh_ok("cat " ANSWERS "defects/five.defect"), "\nfound-by: experiment\n");
}
END_TEST

START_TEST(a_long_explanation_is_wrapped)
{
    const Ran ran = propose("s/3.0/5.0/", "five --explanation 'The factor is five where the header "
                                          "says three, so every result is too --- old and large.'");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    assert_has(sh_ok("cat " ANSWERS "defects/five.defect"),
               "\nexplanation: The factor is five where the header says three, so every result\n"
               "  is too --- old and large.\n--- old\n");
    ck_assert_str_eq(on_tiny(":", "variant --partial --defects five").out,
                     sh_ok("sed 's/3.0/5.0/' " REFERENCE));
}
END_TEST

static const struct {
    const char *edit;
    const char *arguments;
    int status;
    const char *message;
} REFUSALS[] = {
    {"s|$| /* so */|", "new", 1, "its code is the same as the reference's"},
    {"s/3.0 \\* x/x + x + x/", "new", 1, "no check catches it; it is correct code"},
    {"s/3.0 \\* x/x < 3.0 ? 0.0 : &/", "new", 1, "no check catches it on every seed"},
    {"s/x > 0.0/& || x < -9.0/", "new", 1, "only the last stage catches it, with whole"},
    {"s/3.0/5.0/; s/x \\* x/-x/", "new", 1, "it fails two stages, first and third"},
    {"s/x \\* x/1.0/", "new", 1, "a warning would show students the mistake"},
    {"s/return x \\* x/x = x; return -x/", "new", 1, "[-Wself-assign]"},
    {"s/x \\* x/y/", "new", 1, "it does not compile"},
    {"s|3.0 \\* x|3.0 / x|", "new", 1, "it reaches NaN or infinity"},
    {"s/3.0/6.0/", "new", 1, "has it already, as six-times"},
    {"1a int calls;", "new", 1, "outside a function"},
    {"d", "new", 1, "it must be a copy of the reference"},
    {"s/3.0/5.0/", "../new", 2, "lower-case letters, digits and dashes"},
    {"s/3.0/5.0/", "new --tier 'easy medium'", 2, "the tier is easy, medium or hard"},
    {"s/3.0/5.0/", "new --role spare", 2, "the role is practice or handout"},
    {"s/3.0/5.0/", "new --found-by luck", 2, "found by experiment or reading, not 'luck'"},
};

/* One test, so that the checks are built once. */
START_TEST(an_unfit_copy_is_refused_and_nothing_is_written)
{
    for (size_t i = 0; i < sizeof REFUSALS / sizeof REFUSALS[0]; i++) {
        const Ran ran = propose(REFUSALS[i].edit, REFUSALS[i].arguments);
        assert_has(ran.err, REFUSALS[i].message);
        ck_assert_int_eq(ran.status, REFUSALS[i].status);
    }
    sh_ok("diff -r tests/fixtures/tiny-course/reference $T/c/reference");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_copy_becomes_an_entry_however_it_was_saved);
    tcase_add_test(tests, an_entry_can_say_that_it_takes_an_experiment_to_find);
    tcase_add_test(tests, a_long_explanation_is_wrapped);
    add_long_test(tests, an_unfit_copy_is_refused_and_nothing_is_written);
}
