/* The update stage: the exponential update, which is exact while the rate is constant. */
#include "attitudes.h"

static void exponential(void *each)
{
    const Spin *spin = each;
    Vec3 rotation = TIMES(spin->h, spin->rate);
    given("rotation.x (rad)|rotation.y (rad)|rotation.z (rad)", &rotation);
    compare_quat(YOURS(quat_from_rotation, rotation), known_step(IDENTITY, rotation, 1.0));
}

static void step(void *each)
{
    Spin *spin = each;
    given(PARTS("q") "|" RATE_LABELS "|h (s)", spin);
    const Quat yours = YOURS(quat_step, spin->q, spin->rate, spin->h);
    compare_quat(yours, known_step(spin->q, spin->rate, spin->h));
}

static void steps(void)
{
    large_turns();
    CASE("a step back in time", (Spin){ATTITUDE, AXIS, .h = -0.7});
    EXTREME_CASE("a tiny step at a huge rate", (Spin){ATTITUDE, TIMES(2e13, AXIS), .h = 3e-14});
    EXTREME_CASE("a huge step at a tiny rate", (Spin){ATTITUDE, TIMES(5e-12, AXIS), .h = 1e11});
    EXTREME_CASE("a tiny step back in time", (Spin){ATTITUDE, AXIS, .h = -3e-11});
    EXTREME_CASE("a start next to the identity", (Spin){{1.0, 2e-11, -3e-11, 0.0}, AXIS, .h = 1.0});
}

static void slow_turns(void)
{
    small_turns();
    use_experiment(step);
    small_turns();
    CASE("a step with h = 0", (Spin){ATTITUDE, AXIS, .h = 0.0});
}

const LabCheck update_checks[] = {
    {CHECK("exponential", large_turns, exponential), .functions = "quat_from_rotation",
     .meaning = "A rotation vector must give the turn of that angle about that axis.",
     .method = "Your turn is compared with the handout's E(r), for up to three revolutions.",
     .tryouts = {{"w=0,0,1 h=1 T=1", "qz", 0.479425538604203, 1e-11,
                  "A turn of 1 rad about z has qz = sin(1 / 2)."}}},
    {CHECK("constant-rate", steps, step), .functions = "quat_step quat_from_rotation",
     .meaning = "At a constant body rate, a step of any length must be exact.",
     .method = "Single steps are compared with q E(rate h). One starts from the identity, where "
               "the body's axes are the world's, so the order of the factors does not matter.",
     .tryouts = {{"q=1,1,1,1 w=0,0,3.141592653589793 h=1 T=1", "qx", 0.5, 1e-11,
                  "Half a revolution about z multiplies q on the right by k, and j k is i."}}},
    {CHECK("slow-rate", slow_turns, exponential), .functions = "quat_from_rotation quat_step",
     .meaning = "A small turn must be as exact as a large one, and rest must stay rest.",
     .method = "Both functions are tried on ever smaller turns, and at rest. A shortcut for small "
               "angles must still be right to 1e-12 at the largest angle for which it is used."},
    {0},
};
