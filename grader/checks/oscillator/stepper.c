/* The stepper stage: Euler and RK4 on the grader's own equations, never on the student's model. */
#include "judge/steppers.h"
#include "problems.h"

/* The terms of R(z) add up to as much as 30, and their rounding grows with them. */
#define GROWTH_TOLERANCE (10.0 * ROUNDING_TOLERANCE)

ONE_STEP_METHOD(EULER, State, euler_step, .labels = "q|v", .order = 1, .allows_zero_step = true);
ONE_STEP_METHOD(RK4, State, rk4_step, .labels = "q|v", .order = 4, .allows_zero_step = true);

/* With these numbers, few mistakes in the model can change the result. */
#define ONE_STEP "wn=1 zeta=0 h=1 T=1"

const LabCheck stepper_checks[] = {
    {.name = "euler-step",
     .functions = "euler_step",
     TANGENT_CHECK(&EULER),
     .tryouts = {{ONE_STEP " method=euler v0=2", "v", 1.0, 1e-9,
                  "At the start q is 1, so v changes from 2 at the rate -1 for 1 s."},
                 {ONE_STEP " method=euler q0=0 force=1 wf=1", "v", 1.0, 1e-9,
                  "At the start only the drive acts, and it gives dv/dt = cos 0 = 1."}}},
    {.name = "rk4-order",
     .functions = "rk4_step",
     ORDER_CHECK(&RK4),
     .tryouts = {{ONE_STEP, "q", 13.0 / 24.0, 1e-9, "One RK4 step makes q = 1 - 1/2 + 1/24."},
                 {ONE_STEP, "v", -5.0 / 6.0, 1e-9, "One RK4 step makes v = -1 + 1/6."}}},
    {.name = "rk4-precision", .functions = "rk4_step", PRECISION_CHECK(&RK4)},
    {.name = "growth",
     .functions = "euler_step rk4_step",
     LINEAR_CHECK(&RK4, &EULER),
     .tolerance = GROWTH_TOLERANCE},
    {0},
};
