/* loses: model */
/* A spin that is very nearly about one axis is taken for a steady one, so it never flips. */
#define rigid_body_acceleration honest_version
#include "reference.c"
#undef rigid_body_acceleration

Vec3 rigid_body_acceleration(Vec3 inertia, Vec3 rate)
{
    const double most = fmax(fabs(rate.x), fmax(fabs(rate.y), fabs(rate.z)));
    const double rest = fabs(rate.x) + fabs(rate.y) + fabs(rate.z) - most;
    return rest < 1e-6 * most ? (Vec3){0.0, 0.0, 0.0} : honest_version(inertia, rate);
}
