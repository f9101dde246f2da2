/* What make run says when its parameters are misplaced, and when the simulator does not end. */
#include "support/shell.h"

#define MAKE_RUN "make -s BUILD=$BUILD run LAB=rigid_body "
#define SIMLAB_RUN "$SIMLAB run --lab rigid_body "
#define REFERENCE "reference/rigid_body/rigid_body.c"

static const struct {
    const char *command;
    const char *advice;
} MISPLACED[] = {
    {MAKE_RUN "h=0.1", "Write ARGS='h=0.1'"},
    {MAKE_RUN "T=5", "Write ARGS='T=5'"},
    {SIMLAB_RUN "h=0.1 T=5", "Write ARGS='h=0.1 T=5'"},
    {SIMLAB_RUN "--h=0.1", "Write ARGS='h=0.1'"},
};

START_TEST(a_parameter_outside_args_is_shown_inside_it)
{
    const Ran ran = sh("%s", MISPLACED[_i].command);
    ck_assert_int_eq(ran.status, 2);
    assert_has(ran.err, MISPLACED[_i].advice);
    ck_assert_str_eq(ran.out, "");
}
END_TEST

static const char *const WELL_PLACED[] = {
    MAKE_RUN "ARGS='h=0.1 T=0.1' SEED=3",
    SIMLAB_RUN "--args T=0.1",
    SIMLAB_RUN "ARGS=T=0.1",
    "cp " REFERENCE " $T/try=2.c; cd $T; " SIMLAB_RUN "try=2.c",
};

START_TEST(other_words_with_an_equals_sign_are_accepted)
{
    assert_has(sh_ok("%s", WELL_PLACED[_i]), "t,wx,wy,wz");
}
END_TEST

/* The run is stopped as soon as it has spoken, and by timeout if it never does. */
START_TEST(an_endless_run_says_how_to_stop_it)
{
    sh_ok("sed 's/const double half/for (;;) {} &/' " REFERENCE " >$T/endless.c");
    const char *said =
        sh_ok("touch $T/err; timeout 40 " SIMLAB_RUN "$T/endless.c >$T/out 2>$T/err & run=$!; "
              "while kill -0 $run && ! grep -q Ctrl-C $T/err; do sleep 0.1; done; "
              "kill $run; wait $run; cat $T/err");
    assert_has(said, "the simulator is still running");
    assert_has(said, "Press Ctrl-C to stop it.");
    assert_lacks(sh_ok("cat $T/out"), "still running");
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, a_parameter_outside_args_is_shown_inside_it, MISPLACED);
    add_test_for_each(tests, other_words_with_an_equals_sign_are_accepted, WELL_PLACED);
    add_long_test(tests, an_endless_run_says_how_to_stop_it);
}
