/* The lab's physics, as the judge knows it. The checks compare the student's numbers with these. */
#ifndef KNOWN_PHYSICS_H
#define KNOWN_PHYSICS_H

#include "@lab@.h"
#include "judge/checks.h"

double known_acceleration(double wn, double x);
double known_energy(double wn, State state);

/* One motion that has a closed form. */
State known_motion(double wn, double t);

typedef struct {
    double wn;
    State state;
} Sample;

enum {
    SAMPLE_COUNT = 8,
};

/* Several at once, so that a value kept from an earlier call shows. */
void draw_samples(Sample samples[SAMPLE_COUNT]);

/* A few operations leave a relative error near 1e-16. */
#define ROUNDING_TOLERANCE 1e-12

extern const Stage model_stage;
extern const Stage stepper_stage;
extern const Stage diagnostics_stage;
extern const Stage simulator_stage;

#endif
