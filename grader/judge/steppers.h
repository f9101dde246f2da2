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
    /* Takes the state from t to t + h by calling the student's function through YOURS. It gives
     * that function a callback that calls test_slope, with `equation` as the context. */
    void (*step)(const void *equation, double t, double h, void *state);
    bool allows_zero_step;
} OneStepMethod;

/* Writes the slope of the equation under test. */
void test_slope(const void *equation, double t, const void *state, void *slope);

/* Defines a OneStepMethod called `name` for a student's function of the usual form:
 *
 *     State function(Slope slope, const void *context, double t, State state, double h)
 *
 * The remaining arguments set the other fields, as in .labels = "x|v", .order = 4. */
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

/* Checks the order of convergence, on an equation that is nonlinear and depends on time. */
#define ORDER_CHECK(...)                                                                           \
    .cases = order_cases, .steppers = {__VA_ARGS__}, .method = ORDER_METHOD,                       \
    .meaning = "Halving the step must cut the error by the factor that the order gives."

/* Checks very short steps on the same equation, where the only error should be rounding. The method
 * must have an order of 4 or more. */
#define PRECISION_CHECK(...)                                                                       \
    .cases = precision_cases, .steppers = {__VA_ARGS__}, .method = PRECISION_METHOD,               \
    .meaning = "A very short step must be right to the last few digits."

/* Checks long steps on linear equations. The method must be an explicit Runge-Kutta method with as
 * many stages as its order. Euler's method (order 1) also gets the cases of TANGENT_CHECK. */
#define LINEAR_CHECK(...)                                                                          \
    .cases = linear_cases, .steppers = {__VA_ARGS__}, .method = LINEAR_METHOD,                     \
    .meaning = "One step on a linear equation must give what the method's formula gives."

/* Checks that single steps of Euler's method follow the tangent, on the nonlinear equation. */
#define TANGENT_CHECK(...)                                                                         \
    .cases = tangent_cases, .steppers = {__VA_ARGS__}, .method = TANGENT_METHOD,                   \
    .meaning = "An Euler step must follow the slope at its start, and nothing else."

/* The macros above use these. */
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
