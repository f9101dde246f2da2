/* Flies one orbit by your Verlet step, and beside it by RK4 and backward Euler. Prints CSV. */
#include "driver.h"
#include "orbit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    VERLET,
    RK4,
    BACKWARD_EULER,
    METHODS,
};

static Vec2 gravity(const void *satellite, Vec2 position)
{
    return orbit_gravity(*(const Satellite *)satellite, position);
}

/* Moves `from` for a time h along the slope that the equations have at `at`. */
static OrbitState along(Satellite satellite, OrbitState from, OrbitState at, double h)
{
    const Vec2 force = orbit_gravity(satellite, at.position);
    from.position.x += h * at.momentum.x / satellite.mass;
    from.position.y += h * at.momentum.y / satellite.mass;
    from.momentum.x += h * force.x;
    from.momentum.y += h * force.y;
    return from;
}

static OrbitState rk4_step(Satellite satellite, OrbitState first, double h)
{
    const OrbitState second = along(satellite, first, first, h / 2.0);
    const OrbitState third = along(satellite, first, second, h / 2.0);
    const OrbitState fourth = along(satellite, first, third, h);
    OrbitState end = along(satellite, first, first, h / 6.0);
    end = along(satellite, end, second, h / 3.0);
    end = along(satellite, end, third, h / 3.0);
    return along(satellite, end, fourth, h / 6.0);
}

static double gap(Vec2 a, Vec2 b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* Solves end = start + h slope(end) by iteration. Once the satellite has spiralled in too close
 * for that to settle, it stays where it is. */
static OrbitState backward_euler_step(Satellite satellite, OrbitState start, double h)
{
    OrbitState end = start;
    for (int round = 0; round < 50; round++) {
        const Vec2 before = end.position;
        end = along(satellite, start, along(satellite, start, end, h), h);
        if (gap(end.position, before) <= 1e-14 * hypot(before.x, before.y)) {
            return end;
        }
    }
    return start;
}

static OrbitState step_by(int method, Satellite satellite, OrbitState state, double h)
{
    if (method == VERLET) {
        return orbit_verlet_step(gravity, &satellite, satellite.mass, state, h);
    }
    return (method == RK4 ? rk4_step : backward_euler_step)(satellite, state, h);
}

static void print_motion(Satellite satellite, OrbitState start, double h, double end)
{
    OrbitState states[METHODS] = {start, start, start};
    const long steps = driver_step_count(end, h);
    driver_header("t,x,y,px,py,angular_momentum,energy,rk4_energy,backward_euler_energy");
    for (long node = 0; node <= steps; node++) {
        const double t = driver_time(node, end, h);
        for (int method = 0; node > 0 && method < METHODS; method++) {
            states[method] =
                step_by(method, satellite, states[method], t - driver_time(node - 1, end, h));
        }
        const OrbitState own = states[VERLET];
        DRIVER_ROW(t, own.position.x, own.position.y, own.momentum.x, own.momentum.y,
                   orbit_angular_momentum(own), orbit_energy(satellite, own),
                   orbit_energy(satellite, states[RK4]),
                   orbit_energy(satellite, states[BACKWARD_EULER]));
    }
}

/* Prints one row about a run of whole orbits. It also flies forwards and back with
 * orbit_verlet_run. */
static void print_summary(Satellite satellite, OrbitState start, int per_orbit, int orbits)
{
    const double period = orbit_period(satellite, start);
    if (!isfinite(period)) {
        driver_refuse("orbit_period gives %g: a summary needs a closed orbit", period);
    }
    const double rate = 2.0 * acos(-1.0) / period;
    const double h = orbit_step_size(&rate, 1, per_orbit);
    const int steps = per_orbit * orbits;
    Vec2 *positions = calloc((size_t)steps + 1, sizeof *positions);
    double *energies = calloc((size_t)steps + 1, sizeof *energies);
    if (!positions || !energies) {
        driver_refuse("there is no memory for %d steps", steps);
    }
    double growth[RK4 + 1];
    double phase[RK4 + 1];
    for (int method = VERLET; method <= RK4; method++) {
        OrbitState state = start;
        for (int node = 0; node <= steps; node++) {
            positions[node] = state.position;
            energies[node] = orbit_energy(satellite, state);
            state = step_by(method, satellite, state, h);
        }
        growth[method] = orbit_band_growth(energies, steps + 1, per_orbit + 1);
        phase[method] = orbit_phase_error(positions, steps + 1, h, period);
    }
    const OrbitState out = orbit_verlet_run(gravity, &satellite, satellite.mass, start, h, steps);
    const OrbitState back = orbit_verlet_run(gravity, &satellite, satellite.mass, out, -h, steps);
    driver_header("period,h,growth,rk4_growth,phase,rk4_phase,end_x,end_y,return_gap");
    DRIVER_ROW(period, h, growth[VERLET], growth[RK4], phase[VERLET], phase[RK4], out.position.x,
               out.position.y, gap(back.position, start.position));
    free(positions);
    free(energies);
}

int main(int argc, char **argv)
{
    Satellite satellite = {.mu = 1.0, .mass = 1.0};
    double r[] = {1.0, 0.0};
    double v[] = {0.5, 0.8};
    double h = 0.01;
    double end = 20.0;
    double per_orbit = 200.0;
    double orbits = 200.0;
    const char *show = "motion";
    const Parameter parameters[] = {
        {"mu", "the planet's gravity (m^3/s^2)", .number = &satellite.mu, .range = POSITIVE},
        {"m", "the satellite's mass (kg)", .number = &satellite.mass, .range = POSITIVE},
        {"r", "position at t=0 (m)", .number = r, .length = 2},
        {"v", "velocity at t=0 (m/s)", .number = v, .length = 2},
        {"show", "what to print", .word = &show, .choices = "motion|summary"},
        {"h", "motion: time step (s)", .number = &h, .range = POSITIVE},
        {"T", "motion: end time (s)", .number = &end, .range = NOT_NEGATIVE},
        {"steps", "summary: steps per orbit", .number = &per_orbit, .range = WHOLE_POSITIVE},
        {"orbits", "summary: number of orbits", .number = &orbits, .range = WHOLE_POSITIVE},
        {0},
    };
    driver_start(argc, argv, parameters);
    if (r[0] == 0.0 && r[1] == 0.0) {
        driver_refuse("r must not be 0,0: the planet is there");
    }
    if (per_orbit * orbits > 1e7) {
        driver_refuse("steps times orbits must not be above 10000000");
    }

    const OrbitState start = {{r[0], r[1]}, {satellite.mass * v[0], satellite.mass * v[1]}};
    if (strcmp(show, "summary") == 0) {
        print_summary(satellite, start, (int)per_orbit, (int)orbits);
    } else {
        print_motion(satellite, start, h, end);
    }
    return driver_finish();
}
