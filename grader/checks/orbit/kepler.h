/* The ellipses that the orbit checks draw, and the motion on them that Kepler's equation gives. */
#ifndef SIMLAB_CHECKS_ORBIT_KEPLER_H
#define SIMLAB_CHECKS_ORBIT_KEPLER_H

#include "judge/cases.h"
#include "orbit.h"

/* The header's accuracy for a sum of many terms. Double precision leaves about 1e-14. */
#define SUM_TOLERANCE 1e-10

/* This is not a whole number, because some errors of first order cancel after a whole orbit. */
#define SHORT_ORBITS 1.3

#define POSITION_LABELS "x (m)|y (m)"
#define MOMENTUM_LABELS "px (kg m/s)|py (kg m/s)"
#define STATE_LABELS POSITION_LABELS "|" MOMENTUM_LABELS
#define SATELLITE_LABELS "mu (m^3/s^2)|mass (kg)"

enum {
    ORDER_STEPS = 192,
};

typedef struct {
    Satellite satellite;
    double axis; /* semi-major, m */
    double eccentricity;
    double tilt;     /* of the nearest point from the x axis, rad */
    double anomaly;  /* the mean anomaly at time 0, rad */
    double sense;    /* 1 or -1 */
    double period;   /* s */
    double momentum; /* on the circle of that period, kg m/s */
    OrbitState start;
    double scale[4]; /* of each number of a state */
    ForceField gravity;
} Ellipse;

extern const LabCheck model_checks[], stepper_checks[], diagnostics_checks[], simulator_checks[];

/* Draws an ellipse whose axis, mass and period are a few times the given units. */
Ellipse draw_ellipse(double metres, double kilograms, double seconds);
OrbitState ellipse_state(const Ellipse *ellipse, double t);

/* Names the inputs, and describes some orbits of the student's Verlet steps under `gravity`. */
Motion given_flight(Ellipse *ellipse, ForceField gravity, double orbits);
void one_ellipse(void);

/* The judge's own force field; the context is a Satellite. */
Vec2 known_gravity(const void *context, Vec2 position);

#endif
