/* The test equation of measure/whirl.h as a Motion, for steppers that do not fit steppers.h. */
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
