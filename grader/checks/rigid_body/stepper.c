/* The stepper stage: both methods, judged on the grader's own equations. */
#include "bodies.h"
#include "judge/steppers.h"

ONE_STEP_METHOD(EULER, Vec3, rigid_body_euler_step, .labels = "x|y|z", .order = 1);
ONE_STEP_METHOD(RK4, Vec3, rigid_body_rk4_step, .labels = "x|y|z", .order = 4);

const LabCheck stepper_checks[] = {
    {.name = "order", .functions = "rigid_body_rk4_step", ORDER_CHECK(&RK4)},
    {.name = "floor", .functions = "rigid_body_rk4_step", PRECISION_CHECK(&RK4)},
    {.name = "amplification", .functions = "rigid_body_rk4_step", LINEAR_CHECK(&RK4)},
    {.name = "euler", .functions = "rigid_body_euler_step", LINEAR_CHECK(&EULER)},
    {0},
};
