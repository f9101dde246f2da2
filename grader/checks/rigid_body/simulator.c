/* The whole simulator: the student's stepper on the student's model. */
#include "bodies.h"

enum {
    ORDER_STEPS = 128,
    DRIFT_STEPS = 256,
    FINE_STEPS = 8192, /* The grader's own run is then right to about 1e-13. */
};

/* RK4 drifts by less than 1e-8 on this grid, and a first-order step by over 1e-3. */
#define DRIFT_TOLERANCE 1e-7

/* An asymmetric body. Its motion has no elementary closed form. */
typedef struct {
    Body body;
    double duration;
} Tumble;

static void tumbles(void)
{
    Tumble *tumble = CASE("a tumbling body", (Tumble){.body = draw_body()});
    tumble->duration = draw(6.0, 10.0) / length_of(tumble->body.rate);
}

static Vec3 your_model(const void *inertia, double t, Vec3 rate)
{
    (void)t;
    return YOURS(rigid_body_acceleration, to_vec3(inertia), rate);
}

static void your_step(const void *problem, double t, double h, void *state)
{
    const Tumble *tumble = problem;
    Vec3 *rate = state;
    *rate = YOURS(rigid_body_rk4_step, your_model, tumble->body.inertia, t, *rate, h);
}

static Motion given_tumble(Tumble *tumble)
{
    given_body(&tumble->body);
    given("T (s)", &tumble->duration);
    return (Motion){tumble, tumble->duration, RATE_LABELS, .initial = tumble->body.rate,
                    .step = your_step};
}

static void true_slope(const void *problem, double t, const void *rate, void *slope)
{
    (void)t;
    *(Vec3 *)slope = true_acceleration(((const Tumble *)problem)->body.inertia, rate);
}

static void convergence(void *each)
{
    const Motion motion = solved_finely(given_tumble(each), true_slope, FINE_STEPS);
    require_convergence(motion, ORDER_STEPS, 4.0);
}

static double energy_of(const void *problem, double t, const double *rate)
{
    (void)t;
    return true_energy(((const Tumble *)problem)->body.inertia, rate);
}

static double momentum_of(const void *problem, double t, const double *rate)
{
    (void)t;
    return true_momentum(((const Tumble *)problem)->body.inertia, rate);
}

static void energy_drift(void *each)
{
    require_conserved(given_tumble(each), DRIFT_STEPS, energy_of, "energy (J)");
}

static void momentum_drift(void *each)
{
    require_conserved(given_tumble(each), DRIFT_STEPS, momentum_of, "momentum (kg m^2/s)");
}

const LabCheck simulator_checks[] = {
    {CHECK("convergence", tumbles, convergence),
     .functions = "rigid_body_acceleration rigid_body_rk4_step",
     .meaning = "The simulator must approach the true tumble at fourth order.",
     .method = "Your RK4 steps your model of an asymmetric body twice, the second time with half "
               "the step. Both runs are compared with a far finer run of the true equations. Order "
               "0 means that they converge to the wrong motion."},
    {CHECK_WITHIN("energy-drift", tumbles, energy_drift, DRIFT_TOLERANCE),
     .functions = "rigid_body_acceleration rigid_body_rk4_step",
     .meaning = "Nothing drives or brakes the body, yet its energy changes.",
     .method = "Your RK4 steps your model, and the grader works out the energy of each state by "
               "its own formula. The drift is the largest change divided by the starting energy. "
               "So 0.01 is a gain of one per cent, and a loss is negative."},
    {CHECK_WITHIN("momentum-drift", tumbles, momentum_drift, DRIFT_TOLERANCE),
     .functions = "rigid_body_acceleration rigid_body_rk4_step",
     .meaning = "No torque acts on the body, yet its angular momentum changes.",
     .method = "Your RK4 steps your model, and the grader works out |J w| of each state by its own "
               "formula. The drift is the largest change divided by the starting value. A wrong "
               "model can keep the energy constant and still change the momentum."},
    {0},
};
