/* Ready-made checks for a one-step method, on the grader's own equations. Each macro fills in most
 * of a LabCheck, for one method or two:
 *
 *     {.name = "order", .functions = "rk4_step", ORDER_CHECK(&RK4)},
 */
#ifndef SIMLAB_JUDGE_STEPPERS_H
#define SIMLAB_JUDGE_STEPPERS_H

#include "judge/cases.h"

#pragma GCC visibility push(default)

typedef struct OneStepMethod {
    const char *labels; /* of the state, as in "q|v" */
    int order;
    /* Takes the state from t to t + h by YOURS. It hands the student a slope that calls test_slope,
     * with `equation` as its context. */
    void (*step)(const void *equation, double t, double h, void *state);
    bool allows_zero_step;
} OneStepMethod;

/* Writes the slope of the equation under test. */
void test_slope(const void *equation, double t, const void *state, void *slope);

/* The order of convergence, on an equation that is nonlinear and depends on time. */
#define ORDER_CHECK(...)                                                                           \
    .cases = order_cases, .steppers = {__VA_ARGS__}, .method = ORDER_METHOD,                       \
    .meaning = "Halving the step must cut the error by the factor that the order gives."

/* Very short steps on that equation, which leave only rounding. For an order of 4 or more. */
#define PRECISION_CHECK(...)                                                                       \
    .cases = precision_cases, .steppers = {__VA_ARGS__}, .method = PRECISION_METHOD,               \
    .tolerance = STEP_TOLERANCE,                                                                   \
    .meaning = "A very short step must be right to the last few digits."

/* Long steps on linear equations, for an explicit Runge-Kutta method that has as many stages as its
 * order. Euler's method is the one of order 1. */
#define LINEAR_CHECK(...)                                                                          \
    .cases = linear_cases, .steppers = {__VA_ARGS__}, .method = LINEAR_METHOD,                     \
    .tolerance = STEP_TOLERANCE,                                                                   \
    .meaning = "One step on a linear equation must give what the method's formula gives."

/* A few operations on doubles leave about 1e-16, and one float leaves over 1e-11. */
#define STEP_TOLERANCE 1e-12

void order_cases(void);
void precision_cases(void);
void linear_cases(void);
extern const char ORDER_METHOD[];
extern const char PRECISION_METHOD[];
extern const char LINEAR_METHOD[];

#pragma GCC visibility pop

#endif
