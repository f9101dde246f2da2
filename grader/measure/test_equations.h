/* Two equations with known answers, for states of any width, on which steppers are tested. */
#ifndef SIMLAB_MEASURE_TEST_EQUATIONS_H
#define SIMLAB_MEASURE_TEST_EQUATIONS_H

#include "measure/runge_kutta.h"
#include "measure/whirl.h"

/* y_i' = a y_i + b y_next + c + d t. After the last component comes minus the first, so b turns the
 * state. */
typedef struct {
    double a; /* 1/s */
    double b; /* 1/s */
    double c;
    double d;
    size_t width;
} LinearEquation;

void linear_slope(const void *equation, double t, const void *state, void *slope);

/* Takes a state from t to t + h, as every explicit Runge-Kutta method does that has `order` stages
 * and that order. */
void linear_step(const LinearEquation *equation, int order, double t, double h, double *state);

/* Each pair of components is a whirl, a little faster than the pair before. A component that is
 * left over follows y' = -(a + b cos t) y^2 / 4. */
typedef struct {
    Whirl whirl;
    double start; /* s */
    size_t width;
    /* The state is seen from a frame that is at `origin` at the start, and moves at `velocity`.
     * That changes the error of no Runge-Kutta method. */
    double origin[MOST_COMPONENTS];
    double velocity[MOST_COMPONENTS];
} Whirlpool;

void whirlpool_slope(const void *whirlpool, double t, const void *state, void *slope);
void whirlpool_solution(const void *whirlpool, double elapsed, double *state);

#endif
