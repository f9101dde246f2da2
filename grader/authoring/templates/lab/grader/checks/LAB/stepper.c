/* Stage 2: the stepper, on the grader's own equations, so that a wrong model cannot disturb it. */
#include "judge/steppers.h"
#include "known-physics.h"

ONE_STEP_METHOD(RK4, State, rk4_step, .labels = "x|v", .order = 4);

const LabCheck stepper_checks[] = {
    {.name = "step-order", .functions = "rk4_step", ORDER_CHECK(&RK4)},
    {.name = "step-gain", .functions = "rk4_step", LINEAR_CHECK(&RK4)},
    {0},
};
