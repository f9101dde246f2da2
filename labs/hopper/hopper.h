/* Hopper: a small test rocket that flies in a vertical plane and steers by swivelling its engine.
 *
 * Units are SI and angles are in radians. In the world frame x points downrange and z up, with
 * the ground at z = 0.
 *
 * Every function works in double precision and depends on its arguments alone. It must be right to
 * rounding, unless its comment gives another accuracy. */
#ifndef HOPPER_H
#define HOPPER_H

#define HOPPER_G0 9.80665      /* m/s^2; defines specific impulse, the same on every planet */
#define HOPPER_STEP_MARGIN 0.5 /* the most that a sub-step times the servo's rate may be */
#define HOPPER_AIRBORNE (-1.0) /* the touchdown time of a step that ends above the ground */

typedef struct {
    double gravity;          /* g, m/s^2, pulling down; 0 or more */
    double specific_impulse; /* Isp, s; above 0 */
    double engine_arm;       /* l, m, from the centre of mass back to the engine */
    double gyration_radius;  /* k, m; above 0; the moment of inertia is m k^2 */
    double vane;             /* c, kg; how hard the air turns the hopper tail first; 0 or more */
    double servo_rate;       /* a, 1/s; 0 or more */
    double gimbal_limit;     /* rad, to either side; above 0 */
} Hopper;

typedef struct {
    double thrust; /* F, N; 0 or more */
    double gimbal; /* the angle asked of the servo, rad; it may lie beyond the limit */
} HopperCommand;

/* A state, or its slope: the rate of change of each field. */
typedef struct {
    double x;      /* m */
    double z;      /* m */
    double theta;  /* tilt of the nose from +z toward +x, rad; never wrapped */
    double vx;     /* m/s, world frame */
    double vz;     /* m/s, world frame */
    double omega;  /* rate of theta, rad/s */
    double m;      /* kg; above 0 */
    double gimbal; /* the angle that the thrust really has, from the nose, in the sense of theta */
} HopperState;

/* ---- Stage 1: model ---- */

/* The equations of motion, with V = sqrt(vx^2 + vz^2), which may be 0:
 *
 *     x' = vx    z' = vz    theta' = omega
 *     vx'     = F sin(theta + gimbal) / m
 *     vz'     = F cos(theta + gimbal) / m - g
 *     omega'  = (c V (vz sin theta - vx cos theta) - l F sin gimbal) / (m k^2)
 *     m'      = -F / (Isp HOPPER_G0)
 *     gimbal' = a (target - gimbal)
 *
 * `target` is the commanded angle, limited to between -gimbal_limit and +gimbal_limit.
 *
 * The equations hold at any height, mass and gimbal angle, even one past the limit. It is for the
 * caller to deal with the ground, an empty tank and the gimbal's end stops. An error below 1e-12 in
 * a field counts as rounding. */
HopperState hopper_slope(const Hopper *hopper, HopperCommand command, HopperState state);

/* The energy of the flight path, m (V^2 / 2 + g z), in J. It leaves out the energy of spin. */
double hopper_energy(const Hopper *hopper, HopperState state);

/* ---- Stage 2: stepper ---- */

/* Any equation state' = f(t, state). `context` belongs to the caller: pass it on unchanged. */
typedef HopperState (*HopperEquation)(const void *context, double t, HopperState state);

/* Returns the state at t + h, after one step of an explicit Runge-Kutta method with four stages and
 * fourth order. The classical method will do, and so will any other.
 *
 * `h` is above 0, and may be very short. The equation need not be a rocket's, so all eight fields
 * are treated alike. No field is limited, wrapped or rescaled. */
HopperState hopper_step(HopperEquation equation, const void *context, double t, HopperState state,
                        double h);

/* Returns the state at t + period, after `substeps` equal steps of hopper_step.
 *
 * `period` is above 0, and `substeps` is 1 or more. Every step is taken whatever the state is, even
 * below the ground. The time of each step may be found by multiplying or by adding up. */
HopperState hopper_advance(HopperEquation equation, const void *context, double t,
                           HopperState state, double period, int substeps);

/* ---- Stage 3: timing ---- */

/* Returns the fewest equal sub-steps n, and at least 1, that split a controller's period so that
 *
 *     (period / n) * servo_rate <= HOPPER_STEP_MARGIN.
 *
 * `period` is above 0, and `servo_rate` is 0 or more. n never has to exceed 100,000. A sub-step may
 * be exactly on the margin: a period of 0.25 s at 32 /s needs 16, not 17. If it is not exactly on
 * the margin but within one part in a million of it, rounding may decide, so either count will do.
 */
int hopper_substeps(double period, double servo_rate);

/* Returns the time at which the hopper first meets the ground during a step of h seconds from
 * `before` to `after`. The time is counted from the start of the step. If `after.z` is above 0, the
 * result is HOPPER_AIRBORNE.
 *
 * `before.z` is above 0. If `after.z` is exactly 0, the hopper has landed. The time must be right
 * to 1e-8 s whenever the vertical acceleration is constant over the step. That acceleration may be
 * downward, upward, zero or very nearly zero. The step may be long, and may start with a climb.
 *
 * An estimate will do if the acceleration is not constant. It will also do in three other cases:
 * the hopper only touches the ground, at zero speed; it comes back up to a height of exactly 0; or
 * it climbs from less than a thousandth of the height that it reaches. */
double hopper_touchdown(HopperState before, HopperState after, double h);

#endif
