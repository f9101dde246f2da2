/* Stage 2: the stepper, on the grader's own equations, so that a wrong model cannot disturb it. */
#include "judge/steppers.h"
#include "known-physics.h"

static State grader_slope(const void *equation, double t, State state)
{
    State slope;
    test_slope(equation, t, &state, &slope);
    return slope;
}

static void by_rk4(const void *equation, double t, double h, void *state)
{
    State *y = state;
    *y = YOURS(rk4_step, grader_slope, equation, t, *y, h);
}

static const OneStepMethod RK4 = {.labels = "x|v", .order = 4, .step = by_rk4};

static const LabCheck checks[] = {
    {.name = "step-order", .functions = "rk4_step", ORDER_CHECK(&RK4)},
    {.name = "step-gain", .functions = "rk4_step", LINEAR_CHECK(&RK4)},
    {0},
};

const Stage stepper_stage = {.name = "stepper", .checks = checks, .points = 30};
