/* What the checks of adaptive steps share. */
#ifndef SIMLAB_CHECKS_ADAPTIVE_PROBLEMS_H
#define SIMLAB_CHECKS_ADAPTIVE_PROBLEMS_H

#include "adaptive.h"
#include "judge/cases.h"

extern const LabCheck steppers_checks[], control_checks[], solver_checks[], simulator_checks[];

typedef struct {
    double t;
    AdaptiveVector y;
    double h; /* of a trial that starts there */
} Point;

/* These call the student's two steppers, and count each call. */
AdaptiveTrial your_doubling(const AdaptiveSystem *system, double t, AdaptiveVector y, double h);
AdaptiveTrial your_dopri(const AdaptiveSystem *system, double t, AdaptiveVector y, double h);

/* The slope of a system of size 2 whose context is a Whirl. */
AdaptiveVector whirl_equation(const void *whirl, double t, AdaptiveVector y);

/* The first adds a case, and the second is its experiment. With equal steps, the stepper's values
 * must be of fifth order. */
void add_slow_whirl(AdaptiveStepper stepper);
void fifth_order(void *each);

/* The header's factor for the next step. */
double known_factor(double norm, int order);

#endif
