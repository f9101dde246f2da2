/* make study, on the labs and on programs that know nothing of the kit. */
#include "support/verdict.h"

#include <math.h>

#define STUDY "$SIMLAB study "
#define AWK(variables) "--run 'awk -v h={h} " variables " -f tests/fixtures/spring.awk' "
#define MIDPOINT AWK("-v method=midpoint")
/* A program that prints only its last row. */
#define FORMULA(row) "--step 1 --run 'awk -v h={h} -v OFMT=%.12g \"BEGIN { print " row " }\"'"
#define REFERENCE(lab) "reference/" lab "/" lab ".c "

static double number_at(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "%s is no number", key);
    return json_number_value(json_object_get(object, key));
}

static const struct {
    const char *method;
    double order;
} GSL_STEPPERS[] = {{"rk1imp", 1}, {"rk2imp", 2}, {"rk4", 4}, {"rkck", 5}};

START_TEST(it_reads_the_order_of_a_stepper_of_gsl)
{
    sh_ok("cc -o $T/pendulum tests/fixtures/gsl_pendulum.c -lgsl -lgslcblas -lm");
    const json_t *study =
        sh_json("make -s BUILD=$BUILD study RUN=\"$T/pendulum %s {h}\" STEP=0.2 CONSERVED=4 "
                "FORMAT=json ORDER=%g STRICT=1",
                GSL_STEPPERS[_i].method, GSL_STEPPERS[_i].order);
    ck_assert_str_eq(string_at(study, "verdict"), "converging");
    ck_assert_double_eq_tol(number_at(study, "order"), GSL_STEPPERS[_i].order, 0.1);
    ck_assert_uint_eq(json_array_size(json_object_get(study, "levels")), 5);
    ck_assert_double_lt(fabs(number_at(json_object_get(study, "drift"), "column 4")), 0.05);
}
END_TEST

/* An order of 0 stands for none. */
static const struct {
    const char *arguments;
    const char *verdict;
    double order;
    const char *meaning;
} STUDIES[] = {
    {AWK("") "--step 0.1", "converging", 1, "at order 1:"},
    {MIDPOINT "--step 0.1", "converging", 2, "at order 2:"},
    {MIDPOINT "--step 0.1 --levels 3", "converging", 2, "one ratio only"},
    {AWK("-v method=midpoint -v extra=1") "--step 0.1", "converging", 2, "at order 2:"},
    {AWK("-v method=midpoint -v force=-9.81") "--step 0.1", "exact", 0, "is exact"},
    {AWK("-v method=midpoint -v format=%g") "--step 0.1 --levels 9", "floor", 2,
     "only 6 significant"},
    {AWK("-v method=midpoint -v format=%g") "--step 0.002", "floor", 0, "only 6 significant"},
    {REFERENCE("oscillator") "--args method=euler --step 0.04 --levels 3", "not-asymptotic", 0,
     "not yet"},
    {REFERENCE("oscillator") "--args T=0.5 --step 1e-4", "floor", 0, "at the rounding floor"},
    {REFERENCE("hopper") "--args gimbal=0.1 --step 0.1", "unstable", 0, "between 0.05 and 0.1"},
    {REFERENCE("hopper") "--args gimbal=0.1 --step 0.07", "unstable", 0, "between 0.035 and 0.07"},
    {REFERENCE("hopper") "--args gimbal=0.1 --step 2", "unstable", 0, "at every step tried"},
    {REFERENCE("hopper") "--args gimbal=0.1 --step 1", "unstable", 0, "go on with STEP=0.0625"},
    {REFERENCE("hopper") "--args 'gimbal=0.1 T=50' --step 0.16 --levels 7", "unstable", 4,
     "The stable runs converge at order 4"},
    /* The orders 1.6, 2.0 and 2.2 pass a whole number, and do not settle on it. */
    {FORMULA("1, 5.0000001 + (h < 1) + 0.33 * (h < 0.5) + 0.08 * (h < 0.2) + 0.017 * (h < 0.1)"),
     "not-asymptotic", 0, "not yet"},
    {FORMULA("1, sqrt(h) + h * sin(1 / h) / 9"), "not-asymptotic", 0, "not yet"},
    /* One column settles at order 5, but the other shows a lower order before its floor. */
    {FORMULA("1, 1 + int(500 * h ^ 4 + 1) / 1e6, h ^ 5 / 100 + 0.123456789"), "floor", 0,
     "significant digits"},
    {"--run 'awk -v h={h} -f tests/fixtures/spring.awk' --step 0.1 --conserved x", "converging", 1,
     "in v,"},
    /* A column that is tiny beside another may be real, or may be only rounding. */
    {FORMULA("1, 5 + sqrt(h) + h * sin(1 / h) / 9, 1e33"), "not-asymptotic", 0, "not yet"},
    {FORMULA("1, 5 + h * h, 1e-16 * sin(1 / h)"), "converging", 2, "at order 2:"},
    {REFERENCE("quaternion"), "exact", 0, "is exact"},
    {REFERENCE("quaternion") "--args 'alpha=0.3,0,0 h=0.2'", "converging", 2, "at order 2:"},
    {REFERENCE("orbit"), "converging", 2, "at order 2:"},
    {REFERENCE("adaptive"), "converging", 5, "at order 5:"},
    {REFERENCE("stiff"), "converging", 2, "at order 2:"},
    {REFERENCE("heat"), "converging", 1, "at order 1:"},
    {REFERENCE("events"), "floor", 0, "at the rounding floor"},
    {"--run 'awk \"BEGIN { print 0, 0; print 1, sin(1 / {h}) }\"' --step 1", "not-converging", 0,
     "do not converge"},
};

START_TEST(it_names_what_the_runs_do)
{
    const json_t *study = sh_json(STUDY "--format json %s", STUDIES[_i].arguments);
    ck_assert_str_eq(string_at(study, "verdict"), STUDIES[_i].verdict);
    assert_has(string_at(study, "meaning"), STUDIES[_i].meaning);
    if (STUDIES[_i].order == 0) {
        ck_assert(json_is_null(json_object_get(study, "order")));
    } else {
        ck_assert_double_eq_tol(number_at(study, "order"), STUDIES[_i].order, 0.25);
    }
}
END_TEST

/* Its error is h^2 at the time 1 and nothing at the end, so all the figures are known. */
START_TEST(the_figures_come_from_the_whole_span)
{
    const char *run = "--run 'awk -v h={h} \"BEGIN { print \\\"t,x,E\\\"; print 0, 0, -2; "
                      "print 1, 3 + h * h, -2 - h; print 2, 1, -2 }\"' --step 0.5 --levels 4 "
                      "--conserved E --ignore E";
    const json_t *study = sh_json(STUDY "--format json %s", run);
    const json_t *last = json_array_get(json_object_get(study, "levels"), 3);
    ck_assert_double_eq(number_at(last, "step"), 0.0625);
    ck_assert_double_eq_tol(number_at(last, "difference"), 3.0 / 256, 1e-5);
    ck_assert_double_eq_tol(number_at(last, "ratio"), 4.0, 1e-2);
    ck_assert_double_eq_tol(number_at(study, "error"), 1.0 / 256, 1e-5);
    ck_assert_double_eq(number_at(json_object_get(study, "drift"), "E"), -0.0625 / 2);
    const char *text = sh_ok(STUDY "%s", run);
    assert_has(text, "      0.0625      0.0117           4        2.00\n");
    assert_has(text, "The drift of E shrinks with the step");
    assert_has(text, "cannot see a wrong model");
}
END_TEST

#define DRIFT(start, end)                                                                          \
    STUDY "--step 1 --conserved 3 --strict --run 'awk -v h={h} -v OFMT=%.17g "                     \
          "\"BEGIN { print 0, 0, " start "; print 1, 1 + h * h, " end " }\"'"

START_TEST(a_drift_is_judged_by_where_it_is_heading)
{
    const Ran leak = sh("%s", DRIFT("1", "1.01 + h * h"));
    ck_assert_int_eq(leak.status, 1);
    assert_has(leak.out, "is levelling off");
    const char *from_zero = sh_ok("%s", DRIFT("-6e-16", "h * h"));
    assert_has(from_zero, "      0.0625     0.00391\n");
    assert_has(from_zero, "starts at 0, so");
}
END_TEST

START_TEST(strict_makes_it_a_test)
{
    assert_has(sh_ok(STUDY MIDPOINT "--step 0.1 --order 2 --strict"), "\nok ");
    assert_has(sh_ok(STUDY MIDPOINT "--step 0.1 --order 4"), "but it should be 4.");
    static const char *const failing[][2] = {
        {MIDPOINT "--step 0.1 --order 4", "but it should be 4."},
        {MIDPOINT "--step 0.1 --order 2 --conserved x", "The drift of x does not vanish"},
        {AWK("-v method=midpoint -v force=1") "--step 0.1 --order 2", "No order was measured."},
        {REFERENCE("hopper") "--args gimbal=0.1 --step 0.08 --levels 7 --order 4", "is unstable."},
    };
    for (size_t i = 0; i < sizeof failing / sizeof *failing; i++) {
        const Ran ran = sh(STUDY "--strict %s", failing[i][0]);
        ck_assert_int_eq(ran.status, 1);
        assert_has(strstr(ran.out, "FAIL"), failing[i][1]);
    }
}
END_TEST

static const struct {
    const char *arguments;
    const char *says;
} REFUSALS[] = {
    {"--run 'echo 0 1' --step 1", "RUN has no {h}"},
    {"--run 'echo {h}'", "as in STEP=0.1"},
    {"--run 'echo {h}' --step 0,1", "a number above 0, not '0,1'"},
    {"--run 'echo {h}' --step 1 --lab hopper", "takes no LAB"},
    {"--run 'echo {h}' --step 1 --levels 2", "from 3 to 20"},
    {"--run 'echo {h}' --step 1 --format tap", "no format 'tap'"},
    {"--run 'echo {h}' --step 1", "no column to compare"},
    {"--run 'echo oops {h} >&2; exit 3' --step 1", "ended with status 3. It said:\noops 1"},
    {"--run 'echo 0 1; echo 1 {h}; [ {h} = 1 ]' --step 1", "step 0.5, the simulator ended"},
    {"--run 'sleep 20 # {h}' --step 1 --timeout 1", "may hang"},
    {"--run 'echo 0 1; echo 1 nan # {h}' --step 1", "printed NaN in column 2 at time 1"},
    {"--run 'echo 0 1; echo 1 2 # {h}' --step 1", "seems to ignore the step"},
    {"--run 'echo 0 1; echo {h} 2' --step 1", "must end at the same time"},
    {"--run 'echo 1 1; echo 0 {h}' --step 1", "goes back from 1 to 0"},
    {"--run 'echo 0 1; [ {h} = 1 ] || echo 1 1 1' --step 1", "has 3"},
    {"--run 'yes 0 {h}' --step 1", "limit of 5000000 rows"},
    {MIDPOINT "--step 0.01 --levels 20", "but the limit is 5000000"},
    {MIDPOINT "--step 0.1 --conserved energy", "one of: t, x, v."},
    {REFERENCE("stiff") "--step 0.3", "too few to compare"},
    {REFERENCE("stiff") "--step 0.1 --args h=0.2", "Give one of them"},
    {REFERENCE("verifier"), "no step called h"},
};

START_TEST(what_cannot_be_studied_gets_a_message)
{
    const Ran ran = sh(STUDY "%s", REFUSALS[_i].arguments);
    ck_assert_int_eq(ran.status, 2);
    ck_assert_str_eq(ran.out, "");
    assert_has(ran.err, REFUSALS[_i].says);
}
END_TEST

/* The child sleeps for a bounded time, and has gone if its state is none, or that of a zombie. */
START_TEST(a_stopped_program_leaves_no_child_behind)
{
    sh(STUDY "--run 'sleep 30 & echo $! >$T/child; wait # {h}' --step 1 --timeout 1");
    sh_ok("child=$(cat $T/child); for try in $(seq 100); do "
          "grep -qs '^State:.[RSD]' /proc/$child/status || exit 0; sleep 0.1; done; exit 1");
}
END_TEST

START_TEST(a_programs_words_stay_text)
{
    write_temp("run.sh", "printf 't,<b>\\033x\\n'; awk -v h=$1 -f tests/fixtures/spring.awk | "
                         "tail -n +2 | cut -d' ' -f1,2; echo '</pre>'");
    const char *out = sh_ok(STUDY "--run 'sh $T/run.sh {h} #<i>' --step 0.1 --out $T/page.html");
    assert_has(out, "<b>?x");
    assert_has(out, "\"</pre>\"");
    const char *page = sh_ok("cat $T/page.html");
    assert_has(page, "&lt;b&gt;?x");
    assert_lacks(page, "<b>?x");
    assert_lacks(page, "<i>");
    assert_lacks(page, "&quot;</pre>");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, it_reads_the_order_of_a_stepper_of_gsl, GSL_STEPPERS);
    add_test_for_each(tests, it_names_what_the_runs_do, STUDIES);
    add_test_for_each(tests, what_cannot_be_studied_gets_a_message, REFUSALS);
    tcase_add_test(tests, the_figures_come_from_the_whole_span);
    tcase_add_test(tests, a_drift_is_judged_by_where_it_is_heading);
    tcase_add_test(tests, strict_makes_it_a_test);
    tcase_add_test(tests, a_stopped_program_leaves_no_child_behind);
    tcase_add_test(tests, a_programs_words_stay_text);
}
