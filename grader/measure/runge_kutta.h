/* The grader's own Runge-Kutta method. A state is an array, or a struct, of doubles. */
#ifndef SIMLAB_MEASURE_RUNGE_KUTTA_H
#define SIMLAB_MEASURE_RUNGE_KUTTA_H

#include <stddef.h>

#pragma GCC visibility push(default)

enum {
    MOST_COMPONENTS = 16,
};

/* Writes f(t, state) to `slope`. */
typedef void (*AnySlope)(const void *problem, double t, const void *state, void *slope);

/* Takes a state of `width` numbers from t to t + h, by one classical RK4 step. */
void runge_kutta_step(AnySlope slope, const void *problem, double t, double h, void *state,
                      size_t width);

/* Returns R(z), the Taylor series of exp(z) up to the power `order`. On y' = lambda y, one step
 * multiplies y by R(h lambda). This is true for every explicit Runge-Kutta method that has as many
 * stages as its order. */
double _Complex growth_factor(double _Complex z, int order);

#pragma GCC visibility pop

#endif
