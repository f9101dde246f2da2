/* The problems that the checks try. */
#ifndef KNOWN_PHYSICS_H
#define KNOWN_PHYSICS_H

#include "@lab@.h"
#include "judge/cases.h"

typedef struct {
    double wn;
    State state;
} Sample;

/* Adds a case for every kind of state that the header allows. */
void every_sample(void);

extern const LabCheck model_checks[], stepper_checks[], diagnostics_checks[], simulator_checks[];

#endif
