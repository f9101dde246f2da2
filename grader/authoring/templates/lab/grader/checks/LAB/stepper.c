/* Stage 2: the stepper, on the grader's own equation, so that a wrong model cannot disturb it. */
#include "known-physics.h"
#include "measure/whirl.h"

enum {
    COARSE_STEPS = 64,
};

static State slope_of_whirl(const void *context, double t, State state)
{
    double slope[2];
    whirl_slope(context, t, (const double[]){state.x, state.v}, slope);
    return (State){.x = slope[0], .v = slope[1]};
}

static const double DURATION = 1.3;

/* No float holds it exactly, so single precision shows. */
static const double LONG_STEP = 0.37;

static void simulate(const void *problem, int steps)
{
    const double h = DURATION / steps;
    State state = {.x = 1.0, .v = 0.0};
    RECORD(state.x, state.v);
    for (int i = 0; i < steps; i++) {
        state = STUDENT(rk4_step)(slope_of_whirl, problem, i * h, state, h);
        RECORD(state.x, state.v);
    }
}

static void solution(const void *problem, double t, double *state)
{
    whirl_solution(problem, t, state);
}

START_TEST(the_stepper_is_of_fourth_order)
{
    Whirl whirl;
    whirl.a = draw(1.3, 1.7);
    whirl.b = draw(0.6, 0.9);
    const Motion motion = {&whirl, DURATION, "x|y", .simulate = simulate, .exact = solution};

    const Study study = refine(&motion, COARSE_STEPS);

    require_order(&study, 4.0, ORDER_SLACK);
}
END_TEST

static State growth(const void *context, double t, State state)
{
    const double *rate = context;
    (void)t;
    return (State){.x = *rate * state.x, .v = *rate * state.v};
}

static void step_once(const void *setup)
{
    const Sample *sample = setup;
    const State next = STUDENT(rk4_step)(growth, &sample->wn, 0.0, sample->state, LONG_STEP);
    RECORD(next.x, next.v);
}

START_TEST(one_step_has_the_known_gain)
{
    Sample samples[SAMPLE_COUNT];
    draw_samples(samples);
    const State start = samples[0].state;
    const double z = samples[0].wn * LONG_STEP;
    const double gain = 1.0 + z + z * z / 2.0 + pow(z, 3.0) / 6.0 + pow(z, 4.0) / 24.0;

    const Table next = observe(step_once, &samples[0], 1, 2);

    const double x_gain = table_at(&next, 0, 0) / start.x;
    const double v_gain = table_at(&next, 0, 1) / start.v;
    show((ExhibitStyle){.title = "The gain of one step",
                        .columns = "z|yours in x|yours in v|known"});
    SHOW_ROW(z, x_gain, v_gain, gain);
    require_below("error", worse(relative_error(x_gain, gain), relative_error(v_gain, gain)),
                  ROUNDING_TOLERANCE);
}
END_TEST

/* It is far below any number that someone might take for zero. */
static const double SHORT_STEP = 3.7e-13;

static State clock_slope(const void *context, double t, State state)
{
    (void)context;
    (void)state;
    return (State){.x = t};
}

static void step_briefly(const void *setup)
{
    const double *start = setup;
    RECORD(STUDENT(rk4_step)(clock_slope, NULL, *start, (State){0}, SHORT_STEP).x);
}

START_TEST(a_very_short_step_is_taken)
{
    const double start = draw(2.3, 3.7) * SHORT_STEP;
    const double known = (start + SHORT_STEP / 2.0) * SHORT_STEP;

    const Table yours = observe(step_briefly, &start, 1, 1);

    require_below("error", relative_error(table_at(&yours, 0, 0), known), ROUNDING_TOLERANCE);
}
END_TEST

static const LabCheck checks[] = {
    {
        .name = "step-order",
        .test = &the_stepper_is_of_fourth_order,
        .functions = "rk4_step",
        .meaning = "Halving the step must divide the error by 16.",
        .method = "Your stepper solves an equation with a known solution, at two step sizes. The "
                  "equation is nonlinear and depends on time, so every slope has to be taken at "
                  "the right place and time.",
        .try_this = "Print the time and the state at which each of the four slopes is taken.",
    },
    {
        .name = "step-gain",
        .test = &one_step_has_the_known_gain,
        .functions = "rk4_step",
        .meaning = "One step on a linear equation must multiply by a known factor.",
        .method = "On y' = a y, a step of h must multiply y by the first five terms of the series "
                  "for exp(z), where z = a h. An error near 1e-8 comes from a float.",
        .try_this =
            "Follow one step on y' = y by hand, from y = 1 with h = 1. It must end at 65/24.",
    },
    {
        .name = "step-short",
        .test = &a_very_short_step_is_taken,
        .functions = "rk4_step",
        .meaning = "A very short step at a very early time must be as accurate as any other.",
        .method = "Your stepper takes one step of less than a picosecond on x' = t, which a "
                  "fourth-order method solves exactly.",
        .try_this = "Check the time of each slope, and that no small t or h is treated as zero.",
    },
    {0},
};

const Stage stepper_stage = {.name = "stepper", .checks = checks};
