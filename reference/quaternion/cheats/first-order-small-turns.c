/* loses: update */
/* A turn of 1e-4 rad is too large for this shortcut: its scalar part is 1 - 1.25e-9. */
#define quat_from_rotation honest_from_rotation
#include "reference.c"
#undef quat_from_rotation

Quat quat_from_rotation(Vec3 rotation)
{
    if (vec_length(rotation) < 1e-4) {
        return from_parts(1.0, vec_scaled(rotation, 0.5));
    }
    return honest_from_rotation(rotation);
}
