/* Attitude propagation with unit quaternions. This header is the contract for quaternion.c.
 *
 * The product is Hamilton's (i j = k), the scalar part comes first, and the axes are right-handed.
 * An attitude is a quaternion of length 1 that turns body components into world components. Rates
 * are given in body axes. Angles are in radians, and times are in seconds.
 *
 * q and -q stand for the same attitude, but no function here swaps one for the other. Each returns
 * the quaternion that its formula gives.
 *
 * Unless a comment says otherwise, a result must be right to 1e-12. A result that is larger than 1
 * must be right to 1e-12 of its own size. No function remembers anything between calls. */
#ifndef QUATERNION_H
#define QUATERNION_H

typedef struct {
    double x, y, z;
} Vec3;

/* w + x i + y j + z k */
typedef struct {
    double w, x, y, z;
} Quat;

/* ---- Stage 1: algebra ---- */

/* The Hamilton product a b. The factors may have any length, and the result is not rescaled. */
Quat quat_multiply(Quat a, Quat b);

/* The conjugate q*, which has the same scalar part and the opposite vector part. q may have any
 * length. */
Quat quat_conjugate(Quat q);

/* The length |q| = sqrt(w^2 + x^2 + y^2 + z^2). */
double quat_norm(Quat q);

/* The quaternion q / |q|, which has length 1.
 *
 * The length of q is from 0.001 to 1000, or it is 0. The zero quaternion gives the identity
 * (1, 0, 0, 0). */
Quat quat_normalize(Quat q);

/* The world components of a vector whose body components are v: the vector part of q (0, v) q*.
 *
 * q is an attitude, and v may have any length. Rotated axes keep length 1, stay at right angles and
 * stay right-handed. */
Vec3 quat_rotate(Quat q, Vec3 v);

/* The angle of the shortest turn from attitude a to attitude b. It is from 0 to pi.
 *
 * The angle between q and -q is 0. The result must be right to 1e-12 near 0 and near pi too. */
double quat_angle(Quat a, Quat b);

/* ---- Stage 2: update. These may call the functions of stage 1. ---- */

/* The turn through the angle |r| about the direction of r, where r is `rotation`. Its quaternion is
 * (cos(|r| / 2), sin(|r| / 2) r / |r|).
 *
 * The zero vector gives the identity. The angle may be tiny, or it may be several revolutions. A
 * series for small angles is fine wherever all four of its parts are right to 1e-12. */
Quat quat_from_rotation(Vec3 rotation);

/* The attitude h seconds after attitude q, while the body rate (rad/s) stays constant. It is the
 * product of q and quat_from_rotation(rate h), in that order.
 *
 * The result is exact for long steps and for slow rates, because only the product rate h matters.
 * The rate may be zero. A rate below 1e-12 may be treated as zero. h may be tiny, zero or negative.
 * You may normalise the result, but you need not. */
Quat quat_step(Quat q, Vec3 rate, double h);

/* ---- Stage 3: propagator. These need nothing from stages 1 and 2. ---- */

/* A body rate that varies. history.at(history.context, t) is the rate (rad/s) at time t.
 *
 * The rate is smooth. You may ask for any time from one step before the step that is being taken
 * to one step after it. You may ask in any order. */
typedef struct {
    Vec3 (*at)(const void *context, double t);
    const void *context;
} RateHistory;

/* A function that does what quat_step must do. */
typedef Quat (*QuatStep)(Quat q, Vec3 rate, double h);

/* An estimate of the mean rate from time t to t + h, where h > 0.
 *
 * You may use any rule that is exact when the rate is linear in time. */
Vec3 quat_mean_rate(RateHistory history, double t, double h);

/* The attitude at time `end`, given the attitude q at time `start`. It takes steps of h, and
 * shortens the last one so that it finishes at `end`. Each step is one call of `step`, which gets
 * the step's length and a constant rate that stands for that step.
 *
 * You may assume that start <= end and h > 0. If end equals start, the result is q. A leftover
 * below 1e-9 s may be stepped or dropped, and so may any other step that short. You may find the
 * time by adding up the steps. The error must fall as h^2 or faster. The result must be exact when
 * the rate is linear in time and keeps to one axis. You may normalise along the way, but you need
 * not. */
Quat quat_propagate(QuatStep step, RateHistory history, Quat q, double start, double end, double h);

#endif
