/* The whole simulator: the student's stepper under the student's gravity. */
#include "kepler.h"

enum {
    LONG_ORBITS = 12,
    STEPS_PER_ORBIT = 100,
    LONG_STEPS = LONG_ORBITS * STEPS_PER_ORBIT,
    SHORT_STEPS = 128,
};

/* Verlet's band stays below 0.01 of the energy at this step, and keeps its width to a few
 * hundredths. Over these orbits RK4's band grows at least fourfold. */
static const double WIDEST_BAND = 0.05;
static const double MOST_GROWTH = 1.5;

/* Neither a kick towards the planet nor a drift changes r x p, so only rounding is left. */
#define MOMENTUM_TOLERANCE 1e-10

static Vec2 your_gravity(const void *satellite, Vec2 position)
{
    return YOURS(orbit_gravity, *(const Satellite *)satellite, position);
}

static void convergence(void *each)
{
    const Motion motion = given_flight(each, your_gravity, SHORT_ORBITS);
    if (explaining()) {
        (void)motion_error(&motion, ORDER_STEPS); /* for its plot */
    }
    require_convergence(motion, ORDER_STEPS, 2.0);
}

static void energy_band(void *each)
{
    const Ellipse *ellipse = each;
    const Motion motion = given_flight(each, your_gravity, LONG_ORBITS);
    const Table states = motion_states(&motion, LONG_STEPS);

    SHOW(PLOT_DRIFT, "The energy over many orbits", "t (s)|energy (J)|relative change");
    const double mass = ellipse->satellite.mass;
    const double pull = ellipse->satellite.mu * mass;
    const double start = -pull / (2.0 * ellipse->axis);
    double first_orbit = 0.0;
    double all_orbits = 0.0;
    for (size_t node = 0; node <= LONG_STEPS; node++) {
        const double *y = table_row(&states, node);
        const double energy = (y[2] * y[2] + y[3] * y[3]) / (2.0 * mass) - pull / hypot(y[0], y[1]);
        SHOW_ROW(motion.duration * (double)node / LONG_STEPS, energy, (start - energy) / start);
        all_orbits = worse(all_orbits, relative_error(energy, start));
        first_orbit = node <= STEPS_PER_ORBIT ? all_orbits : first_orbit;
    }
    require_below("band", all_orbits, WIDEST_BAND);
    require_between("growth", all_orbits / first_orbit, 2.0 - MOST_GROWTH, MOST_GROWTH);
}

static double angular_momentum_of(const void *problem, double t, const double *state)
{
    (void)problem, (void)t;
    return state[0] * state[3] - state[1] * state[2];
}

static void momentum_drift(void *each)
{
    require_conserved(given_flight(each, your_gravity, SHORT_ORBITS), SHORT_STEPS,
                      angular_momentum_of, "angular momentum (kg m^2/s)");
}

const LabCheck simulator_checks[] = {
    {CHECK("convergence", one_ellipse, convergence), .functions = "orbit_gravity orbit_verlet_step",
     .meaning = "Your orbit must approach Kepler's, at second order.",
     .method = "Your step and your gravity fly an ellipse at two step sizes. An order near 0 means "
               "that they converge to the wrong motion."},
    {CHECK("energy-band", one_ellipse, energy_band), .functions = "orbit_gravity orbit_verlet_step",
     .meaning = "The energy may wobble, but only in a narrow band that does not widen.",
     .method = "The grader works out the energy along twelve of your orbits. The band is its "
               "largest relative change, and the growth is that band divided by the band of the "
               "first orbit."},
    {CHECK_WITHIN("momentum-drift", one_ellipse, momentum_drift, MOMENTUM_TOLERANCE),
     .functions = "orbit_gravity orbit_verlet_step",
     .meaning = "Under a central force, Verlet must keep the angular momentum exactly.",
     .method = "The grader works out r x p along your orbit. A kick along r cannot change it, nor "
               "can a drift along p. So if it changes by more than rounding, a kick or a drift "
               "used a value from another moment, or the force does not point at the planet."},
    {0},
};
