/* The judge's own geometry. */
#include "attitudes.h"

Quat known_product(Quat a, Quat b)
{
    const Vec3 cross = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    const Vec3 u = PLUS(PLUS(cross, a.w, (Vec3){b.x, b.y, b.z}), b.w, (Vec3){a.x, a.y, a.z});
    return (Quat){a.w * b.w - (a.x * b.x + a.y * b.y + a.z * b.z), u.x, u.y, u.z};
}

/* A cosine that is only rounding becomes 0, so that half a revolution has a scalar part of 0. */
Quat known_step(Quat q, Vec3 rate, double h)
{
    const double speed = LENGTH(rate), phase = speed * h / 2.0, w = cos(phase);
    const Vec3 u = TIMES(speed == 0.0 ? 0.0 : sin(phase) / speed, rate);
    return known_product(q, (Quat){fabs(w) < 1e-15 ? 0.0 : w, u.x, u.y, u.z});
}

Vec3 known_rotation(Quat q, Vec3 v)
{
    const Quat left = known_product(q, (Quat){0.0, v.x, v.y, v.z});
    const Quat both = known_product(left, (Quat){q.w, -q.x, -q.y, -q.z});
    return (Vec3){both.x, both.y, both.z};
}

/* As in the header, the error is relative to the known length only if that is more than 1. */
void compare_quat(Quat yours, Quat known)
{
    compare_all(PARTS("result"), &yours, &known, fmax(1.0, LENGTH(known)));
}
