/* simlab audit on a tiny lab. SWEEP=1 audits every lab of the kit too. */
#include "authoring/tiny.h"
#include "support/verdict.h"

#include <stdlib.h>

#define AUDIT_RAMP "audit --function ramp --seeds 1 --candidates 0"

START_TEST(a_recorded_survivor_passes_wherever_its_line_moves)
{
    const Ran ran = on_tiny("sed -i '1i /* More. */' " REFERENCE "; "
                            "sed -i 's|x > 0.0) {|x>0.0)  { /* Up. */|' " REFERENCE "; "
                            "sed -i 's/$/\\r/' " ANSWERS "equivalents.txt",
                            AUDIT_RAMP);
    ck_assert_msg(ran.status == 0, "%s%s", ran.out, ran.err);
    assert_has(ran.out, "tiny: 8 mutants");
    assert_has(ran.out, "7  killed (87.5%)\n     1  recorded as equivalent");
}
END_TEST

START_TEST(holes_and_stale_entries_are_listed_apart)
{
    const Ran ran = on_tiny("sed -i '/-0.7/d' " CHECKS "; "
                            "sed -i 's/>= 0.0/< 0.0/; $a + if (x) {' " ANSWERS "equivalents.txt",
                            AUDIT_RAMP);
    ck_assert_int_eq(ran.status, 1);
    assert_has(ran.out, "needs a better check:\n  line 13, in ramp: constant, SEED=1\n"
                        "    - return 0.0;\n    + return 1.0;\n");
    assert_has(ran.out, "score 100:\n  line 10, in ramp: comparison");
    assert_has(ran.out, "equivalents.txt:6 is stale: ramp has this mutant, but it is now killed");
    assert_has(ran.out, "equivalents.txt:7 is stale: ramp has no such mutant");

    const Ran unreasoned =
        on_tiny("cp $T/build/audit/tiny/survivors.txt " ANSWERS "equivalents.txt", AUDIT_RAMP);
    ck_assert_int_eq(unreasoned.status, 2);
    assert_has(unreasoned.err, "equivalents.txt:6: a '+' line needs a function, a reason");
}
END_TEST

START_TEST(a_mutant_that_does_not_compile_is_no_kill)
{
    const Ran ran =
        on_tiny("sed -i 's/return x \\* x;/typedef double D;\\nreturn *(D *)\\&x * x;/' " REFERENCE,
                "audit --function square --seeds 1 --candidates 0");
    assert_has(ran.out, "tiny: 3 mutants, seeds 1 to 1 (4 more do not compile)\n     2  killed");
}
END_TEST

#define OFFER "audit --function triple,ramp --seeds 1 --candidates 9"
#define OFFERED "$T/build/audit/tiny/candidates/"

/* The default run now shows triple. In ramp, `>=` is correct code, and a lost guard causes a
 * warning. */
START_TEST(only_a_well_behaved_new_mistake_is_offered)
{
    const Ran ran = on_tiny("sed -i 's/triple(0.0)/triple(1.0)/' $T/c/labs/tiny/main.c", OFFER);
    assert_has(ran.out, "  first        factor-3-lost-in-triple\n"
                        "    lost factor; medium: it fails 1 check, and the default run shows it\n"
                        "    In `triple`, the factor `3.0` is left out of the product.\n"
                        "    - return 3.0 * x;\n    + return x;\n");
    assert_has(ran.out, "threshold; hard: it fails 1 check, and the default run hides it\n");
    ck_assert_str_eq(sh_ok("cd " OFFERED "; grep -e ^tier -e ^found-by *"),
                     "factor-3-lost-in-triple.defect:tier: medium\n"
                     "small-x-taken-as-zero-in-ramp.defect:tier: hard\n"
                     "small-x-taken-as-zero-in-ramp.defect:found-by: experiment\n");

    const Ran variant = on_tiny("mv " OFFERED "* " ANSWERS "defects",
                                "variant --partial --defects small-x-taken-as-zero-in-ramp");
    assert_has(variant.out, "{\n    if (x > 1e-9) {\n");

    /* The catalogue now has both, although one is written in another way. */
    const Ran again =
        on_tiny("sed -i 's/> 1e-9/> 0.000000001/' " ANSWERS "defects/small-x*", OFFER);
    assert_has(sh_ok("cat " ANSWERS "defects/small-x*"), "> 0.000000001");
    assert_has(again.out, "killed");
    ck_assert_str_eq(sh_ok("ls " OFFERED), "");
}
END_TEST

/* Three factors can be lost from the new line, and one pair of brackets. */
START_TEST(a_stage_is_offered_different_kinds)
{
    const Ran ran = on_tiny("sed -i 's|3.0 \\* x|2.0 * 3.0 * 4.0 * x / (2 * 4)|' " REFERENCE,
                            "audit --function triple --seeds 1 --candidates 2");
    assert_has(ran.out, "    lost factor; ");
    assert_has(ran.out, "    lost brackets; ");
    ck_assert_str_eq(sh_ok("ls " OFFERED " | wc -l"), "2\n");
}
END_TEST

static const struct {
    const char *change;
    const char *command;
    const char *message;
} FAULTS[] = {
    {"sed -i s/3.0/4.0/ " REFERENCE, "audit", "the reference of tiny scores 60"},
    {"sed -i 1s/1/2/ " ANSWERS "equivalents.txt", "audit", "that start 'format: 1'"},
    {"echo because >>" ANSWERS "equivalents.txt", "audit", "equivalents.txt:7: a line starts with"},
    {":", "audit --function cube", "nothing to mutate in cube"},
    {"touch $T/file", "audit --out file", "name another folder"},
};

START_TEST(what_cannot_be_audited_is_a_fault)
{
    const Ran ran = on_tiny(FAULTS[_i].change, FAULTS[_i].command);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, FAULTS[_i].message);
}
END_TEST

START_TEST(the_lab_passes_the_audit)
{
    assert_has(sh_ok("$SIMLAB audit %s --candidates 0 --out $T", lab_named(_i)),
               "passes the audit");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_recorded_survivor_passes_wherever_its_line_moves);
    tcase_add_test(tests, holes_and_stale_entries_are_listed_apart);
    tcase_add_test(tests, a_mutant_that_does_not_compile_is_no_kill);
    tcase_add_test(tests, only_a_well_behaved_new_mistake_is_offered);
    tcase_add_test(tests, a_stage_is_offered_different_kinds);
    add_test_for_each(tests, what_cannot_be_audited_is_a_fault, FAULTS);
    if (is_sweep()) {
        tcase_add_loop_test(tests, the_lab_passes_the_audit, 0, lab_count());
    }
}
