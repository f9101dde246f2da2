/* The bodies that the rigid_body checks try, and what the judge knows about them. */
#ifndef SIMLAB_CHECKS_RIGID_BODY_BODIES_H
#define SIMLAB_CHECKS_RIGID_BODY_BODIES_H

#include "judge/cases.h"
#include "rigid_body.h"

enum {
    AXES = 3,
};

#define RATE_LABELS "wx (rad/s)|wy (rad/s)|wz (rad/s)"

typedef struct {
    double inertia[AXES];
    double rate[AXES];
} Body;

extern const LabCheck model_checks[], stepper_checks[], diagnostics_checks[], simulator_checks[];

/* Three different moments in any order, and a rate about every axis. */
Body draw_body(void);

/* A case for every kind of body that the header allows. */
void every_body(void);
const Body *given_body(Body *body);

Vec3 to_vec3(const double v[AXES]);
double length_of(const double v[AXES]);
Vec3 true_acceleration(const double J[AXES], const double w[AXES]);
double true_energy(const double inertia[AXES], const double rate[AXES]);
double true_momentum(const double inertia[AXES], const double rate[AXES]);

#endif
