/* What the quaternion checks share: the judge's own geometry, lists of turns, and coning. */
#ifndef SIMLAB_CHECKS_QUATERNION_ATTITUDES_H
#define SIMLAB_CHECKS_QUATERNION_ATTITUDES_H

#include "judge/cases.h"
#include "quaternion.h"

/* The header's accuracy for one call. Rounding leaves about 1e-15, and a float about 1e-8. */
#define CALL_TOLERANCE 1e-12
#define CALL_CHECK(list, run) .cases = (list), .experiment = (run), .tolerance = CALL_TOLERANCE

#define Q_LABELS "q.w|q.x|q.y|q.z"
#define RATE_LABELS "rate.x (rad/s)|rate.y (rad/s)|rate.z (rad/s)"

/* A body that turns at a constant rate for a time h, and carries the vector v. */
typedef struct {
    Quat q;
    Vec3 rate;
    double h;
    Vec3 v;
} Spin;

extern const Stage algebra_stage, update_stage, propagator_stage, simulator_stage;

/* Each has length 1. Only first cases are drawn, so that the seed cannot decide a close call. */
static const Quat IDENTITY = {1.0, 0.0, 0.0, 0.0}, ATTITUDE = {0.54, -0.26, 0.78, 0.18};
static const Vec3 AXIS = {0.36, 0.48, -0.8};

Vec3 times(double factor, Vec3 v);
Vec3 plus(Vec3 a, double factor, Vec3 b); /* a + factor b */
double magnitude(Vec3 v);
double length_of(Quat q);
Quat stretched(double factor, Quat q);
Quat known_product(Quat a, Quat b);
Quat known_step(Quat q, Vec3 rate, double h);
Vec3 known_rotation(Quat q, Vec3 v);
void compare_quat(Quat yours, Quat known);

Vec3 draw_vector(void);
Spin spin_through(double angle, Vec3 axis);
void large_turns(void);
void small_turns(void);

void conings(void);
void coning_order(void *each);

#endif
