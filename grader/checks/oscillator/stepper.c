/* The stepper stage: Euler and RK4 on the grader's own equations, never on the student's model. */
#include "judge/steppers.h"
#include "problems.h"

/* The terms of R(z) reach 30 in all, and their rounding grows with them. */
#define GROWTH_TOLERANCE (10.0 * STEP_TOLERANCE)

static State derivative(const void *equation, double t, State state)
{
    State slope;
    test_slope(equation, t, &state, &slope);
    return slope;
}

static void by_euler(const void *equation, double t, double h, void *state)
{
    *(State *)state = YOURS(euler_step, derivative, equation, t, *(State *)state, h);
}

static void by_rk4(const void *equation, double t, double h, void *state)
{
    *(State *)state = YOURS(rk4_step, derivative, equation, t, *(State *)state, h);
}

static const OneStepMethod EULER = {"q|v", .order = 1, .step = by_euler, .allows_zero_step = true};
static const OneStepMethod RK4 = {"q|v", .order = 4, .step = by_rk4, .allows_zero_step = true};

typedef struct {
    double t;
    State state;
    double h;
} Step;

static State nonlinear_slope(const void *model, double t, State state)
{
    (void)model;
    return (State){state.q * state.v + cos(t), sin(t) - state.q * state.q};
}

static void euler_steps(void)
{
    CASE("a step on a nonlinear equation", (Step){0.7, {1.3, -0.4}, draw(0.1, 0.3)});
    CASE("a step late in a run", (Step){101.3, {-0.8, 1.1}, draw(0.1, 0.3)});
}

static void tangent(void *each)
{
    Step *step = each;
    given("t (s)|q|v|h (s)", step);
    const State yours = YOURS(euler_step, nonlinear_slope, step, step->t, step->state, step->h);
    const State slope = nonlinear_slope(step, step->t, step->state);
    const State known = {step->state.q + step->h * slope.q, step->state.v + step->h * slope.v};
    compare_all("q|v", &yours, &known, 1.0);
}

/* With these numbers, few mistakes in the model can change the result. */
#define ONE_STEP "wn=1 zeta=0 h=1 T=1"

static const LabCheck checks[] = {
    {
        .name = "euler-step",
        .cases = euler_steps,
        .experiment = tangent,
        .tolerance = STEP_TOLERANCE,
        .functions = "euler_step",
        .meaning = "An Euler step must follow the slope at its start, and nothing else.",
        .method = "One step is compared with y + h f(t, y). Your model is not used: the equation "
                  "is q' = q v + cos t and v' = sin t - q^2.",
        .tryouts = {{ONE_STEP " method=euler v0=2", "v", 1.0, 1e-9,
                     "At the start q is 1, so v changes from 2 at the rate -1 for 1 s."},
                    {ONE_STEP " method=euler q0=0 force=1 wf=1", "v", 1.0, 1e-9,
                     "At the start only the drive acts, and it gives dv/dt = cos 0 = 1."}},
    },
    {
        .name = "rk4-order",
        .functions = "rk4_step",
        ORDER_CHECK(&RK4),
        .tryouts = {{ONE_STEP, "q", 13.0 / 24.0, 1e-9, "One RK4 step makes q = 1 - 1/2 + 1/24."},
                    {ONE_STEP, "v", -5.0 / 6.0, 1e-9, "One RK4 step makes v = -1 + 1/6."}},
    },
    {.name = "rk4-precision", .functions = "rk4_step", PRECISION_CHECK(&RK4)},
    {
        .name = "growth",
        .cases = linear_cases,
        .steppers = {&RK4, &EULER},
        .tolerance = GROWTH_TOLERANCE,
        .functions = "euler_step rk4_step",
        .meaning = "One step on a linear equation must give what the method's formula gives.",
        .method = LINEAR_METHOD,
    },
    {0},
};

const Stage stepper_stage = {.name = "stepper", .checks = checks, .points = 30};
