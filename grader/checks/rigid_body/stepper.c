/* The stepper stage: both methods, judged on the grader's own equations. */
#include "bodies.h"
#include "judge/steppers.h"

static Vec3 derivative(const void *equation, double t, Vec3 state)
{
    Vec3 slope;
    test_slope(equation, t, &state, &slope);
    return slope;
}

static void by_euler(const void *equation, double t, double h, void *state)
{
    Vec3 *y = state;
    *y = YOURS(rigid_body_euler_step, derivative, equation, t, *y, h);
}

static void by_rk4(const void *equation, double t, double h, void *state)
{
    Vec3 *y = state;
    *y = YOURS(rigid_body_rk4_step, derivative, equation, t, *y, h);
}

static const OneStepMethod EULER = {.labels = "x|y|z", .order = 1, .step = by_euler};
static const OneStepMethod RK4 = {.labels = "x|y|z", .order = 4, .step = by_rk4};

static const LabCheck checks[] = {
    {.name = "order", .functions = "rigid_body_rk4_step", ORDER_CHECK(&RK4)},
    {.name = "floor", .functions = "rigid_body_rk4_step", PRECISION_CHECK(&RK4)},
    {.name = "amplification", .functions = "rigid_body_rk4_step", LINEAR_CHECK(&RK4)},
    {.name = "euler", .functions = "rigid_body_euler_step", LINEAR_CHECK(&EULER)},
    {0},
};

const Stage stepper_stage = {.name = "stepper", .checks = checks, .points = 30};
