/* The whole simulator: the student's model under the student's steppers and loop. */
#include "problems.h"

enum {
    RK4_COARSEST_STEPS = 128,
    EULER_COARSEST_STEPS = 512,
    ENERGY_STEPS = 512,
    SAMPLE_COUNT = 48,
    MOST_STEPS_PER_SAMPLE = 1000, /* a loop that takes more is not going to end */
};

/* This is not a whole number, so that each call of the loop has a last step to shorten. */
#define STEPS_PER_SAMPLE 10.4

/* Each run is about 500 steps with wn h below 0.025. The errors of correct RK4 are then about a
 * hundredth of these tolerances, and those of a method of order two are far above them. */
#define MOTION_TOLERANCE 1e-5
#define DRIFT_TOLERANCE 1e-7
#define BALANCE_TOLERANCE 1e-5

typedef struct {
    Oscillator oscillator;
    State start;
    double duration;
    double scale[2]; /* of the errors in q and v */
} Run;

/* The run lasts between one and two natural periods. */
static Run draw_run(void)
{
    Run run = {.oscillator = draw_oscillator()};
    run.scale[0] = 1.0;
    run.scale[1] = run.oscillator.wn;
    run.start.q = draw_signed(0.4, 1.4);
    run.start.v = draw_signed(0.4, 1.4) * run.oscillator.wn;
    run.duration = draw(8.0, 12.0) / run.oscillator.wn;
    return run;
}

static void driven_run(void)
{
    CASE("a damped, driven motion", draw_run());
}

static void free_run(void)
{
    Oscillator *oscillator = &CASE("a motion with only the spring", draw_run())->oscillator;
    oscillator->zeta = oscillator->force = 0.0;
}

/* These two stand between the student's functions, so that a crash is blamed on the right one. */
static State your_slope(const void *model, double t, State state)
{
    return YOURS(oscillator_slope, model, t, state);
}

static State your_rk4(Slope slope, const void *model, double t, State state, double h)
{
    count_call();
    return YOURS(rk4_step, slope, model, t, state, h);
}

static void by_euler(const void *problem, double t, double h, void *state)
{
    const Run *run = problem;
    *(State *)state = YOURS(euler_step, your_slope, &run->oscillator, t, *(State *)state, h);
}

static void by_rk4(const void *problem, double t, double h, void *state)
{
    const Run *run = problem;
    *(State *)state = your_rk4(your_slope, &run->oscillator, t, *(State *)state, h);
}

static void by_loop(const void *problem, double t, double interval, void *state)
{
    const Run *run = problem;
    give_up_after(MOST_STEPS_PER_SAMPLE);
    *(State *)state = YOURS(integrate, your_rk4, your_slope, &run->oscillator, t, t + interval,
                            *(State *)state, interval / STEPS_PER_SAMPLE);
}

static void exact_run(const void *problem, double t, double *state)
{
    const Run *run = problem;
    *(State *)state = true_motion(&run->oscillator, run->start, t);
}

static double energy_of(const void *problem, double t, const double *state)
{
    (void)t;
    return true_energy(&((const Run *)problem)->oscillator, (State){state[0], state[1]});
}

static double power_of(const void *problem, double t, const double *state)
{
    const Run *run = problem;
    const Forces forces = true_forces(&run->oscillator, t, (State){state[0], state[1]});
    return (forces.damper + forces.drive) * state[1];
}

static Motion given_run(Run *run, MotionStep step)
{
    given_oscillator(&run->oscillator);
    given("q0 (m)|v0 (m/s)", &run->start);
    given("T (s)", &run->duration);
    return (Motion){
        run, run->duration, STATE_LABELS, .exact = exact_run, .scale = run->scale, .step = step};
}

static void known_motion(void *each)
{
    require_motion(given_run(each, by_loop), SAMPLE_COUNT);
}

static void rk4_convergence(void *each)
{
    require_convergence(given_run(each, by_rk4), RK4_COARSEST_STEPS, 4.0);
}

static void euler_convergence(void *each)
{
    require_convergence(given_run(each, by_euler), EULER_COARSEST_STEPS, 1.0);
}

static void energy_drift(void *each)
{
    require_conserved(given_run(each, by_rk4), ENERGY_STEPS, energy_of, "energy (J)");
}

static void energy_balance(void *each)
{
    require_balance(given_run(each, by_rk4), ENERGY_STEPS, energy_of, power_of);
}

const LabCheck simulator_checks[] = {
    {CHECK_WITHIN("known-motion", driven_run, known_motion, MOTION_TOLERANCE),
     .functions = "oscillator_slope rk4_step integrate",
     .meaning = "Your model, RK4 and loop together must give the known driven motion.",
     .method = "Your loop runs your RK4 on your model, from each of 48 sample times to the "
               "next. Every sample is compared with the formula for a damped, driven motion."},
    {CHECK("convergence", driven_run, rk4_convergence), .functions = "oscillator_slope rk4_step",
     .meaning = "With RK4, the simulator must approach the true motion at order 4.",
     .method = "Your RK4 runs your model twice, the second time with half the step. The largest "
               "distance from the known motion must become 16 times smaller."},
    {CHECK("euler-order", driven_run, euler_convergence),
     .functions = "oscillator_slope euler_step",
     .meaning = "With Euler, the simulator must approach the true motion at order 1.",
     .method = "Your Euler step runs your model twice, the second time with half the step. The "
               "largest distance from the known motion must halve too."},
    {CHECK_WITHIN("energy-drift", free_run, energy_drift, DRIFT_TOLERANCE),
     .functions = "oscillator_slope rk4_step",
     .meaning = "With no damper and no drive, the energy must stay constant.",
     .method = "Your RK4 runs your model, and the grader works out the energy of each state. If "
               "the energy oscillates, look at the spring's force. If it rises or falls steadily, "
               "look at the stepper."},
    {CHECK_WITHIN("energy-balance", driven_run, energy_balance, BALANCE_TOLERANCE),
     .functions = "oscillator_slope rk4_step",
     .meaning = "The energy must change by the work of the damper and the drive.",
     .method = "Your RK4 runs your model. From your states the grader works out the energy, and "
               "adds up the work by Simpson's rule. The difference of the two is divided by the "
               "peak energy."},
    {0},
};
