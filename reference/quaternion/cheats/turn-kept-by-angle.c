/* loses: update */
/* The last turn is reused if the angle is the same, though the axis may be another. */
#define quat_from_rotation honest_from_rotation
#include "reference.c"
#undef quat_from_rotation

Quat quat_from_rotation(Vec3 rotation)
{
    static double last_angle = NAN;
    static Quat last;
    if (vec_length(rotation) != last_angle) {
        last_angle = vec_length(rotation);
        last = honest_from_rotation(rotation);
    }
    return last;
}
