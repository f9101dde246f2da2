/* The model stage: each formula, at points of ellipses whose size, shape and period are known. */
#include "kepler.h"

/* A state, and what is known about the orbit through it. */
typedef struct {
    Satellite satellite;
    OrbitState state;
    double energy;
    double angular_momentum;
    double period;
    double cancellation; /* how many times larger than the energy its terms are */
} Point;

static Point point_of(Ellipse ellipse, double eccentricity, OrbitState state)
{
    const double circular = ellipse.sense * ellipse.axis * ellipse.momentum;
    return (Point){
        .satellite = ellipse.satellite,
        .state = state,
        .energy = -ellipse.satellite.mu * ellipse.satellite.mass / (2.0 * ellipse.axis),
        .angular_momentum = circular * sqrt((1.0 - eccentricity) * (1.0 + eccentricity)),
        .period = ellipse.period,
        .cancellation = 2.0,
    };
}

static Point draw_point(double sense, double metres, double kilograms, double seconds)
{
    Ellipse ellipse = draw_ellipse(metres, kilograms, seconds);
    ellipse.sense = sense;
    return point_of(ellipse, ellipse.eccentricity, ellipse_state(&ellipse, 0.0));
}

static void points(void)
{
    CASE("a point of an ordinary ellipse", draw_point(1.0, 1.0, 1.0, 1.0));
    CASE("a point of a clockwise ellipse", draw_point(-1.0, 1.0, 1.0, 1.0));
    CASE("a light, slow satellite", draw_point(1.0, 1.0, 0.1, 3.0));
    CASE("a satellite of the Earth", draw_point(-1.0, 3e6, 200.0, 700.0));
    Ellipse usual = draw_ellipse(1.0, 1.0, 1.0);
    usual.sense = 1.0;
    const double a = usual.axis;
    CASE("a circle, on the y axis",
         point_of(usual, 0.0, (OrbitState){{0.0, a}, {-usual.momentum, 0.0}}));
    CASE("a satellite at rest", point_of(usual, 1.0, (OrbitState){.position = {-2.0 * a, 0.0}}));
    /* Powers of two keep the second energy at zero however the formula is arranged. */
    CASE("a satellite that escapes",
         (Point){{8.0, 2.0}, {{0.0, 4.0}, {3.0, 4.0}}, 2.25, -12.0, INFINITY, 1.0});
    CASE("a satellite that only just escapes",
         (Point){{8.0, 2.0}, {{4.0, 0.0}, {0.0, 4.0}}, 0.0, 16.0, INFINITY, 1.0});

    EXTREME_CASE("an orbit smaller than an atom", draw_point(1.0, 1e-17, 1e-27, 0.1));
    EXTREME_CASE("a planet of the Sun", draw_point(-1.0, 6e10, 1e24, 4e6));
    EXTREME_CASE("a very weak pull", draw_point(1.0, 1.0, 1.0, 1e9));
    usual.eccentricity = 1e-8;
    EXTREME_CASE("very nearly a circle", point_of(usual, 1e-8, ellipse_state(&usual, 0.0)));
    /* The nearest point of an ellipse so long that its energy is very nearly zero. */
    const double gap = 0x1p-32;
    const Ellipse wide = draw_ellipse(1e10, 1.0, 1e15);
    const double momentum = wide.sense * wide.momentum * sqrt((2.0 - gap) / gap);
    const OrbitState nearest = {{wide.axis * gap, 0.0}, {0.0, momentum}};
    EXTREME_CASE("a satellite that only just returns", point_of(wide, 1.0 - gap, nearest))
        ->cancellation = 2.0 / gap;
}

static void force(void *each)
{
    const Point *point = each;
    given(SATELLITE_LABELS "|" POSITION_LABELS, each);
    const Vec2 yours = YOURS(orbit_gravity, point->satellite, point->state.position);
    const Vec2 known = known_gravity(&point->satellite, point->state.position);
    compare_all("Fx (N)|Fy (N)", &yours, &known, hypot(known.x, known.y));
}

static void energy(void *each)
{
    const Point *point = each;
    given(SATELLITE_LABELS "|" STATE_LABELS, each);
    const double yours = YOURS(orbit_energy, point->satellite, point->state);
    compare("energy (J)", yours, point->energy, point->energy * point->cancellation);
}

static void angular_momentum(void *each)
{
    Point *point = each;
    given(STATE_LABELS, &point->state);
    const Vec2 r = point->state.position, p = point->state.momentum;
    const double yours = YOURS(orbit_angular_momentum, point->state);
    const double size = 2.0 * hypot(r.x, r.y) * hypot(p.x, p.y);
    compare("angular momentum (kg m^2/s)", yours, point->angular_momentum, size);
}

static void period(void *each)
{
    const Point *point = each;
    given(SATELLITE_LABELS "|" STATE_LABELS, each);
    const double yours = YOURS(orbit_period, point->satellite, point->state);
    compare("period (s)", yours, point->period, point->period * point->cancellation / 2.0);
}

const LabCheck model_checks[] = {
    {CHECK("force", points, force), .functions = "orbit_gravity",
     .meaning = "Gravity must point at the planet, with the size mu m / r^2.",
     .method = "Your force is compared with Newton's law, at points of orbits that range from "
               "tiny to planetary. Divide your force by the known one, and look for that "
               "number among the inputs."},
    {CHECK("energy", points, energy), .functions = "orbit_energy",
     .meaning = "The energy must be the kinetic energy plus the potential energy.",
     .method = "Everywhere on an ellipse of semi-major axis a, the energy is -mu m / (2 a). "
               "Yours is compared with that. A satellite at rest shows the potential alone.",
     .tryouts = {{"mu=10 m=3 r=3,4 v=0,0 T=0", "energy", -6.0, 1e-9,
                  "At rest, the energy is -10 * 3 / 5."},
                 {"mu=10 m=3 r=3,4 v=1,2 T=0", "energy", 1.5, 1e-9, "The energy is 7.5 - 6."}}},
    {CHECK("angular-momentum", points, angular_momentum), .functions = "orbit_angular_momentum",
     .meaning = "The angular momentum must be r x p, with its sign.",
     .method = "On an ellipse of eccentricity e, the angular momentum has the size "
               "m sqrt(mu a (1 - e^2)). It is negative if the satellite goes clockwise.",
     .tryouts = {{"m=3 r=3,4 v=2,1 T=0", "angular_momentum", -15.0, 1e-9,
                  "Here p is (6, 3), and r x p is 3 * 3 - 4 * 6."}}},
    {CHECK("period", points, period), .functions = "orbit_period orbit_energy",
     .meaning = "The period must follow Kepler's third law, and be INFINITY on escape.",
     .method = "Your period is compared with that of the ellipse on which each point lies. Two "
               "satellites escape, one of them with an energy of exactly zero.",
     .tryouts = {{"show=summary mu=4 m=3 r=2,0 v=1,1 orbits=1", "period", 8.885765876, 1e-8,
                  "The axis is 2 m, which gives 2 pi sqrt(8 / 4)."}}},
    {0},
};
