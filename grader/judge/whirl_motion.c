/* The whirl of measure/whirl.h as a motion, for labs whose methods have a form of their own. */
#include "judge/cases.h"

static void known_whirl(const void *whirl, double t, double *state)
{
    whirl_solution(whirl, t, state);
}

Motion given_whirl(Whirl *whirl, double duration, const char *labels, MotionStep step)
{
    given("a (rad/s)|b (rad/s)", whirl);
    return (Motion){whirl, duration, labels, .exact = known_whirl, .step = step};
}
