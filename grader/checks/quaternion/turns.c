/* The turns on which vectors are rotated, angles are measured and steps are taken. */
#include "attitudes.h"

Spin spin_through(double angle, Vec3 axis)
{
    return (Spin){ATTITUDE, TIMES(angle / 0.4, axis), 0.4, {2.3, -1.4, 1.7}};
}

void large_turns(void)
{
    CASE("an ordinary turn", spin_through(draw(0.7, 1.2), ACROSS));
    for (int i = 0; i < 7; i++) {
        const double angle = 0.2 * pow(-2.15, i);
        Spin *spin = CASE(words("a turn of %.3g rad", fabs(angle)), spin_through(angle, AXIS));
        spin->q = TIMES(copysign(1.0, angle), spin->q);
        spin->v = TIMES(copysign(1.0, angle), spin->v);
    }
    CASE("a turn about x", spin_through(-0.9, (Vec3){1.0, 0.0, 0.0}));
    CASE("the same angle about y", spin_through(0.9, (Vec3){0.0, 1.0, 0.0}));
    CASE("a turn about z", spin_through(-4.5, (Vec3){0.0, 0.0, 1.0}));
    CASE("a turn whose components add up to 0", spin_through(0.5, (Vec3){1.0, -1.0, 0.0}));
    CASE("a turn from the identity", spin_through(0.7, AXIS))->q = IDENTITY;
    CASE("half a revolution", spin_through(M_PI, AXIS))->q = IDENTITY;
    CASE("a whole revolution", spin_through(2.0 * M_PI, AXIS));
    for (int i = 3; i <= 12; i++) {
        const double gap = 9.0 * pow(-0.1, i);
        EXTREME_CASE(words("a turn of pi %+g rad", gap), spin_through(M_PI + gap, AXIS));
        EXTREME_CASE(words("a turn of 2 pi %+g rad", gap), spin_through(2.0 * M_PI + gap, AXIS));
    }
    EXTREME_CASE("a turn very nearly about z", spin_through(1.0, (Vec3){2e-11, -3e-11, 1.0}));
}

/* Every second angle is just below a power of ten, where a shortcut is at its worst. */
void small_turns(void)
{
    for (int i = 0; i < 26; i++) {
        const double angle = 0.09 * pow(10.0, -i / 2.0);
        ADD_CASE(words("a turn of %.3g rad", angle), angle < 1e-3, spin_through(angle, AXIS));
    }
    EXTREME_CASE("a tiny turn from the identity", spin_through(7e-10, AXIS))->q = IDENTITY;
    CASE("a body at rest", spin_through(0.0, AXIS));
}
