/* The problems that the checks try. */
#ifndef KNOWN_PHYSICS_H
#define KNOWN_PHYSICS_H

#include "@lab@.h"
#include "judge/cases.h"

/* A few operations leave a relative error near 1e-16. */
#define ROUNDING_TOLERANCE 1e-12

typedef struct {
    double wn;
    State state;
} Sample;

/* Adds a case for every kind of state that the header allows. */
void every_sample(void);

extern const Stage model_stage, stepper_stage, diagnostics_stage, simulator_stage;

#endif
