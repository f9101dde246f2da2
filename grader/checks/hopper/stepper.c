/* The stepper stage: one step and a whole period, judged on the grader's own equations. */
#include "flight.h"
#include "judge/steppers.h"
#include "measure/budget.h"

#define FIELD_LABELS "x|z|theta|vx|vz|omega|m|gimbal"

enum {
    WATCHED_CALLS = 400,
    WATCHED_SUBSTEPS = 110, /* 400 calls make 100 sub-steps. A stage may lie beyond its step. */
};

/* Fine sub-steps are right to 2e-13, and one float costs 1e-8. */
#define FINE_TOLERANCE 1e-10

ONE_STEP_METHOD(RK4, HopperState, hopper_step, .labels = FIELD_LABELS, .order = 4);

/* One call of hopper_advance, on the equation y' = y w cos(w t) in every field. */
typedef struct {
    double t;
    double period;
    int substeps;
    double w;
    HopperState state;
    double *latest_time; /* optional: where the equation writes the time of each call */
} Period;

static HopperState swell(const void *context, double t, HopperState state)
{
    const Period *each = context;
    if (each->latest_time) {
        budget_spend();
        *each->latest_time = t;
    }
    return TIMES(each->w * cos(each->w * t), state);
}

static Period *given_period(Period *each)
{
    given("t (s)|period (s)", &each->t);
    given_integer("substeps", &each->substeps);
    given("w (1/s)", &each->w);
    given(FIELD_LABELS, &each->state);
    return each;
}

static void advance(void *value)
{
    Period *p = value;
    p->state = YOURS(hopper_advance, swell, p, p->t, p->state, p->period, p->substeps);
}

/* Any fourth-order method is allowed, so the student's own steps say where a period must end. */
static void against_single_steps(void *value)
{
    Period *each = given_period(value);
    const double h = each->period / each->substeps;
    HopperState stepped = each->state;
    for (int i = 0; i < each->substeps; i++) {
        stepped = YOURS(hopper_step, swell, each, each->t + i * h, stepped, h);
    }
    advance(each);
    compare_all(FIELD_LABELS, &each->state, &stepped, 1.0);
}

static void against_solution(void *value)
{
    Period *each = given_period(value);
    const double growth = exp(sin(each->w * (each->t + each->period)) - sin(each->w * each->t));
    const HopperState known = TIMES(growth, each->state);
    advance(each);
    compare_all(FIELD_LABELS, &each->state, &known, FINE_TOLERANCE / FORMULA_TOLERANCE);
}

/* Taking 100,000 sub-steps would be slow. The first few are enough to show their length. */
static void first_calls_only(void *value)
{
    Period *each = given_period(value);
    double latest_time = 0.0;
    each->latest_time = &latest_time;
    AS_YOURS(hopper_advance, budget_run(advance, each, WATCHED_CALLS));
    READ_BACK(latest_time);
    require_below("time at call 400", latest_time,
                  each->t + WATCHED_SUBSTEPS * each->period / each->substeps);
}

static Period period_of(double t, double period, int substeps)
{
    return (Period){t, period, substeps, 1.7, .state = {1.3, 2.1, 4.3, 0.7, 1.9, 3.7, 0.9, 1.1}};
}

static void periods(void)
{
    const Period usual = period_of(draw(1.3, 1.9), 0.37, 5);
    CASE("a period of five sub-steps", usual);
    CASE("a period of one sub-step", usual)->substeps = 1;
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, period_of(span->start, span->end - span->start, span->steps));
    }
    CASE("a period from a negative time", period_of(-0.25, 0.7, 4));
    CASE("a period late in a run", period_of(21.3, 0.1, 8));
    CASE("a period whose first slope is zero", period_of(M_PI / 2.0, 0.7, 4))->w = 1.0;
    CASE("a state with every field below 0", usual)->state = TIMES(-10.0, usual.state);
    CASE("a state with every field above 5", usual)->state = TIMES(10.0, usual.state);
    EXTREME_CASE("a tiny period", period_of(0.3, 8e-10, 2));
    EXTREME_CASE("a period that starts just after 0", period_of(7e-10, 1.3, 6));
    EXTREME_CASE("a very long period", period_of(0.3, 610.3, 3))->w = 1e-3;
    use_experiment(against_solution);
    CASE("a period of 1,100 sub-steps", usual)->substeps = 1100;
    use_experiment(first_calls_only);
    EXTREME_CASE("the start of 100,000 sub-steps", period_of(0.0, 0.3, 100000));
}

const LabCheck stepper_checks[] = {
    {.name = "step-order", .functions = "hopper_step", ORDER_CHECK(&RK4)},
    {.name = "step-gain",
     .functions = "hopper_step",
     LINEAR_CHECK(&RK4),
     .tolerance = FORMULA_TOLERANCE},
    {CHECK_WITHIN("advance", periods, against_single_steps, FORMULA_TOLERANCE),
     .functions = "hopper_advance hopper_step",
     .meaning = "A period must be crossed in equal steps, each at its own time.",
     .method = "Your hopper_advance crosses a period of y' = y w cos(w t) in every field. It "
               "must end where the grader ends by calling your hopper_step once for each "
               "sub-step. With 1,100 sub-steps it must match the known solution instead, so a "
               "wrong hopper_step can fail there too. Of 100,000 sub-steps, only the first 400 "
               "calls of the equation are watched. They must cover about 100 sub-steps.",
     .tryouts = {{"period=0.1 T=0.1", "x", 0.3, 1e-6, "The hopper moves at 3 m/s for 0.1 s."}}},
    {0},
};
