/* A satellite that circles a fixed planet for a long time. This header is the contract for
 * orbit.c; handouts/orbit.md has the equations.
 *
 * Frame: the plane of the orbit, which does not turn. The planet is at the origin, and a positive
 * turn goes from x towards y. Units are SI, and quantities may be of any physical size.
 *
 * Each function depends on its arguments alone, and works in double precision or better. Every
 * argument is finite.
 *
 * Accuracy: a result must match its formula to 1e-12 of the size of the formula's terms. For a run
 * of steps, a phase error or a growth, 1e-10 is enough. A force's error is measured against the
 * true force's length. A stepper's errors are measured against the typical distance and the typical
 * momentum of the motion. So a component near zero may be off by as much as a large one. */
#ifndef ORBIT_H
#define ORBIT_H

typedef struct {
    double x;
    double y;
} Vec2;

typedef struct {
    Vec2 position; /* r, in m */
    Vec2 momentum; /* p, the mass times the velocity, in kg m/s */
} OrbitState;

typedef struct {
    double mu;   /* the planet's mass times the constant of gravitation, in m^3/s^2; positive */
    double mass; /* m, the satellite's own, in kg; positive */
} Satellite;

/* ---- Stage 1: model ----
 * The position is never the origin. One of its components may be zero, and so may the momentum. */

/* The force on the satellite, -mu m r / |r|^3, in N. */
Vec2 orbit_gravity(Satellite satellite, Vec2 position);

/* The total energy, |p|^2 / (2 m) - mu m / |r|, in J. */
double orbit_energy(Satellite satellite, OrbitState state);

/* The angular momentum about the planet, x p_y - y p_x, in kg m^2/s. It has a sign. */
double orbit_angular_momentum(OrbitState state);

/* The time of one orbit, 2 pi sqrt(a^3 / mu), in s, where a = -mu m / (2 E) and E is the energy.
 * With an energy of zero or more the satellite never returns, and the result is INFINITY. */
double orbit_period(Satellite satellite, OrbitState state);

/* ---- Stage 2: stepper ---- */

/* A force, in N, that depends on position alone. It need not be gravity, nor point at the origin.
 * A stepper hands `context` on unchanged; it may be NULL. */
typedef Vec2 (*ForceField)(const void *context, Vec2 position);

/* One step of velocity Verlet, with no sub-steps and no correction afterwards:
 *
 *   kick   p += (h / 2) F(r)
 *   drift  r += h p / m
 *   kick   p += (h / 2) F(r), at the new r
 *
 * The mass is positive. The step h, in s, may be zero, or negative to go back in time. Any state is
 * allowed, including one at the origin. */
OrbitState orbit_verlet_step(ForceField force, const void *context, double mass, OrbitState state,
                             double h);

/* The state after `steps` such steps, where steps >= 0.
 *
 * It may call `force` at most steps + 1 times. Forces are costly, and the force that ends a step
 * also starts the next. */
OrbitState orbit_verlet_run(ForceField force, const void *context, double mass, OrbitState state,
                            double h, int steps);

/* ---- Stage 3: diagnostics ----
 * Each array holds `count` entries, where count >= 1. */

/* The step, in s, that divides the shortest period of a system into `steps_per_period` parts.
 * `rates` holds the angular frequencies of the system's modes, in rad/s and in any order.
 *
 * `steps_per_period` is positive, and need not be whole. No rate is negative, and at least one is
 * positive. A rate of zero is a mode that does not oscillate. */
double orbit_step_size(const double *rates, int count, double steps_per_period);

/* Returns how far a motion about the origin has run ahead of its true period, in cycles. The result
 * is negative if the motion lags. The positions are h apart in time; h and the period are positive,
 * in s.
 *
 * The result is |A| / (2 pi) - (count - 1) h / period. A is the net angle swept from the first
 * position to the last, whole turns included: the sum of the signed angles between neighbours, each
 * of which is less than half a turn either way. An angle may be tiny or zero, where acos is not
 * accurate enough. No position is the origin. */
double orbit_phase_error(const Vec2 *positions, int count, double h, double period);

/* The band of the last `window` samples, divided by the band of the first `window` samples. The
 * band of some samples is their largest |energies[i] - energies[0]|. A bounded energy error gives
 * about 1, and a drift gives more.
 *
 * The window is from 2 to `count`. The first band is never zero. */
double orbit_band_growth(const double *energies, int count, int window);

#endif
