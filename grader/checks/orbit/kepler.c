#include "kepler.h"

#include <complex.h>

/* After this many iterations, Newton's method has converged at every eccentricity that is drawn. */
enum {
    KEPLER_ROUNDS = 6,
};

Ellipse draw_ellipse(double metres, double kilograms, double seconds)
{
    Ellipse ellipse = {0};
    ellipse.axis = metres * draw(2.3, 2.7);
    ellipse.satellite.mass = kilograms * draw(3.3, 3.7);
    ellipse.period = seconds * draw(7.0, 9.0);
    ellipse.eccentricity = draw(0.25, 0.45);
    ellipse.tilt = draw(-M_PI, M_PI);
    ellipse.anomaly = draw_signed(0.8, 2.2);
    ellipse.sense = draw_signed(1.0, 1.0);

    const double speed = 2.0 * M_PI * ellipse.axis / ellipse.period;
    ellipse.satellite.mu = speed * speed * ellipse.axis;
    ellipse.momentum = ellipse.satellite.mass * speed;
    ellipse.scale[0] = ellipse.scale[1] = ellipse.axis;
    ellipse.scale[2] = ellipse.scale[3] = ellipse.momentum;
    ellipse.start = ellipse_state(&ellipse, 0.0);
    return ellipse;
}

OrbitState ellipse_state(const Ellipse *ellipse, double t)
{
    const double e = ellipse->eccentricity;
    const double mean = ellipse->anomaly + 2.0 * M_PI * t / ellipse->period;
    double u = mean;
    for (int round = 0; round < KEPLER_ROUNDS; round++) {
        u -= (u - e * sin(u) - mean) / (1.0 - e * cos(u));
    }
    const double minor = ellipse->sense * sqrt(1.0 - e * e);
    const double complex turn = cexp(I * ellipse->tilt);
    const double complex r = turn * ellipse->axis * (cos(u) - e + I * minor * sin(u));
    const double complex p =
        turn * ellipse->momentum * (I * minor * cos(u) - sin(u)) / (1.0 - e * cos(u));
    return (OrbitState){{creal(r), cimag(r)}, {creal(p), cimag(p)}};
}

Vec2 known_gravity(const void *context, Vec2 position)
{
    const Satellite *satellite = context;
    const double square = position.x * position.x + position.y * position.y;
    const double weight = satellite->mass * satellite->mu / square;
    return (Vec2){-weight * position.x / sqrt(square), -weight * position.y / sqrt(square)};
}

void one_ellipse(void)
{
    CASE("an ordinary ellipse", draw_ellipse(1.0, 1.0, 1.0));
}

static void known_motion(const void *ellipse, double t, double *state)
{
    *(OrbitState *)state = ellipse_state(ellipse, t);
}

static void your_step(const void *problem, double t, double h, void *state)
{
    const Ellipse *ellipse = problem;
    const Satellite *satellite = &ellipse->satellite;
    OrbitState *y = state;
    (void)t;
    *y = YOURS(orbit_verlet_step, ellipse->gravity, satellite, satellite->mass, *y, h);
}

Motion given_flight(Ellipse *ellipse, ForceField gravity, double orbits)
{
    given(SATELLITE_LABELS, &ellipse->satellite);
    given(STATE_LABELS, &ellipse->start);
    note("eccentricity", ellipse->eccentricity, "");
    note("period", ellipse->period, "s");
    ellipse->gravity = gravity;
    return (Motion){
        .problem = ellipse,
        .duration = orbits * ellipse->period,
        .labels = STATE_LABELS,
        .exact = known_motion,
        .scale = ellipse->scale,
        .initial = &ellipse->start,
        .step = your_step,
    };
}
