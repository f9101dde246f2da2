#include "known-physics.h"

void every_sample(void)
{
    /* These numbers avoid 0, 1 and 2, where wrong formulas often agree with right ones. */
    const Sample usual = {.wn = draw(2.3, 3.7), .state = {0.63, 1.47}};
    CASE("an ordinary state", usual);
    CASE("a negative displacement", usual)->state.x *= -1.0;
    CASE("a negative velocity, in round numbers", (Sample){3.0, {0.1, -2.0}});
    EXTREME_CASE("a tiny displacement", usual)->state.x *= 1e-12;
    EXTREME_CASE("a very slow motion", (Sample){2.3e-12, {0.7, 1.3e-12}});
}
