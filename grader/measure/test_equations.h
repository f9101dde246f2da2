/* Two equations with known solutions, on which judge/steppers.c tests steppers. Their states may
 * have up to MOST_COMPONENTS components. These functions are not exported to checks. */
#ifndef SIMLAB_MEASURE_TEST_EQUATIONS_H
#define SIMLAB_MEASURE_TEST_EQUATIONS_H

#include "measure/runge_kutta.h"
#include "measure/whirl.h"

/* y_i' = a y_i + b y_next + c + d t. For the last component, y_next is minus the first, so b
 * rotates the state. */
typedef struct {
    double a; /* 1/s */
    double b; /* 1/s */
    double c;
    double d;
    size_t width;
} LinearEquation;

void linear_slope(const void *equation, double t, const void *state, void *slope);

/* Takes a state from t to t + h. Every explicit Runge-Kutta method with `order` stages and that
 * order gives this result. */
void linear_step(const LinearEquation *equation, int order, double t, double h, double *state);

/* Each pair of components follows the equation of whirl.h, a little faster than the pair before. If
 * the width is odd, the last component follows y' = -(a + b cos t) y^2 / 4. */
typedef struct {
    Whirl whirl;
    double start; /* s */
    size_t width;
    /* The state is measured in a frame that starts at `origin` and moves at `velocity`. This does
     * not change the error of any Runge-Kutta method. */
    double origin[MOST_COMPONENTS];
    double velocity[MOST_COMPONENTS];
} Whirlpool;

void whirlpool_slope(const void *whirlpool, double t, const void *state, void *slope);
void whirlpool_solution(const void *whirlpool, double elapsed, double *state);

#endif
