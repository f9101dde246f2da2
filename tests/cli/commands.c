/* The public interface: exit statuses, messages for wrong calls, JSON fields, make's variables. */
#include "support/submissions.h"
#include "support/verdict.h"

#define MAKE "make -s BUILD=${BUILD#$PWD/} "
#define REFERENCE "reference/rigid_body/rigid_body.c"

typedef struct {
    const char *arguments;
    const char *says;
} WrongCall;

static const WrongCall WRONG_CALLS[] = {
    {"frobnicate", "no command 'frobnicate'"},
    {"grade --lab pendulum", "no lab 'pendulum'; the labs are"},
    {"grade --lab ../labs/hopper", "no lab"},
    {"grade --lab hopper nowhere.c", "cannot read nowhere.c: No such file"},
    {"grade --lab hopper labs", "Is a directory"},
    {"grade --lab hopper $(printf 'x/%.0s' {1..3000})", "path is longer than the limit of 4095"},
    {"grade README.md", "needs --lab with one of"},
    {"grade --lab", "--lab needs a value"},
    {"grade --lab hopper a.c b.c", "one word too many"},
    {"grade --colour", "no option --colour"},
    {"grade -x", "no option -x"},
    {"grade --seed -1", "--seed takes a whole number"},
    {"grade --seed 99999999999999999999", "--seed takes a whole number"},
    {"grade --make --SEED=1.5", "SEED= takes a whole number"},
    {"grade --strict=perhaps", "takes 1 or 0"},
    {"grade --format yaml", "choose from text, json, tap, junit"},
    {"grade --course nowhere", "course folder nowhere does not exist"},
    {"grade --lab hopper --cc nothing", "cannot find the C compiler 'nothing'"},
    {"grade --lab hopper >/dev/full", "cannot write the output"},
    {"variant --lab hopper --defects nothing", "no defect 'nothing'; the lab has"},
    {"run --lab rigid_body --args h=0", "h must be above 0"},
    {"run --lab rigid_body --args T=-1", "T must be 0 or more"},
    {"run --lab rigid_body --args h=0,1", "h takes a number"},
    {"run --lab rigid_body --args h=1e-30", "steps"},
    {"run --lab rigid_body --args w=1,2", "w takes 3 numbers"},
    {"run --lab rigid_body --args mass=2", "no parameter 'mass'"},
    {"run --lab rigid_body --args fast", "name=value"},
    {"run --lab rigid_body --args method=rk", "one of rk4|euler"},
    {"run --lab rigid_body README.md", "does not compile"},
    {"run --lab rigid_body /dev/null", "define every function"},
};

START_TEST(a_wrong_call_exits_with_2_and_names_the_cause)
{
    const Ran ran = sh("$SIMLAB %s", WRONG_CALLS[_i].arguments);
    assert_has(ran.err, WRONG_CALLS[_i].says);
    ck_assert_int_eq(ran.status, 2);
    ck_assert_str_eq(ran.out, "");
}
END_TEST

START_TEST(strict_exits_with_1_below_full_marks)
{
    const char *wrong = write_submission(submission_named("wrong-sign"));
    ck_assert_int_eq(sh("$SIMLAB grade --lab rigid_body %s", wrong).status, 0);
    ck_assert_int_eq(sh("$SIMLAB grade --strict --lab rigid_body %s", wrong).status, 1);
    ck_assert_int_eq(sh("$SIMLAB grade --STRICT=0 --lab rigid_body %s", wrong).status, 0);
    ck_assert_int_eq(sh("$SIMLAB grade --strict -- " REFERENCE).status, 0);
}
END_TEST

START_TEST(every_command_has_help_and_version)
{
    assert_has(sh_ok("$SIMLAB --version"), "simlab 1.");
    sh_ok("$SIMLAB --help | sed -n 's/^  \\([a-z-]\\+\\) .*/\\1/p' >$T/names");
    assert_has(sh_ok("cat $T/names"), "verify\n");
    sh_ok("for name in $(cat $T/names); do $SIMLAB $name --help | grep \"^Usage: simlab $name\" "
          "&& $SIMLAB $name --version | grep '^simlab 1' || exit; done");
}
END_TEST

START_TEST(json_has_the_promised_fields)
{
    const json_t *result =
        graded("--seed 7 --lab rigid_body %s", write_submission(submission_named("nan")));
    ck_assert_int_eq(integer_at(result, "format"), 1);
    ck_assert_str_eq(string_at(result, "lab"), "rigid_body");
    ck_assert_int_eq(integer_at(result, "seed"), 7);
    ck_assert_int_eq(integer_at(result, "max_score"), 100);
    const json_t *stepper = json_array_get(json_object_get(result, "stages"), 1);
    ck_assert_str_eq(string_at(stepper, "name"), "stepper");
    ck_assert_int_eq(integer_at(stepper, "points"), 0);
    ck_assert_int_eq(integer_at(stepper, "max_points"), 30);

    size_t index = 0;
    const json_t *check = NULL;
    json_array_foreach(json_object_get(result, "checks"), index, check)
    {
        const bool passed = strcmp(string_at(check, "status"), "pass") == 0;
        const json_t *measured = json_object_get(check, "measured");
        ck_assert(passed ? json_is_real(measured) : json_is_null(measured));
        ck_assert_int_eq(*string_at(check, "message") == '\0', passed);
        ck_assert(*string_at(check, "name") && *string_at(check, "stage"));
        ck_assert_str_ne(string_at(check, "required"), "");
    }
    ck_assert_uint_gt(index, 8);
}
END_TEST

START_TEST(a_seed_fixes_the_parameters)
{
    const char *command = "$SIMLAB grade --format json " REFERENCE " | grep measured";
    ck_assert_str_eq(sh_ok("%s", command), sh_ok("%s", command));
    ck_assert_str_ne(sh_ok("%s", command),
                     sh_ok("$SIMLAB grade --seed 2 --format json " REFERENCE " | grep measured"));
}
END_TEST

START_TEST(without_a_lab_each_gets_a_line)
{
    const char *lines = sh_ok("$SIMLAB grade | tee $T/lines");
    ck_assert_str_eq(sh_ok("head -4 $T/lines | cut -d' ' -f1 | xargs"),
                     "oscillator rigid_body quaternion hopper\n");
    ck_assert_str_eq(sh_ok("sed -n 's/^Next: make grade LAB=//p' $T/lines"),
                     sh_ok("grep -m1 FAIL $T/lines | cut -d' ' -f1"));
    for (int i = 0; i < lab_count(); i++) {
        assert_has(lines, lab_named(i));
    }
    ck_assert_int_eq((int)json_array_size(graded(" ")), lab_count());
}
END_TEST

START_TEST(make_passes_variables_as_data)
{
    sh_ok("cp " REFERENCE " \"$T/it's \\$(shell touch $$) \\`a\\` \\\"b\\\" #;.c\"");
    const Ran ran = sh(MAKE "grade LAB=rigid_body SRC=\"$(ls $T/*.c)\" FORMAT=json STRICT=1 "
                            "'SEEDS=$(error expanded)'");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_int_eq(ran.out[0], '{');
    assert_has(ran.out, "\"score\": 100");
    assert_has(ran.err, "takes no SEEDS");
}
END_TEST

START_TEST(make_ignores_the_environment)
{
    const char *verdict =
        sh_ok("LAB=hopper FORMAT=tap SEED=x SUBMISSIONS=x " MAKE "grade SRC=" REFERENCE);
    assert_has(verdict, "rigid_body");
    assert_has(verdict, "100 / 100");
}
END_TEST

START_TEST(a_variant_never_replaces_other_work)
{
    const char *path = write_temp("mine.c", "my work\n");
    const Ran refused = sh(MAKE "variant LAB=hopper SEED=3 OUT=%s", path);
    assert_has(refused.err, "FORCE=1");
    ck_assert_str_eq(sh_ok("cat %s", path), "my work\n");

    sh_ok(MAKE "variant LAB=hopper SEED=3 OUT=%s FORCE=1 >$T/names", path);
    sh_ok("$SIMLAB variant --lab hopper --defects \"$(awk '{printf \"%%s,\", $2}' $T/names)\" | "
          "cmp - %s",
          path);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, a_wrong_call_exits_with_2_and_names_the_cause, WRONG_CALLS);
    tcase_add_test(tests, strict_exits_with_1_below_full_marks);
    tcase_add_test(tests, every_command_has_help_and_version);
    tcase_add_test(tests, json_has_the_promised_fields);
    tcase_add_test(tests, a_seed_fixes_the_parameters);
    tcase_add_test(tests, without_a_lab_each_gets_a_line);
    tcase_add_test(tests, make_passes_variables_as_data);
    tcase_add_test(tests, make_ignores_the_environment);
    tcase_add_test(tests, a_variant_never_replaces_other_work);
}
