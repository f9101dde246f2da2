/* Stage 1: the equation of motion. */
#include "known-physics.h"

/* An experiment names its inputs, calls the student's function, and compares the result. */
static void law(void *each)
{
    Sample *sample = each;
    given("wn (rad/s)", &sample->wn);
    given("x (m)", &sample->state.x);
    const double yours = YOURS(acceleration, sample->wn, sample->state.x);
    const double known = -sample->wn * sample->wn * sample->state.x;
    compare("acceleration (m/s^2)", yours, known, known);
}

const LabCheck model_checks[] = {
    {
        CHECK("law", every_sample, law),
        .functions = "acceleration",
        .meaning = "The acceleration must follow the law in the header.",
        .method = "Your acceleration is compared with the header's formula at several states."},
    {0},
};
