/* The whole simulator: the student's stepper on the student's model. */
#include "bodies.h"

enum {
    ORDER_STEPS = 128,
    DRIFT_STEPS = 256,
    SERIES_PIECES = 32,
    SERIES_TERMS = 15,
};

/* RK4 drifts by less than 1e-8 on this grid, and a first-order step by over 1e-3. */
#define DRIFT_TOLERANCE 1e-7

/* An asymmetric body. Its motion has no elementary closed form, so the judge keeps a Taylor series
 * for each piece of the run. */
typedef struct {
    Body body;
    double duration;
    double series[SERIES_PIECES][AXES][SERIES_TERMS];
} Tumble;

static double sum_series(const double terms[SERIES_TERMS], double t)
{
    double sum = 0.0;
    for (int n = SERIES_TERMS - 1; n >= 0; n--) {
        sum = sum * t + terms[n];
    }
    return sum;
}

/* Each equation is a product of two rates, so each term follows from those before it. */
static void extend_series(const double inertia[AXES], double terms[AXES][SERIES_TERMS])
{
    for (int n = 1; n < SERIES_TERMS; n++) {
        for (int i = 0; i < AXES; i++) {
            const int j = (i + 1) % AXES;
            const int k = (i + 2) % AXES;
            double product = 0.0;
            for (int m = 0; m < n; m++) {
                product += terms[j][m] * terms[k][n - 1 - m];
            }
            terms[i][n] = (inertia[j] - inertia[k]) / inertia[i] * product / n;
        }
    }
}

static void solve_tumble(Tumble *tumble)
{
    const double span = tumble->duration / SERIES_PIECES;
    for (int piece = 0; piece < SERIES_PIECES; piece++) {
        for (int i = 0; i < AXES; i++) {
            tumble->series[piece][i][0] =
                piece == 0 ? tumble->body.rate[i] : sum_series(tumble->series[piece - 1][i], span);
        }
        extend_series(tumble->body.inertia, tumble->series[piece]);
    }
}

static void tumble_solution(const void *problem, double t, double *rate)
{
    const Tumble *tumble = problem;
    const double span = tumble->duration / SERIES_PIECES;
    const int piece = (int)fmin(t / span, SERIES_PIECES - 1);
    for (int i = 0; i < AXES; i++) {
        rate[i] = sum_series(tumble->series[piece][i], t - piece * span);
    }
}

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

static void convergence(void *each)
{
    Motion motion = given_tumble(each);
    solve_tumble(each);
    motion.exact = tumble_solution;
    require_convergence(&motion, ORDER_STEPS, 4.0);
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
    const Motion motion = given_tumble(each);
    require_conserved(&motion, DRIFT_STEPS, energy_of, "energy (J)");
}

static void momentum_drift(void *each)
{
    const Motion motion = given_tumble(each);
    require_conserved(&motion, DRIFT_STEPS, momentum_of, "momentum (kg m^2/s)");
}

static const LabCheck checks[] = {
    {
        .name = "convergence",
        .cases = tumbles,
        .experiment = convergence,
        .functions = "rigid_body_acceleration rigid_body_rk4_step",
        .meaning = "The simulator must approach the true tumble at fourth order.",
        .method = "Your RK4 steps your model of an asymmetric body twice, the second time with "
                  "half the step. Both runs are compared with the grader's Taylor series of the "
                  "true motion. Order 0 means that they settle on some other motion.",
    },
    {
        .name = "energy-drift",
        .cases = tumbles,
        .experiment = energy_drift,
        .tolerance = DRIFT_TOLERANCE,
        .functions = "rigid_body_acceleration rigid_body_rk4_step",
        .meaning = "Nothing drives or brakes the body, yet its energy changes.",
        .method = "Your RK4 steps your model, and the grader works out the energy of each state "
                  "by its own formula. The drift is the largest change over the starting energy: "
                  "0.01 is one per cent more, and a loss is negative.",
    },
    {
        .name = "momentum-drift",
        .cases = tumbles,
        .experiment = momentum_drift,
        .tolerance = DRIFT_TOLERANCE,
        .functions = "rigid_body_acceleration rigid_body_rk4_step",
        .meaning = "No torque acts on the body, yet its angular momentum changes.",
        .method = "Your RK4 steps your model, and the grader works out |J w| of each state by its "
                  "own formula. The drift is the largest change over the starting value. A wrong "
                  "model can keep the energy and still lose this.",
    },
    {0},
};

const Stage simulator_stage = {.name = "simulator", .checks = checks, .points = 10};
