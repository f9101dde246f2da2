/* The whirl is a test equation for steppers. It is nonlinear, depends on time, and has an exact
 * solution. A point y of the plane turns about the origin at the rate a |y|^2 + b cos t. If it
 * starts at (1, 0), its angle is a t + b sin t.
 *
 * Several wrong Runge-Kutta methods have order 4 on every linear equation with constant
 * coefficients. This equation catches them. */
#ifndef SIMLAB_MEASURE_WHIRL_H
#define SIMLAB_MEASURE_WHIRL_H

#pragma GCC visibility push(default)

typedef struct {
    double a; /* rad/s */
    double b; /* rad/s */
} Whirl;

void whirl_slope(const Whirl *whirl, double t, const double y[2], double slope[2]);
void whirl_solution(const Whirl *whirl, double t, double y[2]);

#pragma GCC visibility pop

#endif
