/* Coning, a motion whose axis keeps moving. The whole simulator is judged on it, and so is the
 * propagator alone. */
#include "attitudes.h"

enum {
    END_TIMES = 4,
    COARSE_STEPS = 32,
    NORM_STEPS = 200,
};

/* An error this small is rounding, and shows no order. */
static const double ROUNDING = 1e-11;

/* The handout's motion q E(A t) E(B t), from time 0 to the end. */
typedef struct {
    Quat q;
    Vec3 a, b;
    double end;
    QuatStep step;
} Coning;

void conings(void)
{
    const Vec3 a = {0.8, -0.5, 0.4};
    CASE("a coning motion", (Coning){ATTITUDE, a, times(1.3, AXIS), draw(3.1, 3.9), known_step});
    CASE("a whole swing of the axis",
         (Coning){ATTITUDE, a, times(-M_PI / 2, AXIS), 4.0, known_step});
}

static Vec3 coning_rate(const void *context, double t)
{
    const Coning *coning = context;
    return plus(known_rotation(known_step(IDENTITY, coning->b, -t), coning->a), 1.0, coning->b);
}

static void coning_attitude(const void *problem, double t, double *state)
{
    const Coning *coning = problem;
    *(Quat *)state = known_step(known_step(coning->q, coning->a, t), coning->b, t);
}

/* The propagator is asked only at a few end times, and always from time 0, so that its own loop
 * has to chain all the turns. At the other times, the state is the known one. */
static void from_the_start(const void *problem, double t, double h, void *state)
{
    const Coning *coning = problem;
    const RateHistory history = {coning_rate, coning};
    coning_attitude(coning, t + h, state);
    if (lround((t + h) / h) % lround(coning->end / END_TIMES / h) == 0) {
        *(Quat *)state = YOURS(quat_propagate, coning->step, history, coning->q, 0.0, t + h, h);
    }
}

static Motion given_coning(Coning *coning)
{
    given(Q_LABELS "|A.x|A.y|A.z|B.x|B.y|B.z|T (s)", coning);
    return (Motion){coning, coning->end, Q_LABELS, .exact = coning_attitude,
                    .step = from_the_start};
}

void coning_order(void *each)
{
    const Motion motion = given_coning(each);
    const Study study = refine(&motion, COARSE_STEPS);
    require_order_at_least(&study, 2.0, ORDER_SLACK, ROUNDING);
}

static Quat your_step(Quat q, Vec3 rate, double h)
{
    return YOURS(quat_step, q, rate, h);
}

static void order(void *each)
{
    ((Coning *)each)->step = your_step;
    coning_order(each);
}

static void advance(const void *coning, double t, double h, void *state)
{
    Quat *q = state;
    *q = YOURS(quat_propagate, your_step, (RateHistory){coning_rate, coning}, *q, t, t + h, h);
}

static double attitude_length(const void *coning, double t, const double *q)
{
    (void)coning;
    (void)t;
    return length_of((Quat){q[0], q[1], q[2], q[3]});
}

static void norm(void *each)
{
    Motion motion = given_coning(each);
    motion.step = advance;
    require_conserved(&motion, NORM_STEPS, attitude_length, "length of q");
}

static const LabCheck checks[] = {
    {
        .name = "order",
        .cases = conings,
        .experiment = order,
        .functions = "quat_propagate quat_mean_rate quat_step quat_from_rotation quat_multiply",
        .meaning = "Your whole simulator must approach the true motion at second order.",
        .method = "Your propagator and your step follow the handout's coning motion at two step "
                  "sizes. The largest errors at four end times give the order.",
    },
    {
        .name = "norm",
        .cases = conings,
        .experiment = norm,
        .tolerance = NORM_STEPS * CALL_TOLERANCE, /* the errors of all steps can add up */
        .functions = "quat_step quat_from_rotation quat_multiply",
        .meaning = "The attitude must keep length 1, or it is no longer a pure rotation.",
        .method = "The grader measures the length of your attitude all along a coning motion. "
                  "Rescaling after a poor step would pass here, and fail constant-rate.",
    },
    {0},
};

const Stage simulator_stage = {.name = "simulator", .checks = checks, .points = 10};
