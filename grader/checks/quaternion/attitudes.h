/* What the quaternion checks share: the judge's own geometry, lists of turns, and coning. */
#ifndef SIMLAB_CHECKS_QUATERNION_ATTITUDES_H
#define SIMLAB_CHECKS_QUATERNION_ATTITUDES_H

#include "judge/cases.h"
#include "quaternion.h"

/* The header allows ROUNDING_TOLERANCE in one call. A check of several calls allows the sum. */

#define PARTS(name) name ".w|" name ".x|" name ".y|" name ".z"
#define RATE_LABELS "rate.x (rad/s)|rate.y (rad/s)|rate.z (rad/s)"

/* A body that turns at a constant rate for a time h, and carries the vector v. */
typedef struct {
    Quat q;
    Vec3 rate;
    double h;
    Vec3 v;
} Spin;

extern const LabCheck algebra_checks[], update_checks[], propagator_checks[], simulator_checks[];

/* Each has length 1. They are fixed, so that the seed cannot decide a borderline case. */
static const Quat IDENTITY = {1.0, 0.0, 0.0, 0.0}, ATTITUDE = {0.54, -0.26, 0.78, 0.18};
static const Vec3 AXIS = {0.36, 0.48, -0.8}, ACROSS = {-0.48, 0.6, 0.64};

Quat known_product(Quat a, Quat b);
Quat known_step(Quat q, Vec3 rate, double h);
Vec3 known_rotation(Quat q, Vec3 v);
void compare_quat(Quat yours, Quat known);

Spin spin_through(double angle, Vec3 axis);
void large_turns(void);
void small_turns(void);

#define CONING_CHECK(run)                                                                          \
    .cases = conings, .experiment = (run),                                                         \
    .meaning = "When the rate's axis moves, half the step must give a quarter the error.",         \
    .method = "The handout's coning motion is run at two step sizes to find the order."
void conings(void);
void coning_order(void *each);

#endif
