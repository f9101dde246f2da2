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

/* Defines the OneStepMethod `name` for a student's function of the usual form:
 *
 *     State function(Slope slope, const void *context, double t, State state, double h)
 *
 * The other fields of the method follow. */
#define ONE_STEP_METHOD(name, State, function, ...)                                                \
    static State name##_slope(const void *equation, double t, State state)                         \
    {                                                                                              \
        State slope;                                                                               \
        test_slope(equation, t, &state, &slope);                                                   \
        return slope;                                                                              \
    }                                                                                              \
    static void name##_step(const void *equation, double t, double h, void *state)                 \
    {                                                                                              \
        *(State *)state = YOURS(function, name##_slope, equation, t, *(State *)state, h);          \
    }                                                                                              \
    static const OneStepMethod name = {.step = name##_step, __VA_ARGS__}

/* The order of convergence, on an equation that is nonlinear and depends on time. */
#define ORDER_CHECK(...)                                                                           \
    .cases = order_cases, .steppers = {__VA_ARGS__}, .method = ORDER_METHOD,                       \
    .meaning = "Halving the step must cut the error by the factor that the order gives."

/* Very short steps on that equation, which leave only rounding. For an order of 4 or more. */
#define PRECISION_CHECK(...)                                                                       \
    .cases = precision_cases, .steppers = {__VA_ARGS__}, .method = PRECISION_METHOD,               \
    .meaning = "A very short step must be right to the last few digits."

/* Long steps on linear equations, for an explicit Runge-Kutta method that has as many stages as its
 * order. Euler's method is the one of order 1, and gets the cases of TANGENT_CHECK too. */
#define LINEAR_CHECK(...)                                                                          \
    .cases = linear_cases, .steppers = {__VA_ARGS__}, .method = LINEAR_METHOD,                     \
    .meaning = "One step on a linear equation must give what the method's formula gives."

/* Single steps of Euler's method on that nonlinear equation, which must follow the tangent. */
#define TANGENT_CHECK(...)                                                                         \
    .cases = tangent_cases, .steppers = {__VA_ARGS__}, .method = TANGENT_METHOD,                   \
    .meaning = "An Euler step must follow the slope at its start, and nothing else."

void order_cases(void);
void precision_cases(void);
void linear_cases(void);
void tangent_cases(void);
extern const char ORDER_METHOD[];
extern const char PRECISION_METHOD[];
extern const char LINEAR_METHOD[];
extern const char TANGENT_METHOD[];

#pragma GCC visibility pop

#endif
