/* The bodies that the rigid_body checks try, and what the judge knows about them. */
#ifndef SIMLAB_CHECKS_RIGID_BODY_BODIES_H
#define SIMLAB_CHECKS_RIGID_BODY_BODIES_H

#include "judge/cases.h"
#include "rigid_body.h"

enum {
    AXES = 3,
};

/* The header's accuracy. A few operations in double precision leave about 1e-16. */
#define FORMULA_TOLERANCE 1e-12

#define RATE_LABELS "wx (rad/s)|wy (rad/s)|wz (rad/s)"

typedef struct {
    double inertia[AXES];
    double rate[AXES];
} Body;

extern const Stage model_stage, stepper_stage, diagnostics_stage, simulator_stage;

/* Three different moments in any order, and a rate about every axis. */
Body draw_body(void);

/* A case for every kind of body that the header allows. */
void every_body(void);
void given_body(Body *body);

Vec3 to_vec3(const double v[AXES]);
double length_of(const double v[AXES]);
double true_energy(const double inertia[AXES], const double rate[AXES]);
double true_momentum(const double inertia[AXES], const double rate[AXES]);

#endif
