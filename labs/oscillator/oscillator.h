/* A mass on a spring, with a damper and a harmonic drive:
 *
 *     q'' + 2 zeta wn q' + wn^2 q = (force / mass) cos(wf t)
 *
 * Units are SI, and frequencies are in rad/s. Displacement is measured from the point of rest;
 * velocity and force are positive in the same direction.
 *
 * Work in double throughout. A result may differ from its formula only by rounding, unless the
 * function states its own accuracy. No function remembers an earlier call. */
#ifndef OSCILLATOR_H
#define OSCILLATOR_H

typedef struct {
    double q; /* displacement, m */
    double v; /* velocity, m/s */
} State;

typedef struct {
    double mass;  /* kg, above 0 */
    double wn;    /* natural frequency, rad/s, above 0 */
    double zeta;  /* damping ratio, 0 or more */
    double force; /* amplitude of the drive, N, of either sign or 0 */
    double wf;    /* frequency of the drive, rad/s; 0 makes it a constant force */
} Oscillator;

/* The right-hand side f of an equation y' = f(t, y). In the result, .q holds dq/dt and .v holds
 * dv/dt. `model` points to the equation's parameters, whose type only the slope itself knows. */
typedef State (*Slope)(const void *model, double t, State state);

/* Takes `state` at time t to time t + h. */
typedef State (*Stepper)(Slope slope, const void *model, double t, State state, double h);

typedef enum {
    METHOD_EULER,
    METHOD_RK4,
} Method;

/* ---- Stage "model" ---- */

/* The Slope of the equation above. `model` points to an Oscillator. */
State oscillator_slope(const void *model, double t, State state);

/* The kinetic energy plus the energy in the spring, in J. The stiffness is mass wn^2. */
double oscillator_energy(const Oscillator *oscillator, State state);

/* The power that the damper or the drive gives to the mass, in W. It is that force times the
 * velocity, so the damper's is never positive. Their sum is the rate of change of the energy. */
double oscillator_damper_power(const Oscillator *oscillator, State state);
double oscillator_drive_power(const Oscillator *oscillator, double t, State state);

/* ---- Stage "stepper" ----
 *
 * Each function is a Stepper, and takes one step of length h. It hands `model` to the slope, and
 * never looks inside it.
 *
 * h may be very short, or 0, but it is never negative. The step is not split into smaller ones, and
 * its result is not corrected afterwards. It must work from any state. The slope may be nonlinear,
 * may depend on t, and may have a dq/dt other than v. */

/* Explicit Euler: y + h f(t, y). */
State euler_step(Slope slope, const void *model, double t, State state, double h);

/* An explicit Runge-Kutta method of four stages and order four: the classical one, or another such
 * as the 3/8 rule. On y' = lambda y each of them multiplies y by 1 + z + z^2/2 + z^3/6 + z^4/24,
 * where z = h lambda. */
State rk4_step(Slope slope, const void *model, double t, State state, double h);

/* ---- Stage "timing" ---- */

/* Takes `state` from t_start to t_end by calling `step`, and returns the state there. The steps
 * have length h, and start at t_start, t_start + h, and so on. Only the last step is shortened, so
 * that it ends at t_end.
 *
 * If t_end <= t_start, the state comes back unchanged. h is at least 1e-6 s. Each time and each
 * length must be right to within a millionth of h. You may count the steps or add up the time.
 * Rounding can leave a tiny remainder of time at the end, which you may step or skip. Compare that
 * remainder with h, because a fixed 1e-9 s is too much when h is short. A guard against an endless
 * loop may stop it after a million steps. */
State integrate(Stepper step, Slope slope, const void *model, double t_start, double t_end,
                State state, double h);

/* The largest step, in s, with which the method's solution of y' = lambda y does not grow. lambda
 * is in 1/s, and is real and below 0.
 *
 * The result is the limit itself, with no safety factor. It must be right to within 0.1%, for any
 * size of lambda from 1e-30 to 1e30. It does not apply to an oscillation, whose lambda is complex:
 * see the handout. */
double max_stable_step(Method method, double lambda);

#endif
