/* A rigid body that tumbles with no torque acting on it. This header is the contract for
 * rigid_body.c; handouts/rigid_body.md has the equations.
 *
 * Frame: every vector is given in the body's principal axes x, y, z, which are right-handed, meet
 * at the centre of mass and turn with the body. A positive rate follows the right-hand rule.
 *
 *   inertia  the principal moments J, in kg m^2: positive, of any size, in any order, and two or
 *            three of them may be equal
 *   rate     the angular velocity w, in rad/s: of any size and sign, and any or all of its
 *            components may be zero
 *
 * "Any size" runs from a speck of dust to a planet. Nothing is large enough to overflow. Nothing
 * is small enough to be taken for zero, so do not compare with a fixed threshold.
 *
 * Each function depends on its arguments alone, and works in double precision or better. It must
 * match its formula to 1e-12 of the size of the formula's terms. */
#ifndef RIGID_BODY_H
#define RIGID_BODY_H

typedef struct {
    double x;
    double y;
    double z;
} Vec3;

/* ---- Stage 1: model ---- */

/* The angular acceleration dw/dt, in rad/s^2, from Euler's equations J dw/dt + w x (J w) = 0. */
Vec3 rigid_body_acceleration(Vec3 inertia, Vec3 rate);

/* ---- Stage 2: stepper ---- */

/* The right-hand side of d(state)/dt = f(t, state). It need not be a rigid body's: it may be
 * nonlinear, depend on t and conserve nothing. A stepper hands `context` on unchanged. */
typedef Vec3 (*Derivative)(const void *context, double t, Vec3 state);

/* Each stepper takes the state at time t and returns the state at t + h, where h > 0.
 *
 * It takes one step of the whole size h, however short or long. It takes no sub-steps, and makes no
 * correction afterwards. The state may be any vector, zero included. */

/* The explicit Euler method, state + h f(t, state). It is here to be compared with RK4. */
Vec3 rigid_body_euler_step(Derivative derivative, const void *context, double t, Vec3 state,
                           double h);

/* An explicit Runge-Kutta method of four stages and fourth order: the classical one, or another
 * such as the 3/8 rule. */
Vec3 rigid_body_rk4_step(Derivative derivative, const void *context, double t, Vec3 state,
                         double h);

/* ---- Stage 3: diagnostics ---- */

/* The kinetic energy of rotation, w . (J w) / 2, in J. */
double rigid_body_energy(Vec3 inertia, Vec3 rate);

/* The length of the angular momentum vector, |J w|, in kg m^2/s. */
double rigid_body_momentum(Vec3 inertia, Vec3 rate);

#endif
