/* The whole simulator, judged on coning. The propagator stage borrows the same motion. */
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

static const char LABELS[] = PARTS("q") "|A.x|A.y|A.z|B.x|B.y|B.z|T (s)";

void conings(void)
{
    const Vec3 a = {0.8, -0.5, 0.4};
    CASE("a coning motion", (Coning){ATTITUDE, a, TIMES(1.3, AXIS), draw(3.1, 3.9), known_step});
    CASE("one whole period of coning",
         (Coning){ATTITUDE, a, TIMES(-M_PI / 2, AXIS), 4.0, known_step});
}

static Vec3 coning_rate(const void *context, double t)
{
    const Coning *coning = context;
    return PLUS(known_rotation(known_step(IDENTITY, coning->b, -t), coning->a), 1.0, coning->b);
}

static void known_motion(const void *problem, double t, double *state)
{
    const Coning *coning = problem;
    *(Quat *)state = known_step(known_step(coning->q, coning->a, t), coning->b, t);
}

/* The propagator is asked only at a few end times, and always from time 0, so that its own loop
 * has to chain all the turns. At the other times, the state is the known one. */
static void from_zero(const void *problem, double t, double h, void *state)
{
    const Coning *coning = problem;
    const RateHistory history = {coning_rate, coning};
    known_motion(coning, t + h, state);
    if (lround((t + h) / h) % lround(coning->end / END_TIMES / h) == 0) {
        *(Quat *)state = YOURS(quat_propagate, coning->step, history, coning->q, 0.0, t + h, h);
    }
}

void coning_order(void *each)
{
    Coning *coning = each;
    given(LABELS, coning);
    const Motion motion = {each, coning->end, PARTS("q"), .exact = known_motion, .step = from_zero};
    require_convergence_at_least(motion, COARSE_STEPS, 2.0, ROUNDING);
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

static void norm(void *each)
{
    Coning *coning = each;
    given(LABELS, coning);
    const RateHistory history = {coning_rate, coning};
    const double h = coning->end / NORM_STEPS;
    for (int n = 1; n <= NORM_STEPS; n++) {
        coning->q = YOURS(quat_propagate, your_step, history, coning->q, (n - 1) * h, n * h, h);
        compare_at(n * h, "length of q", LENGTH(coning->q), 1.0, 1.0);
    }
}

const LabCheck simulator_checks[] = {
    {.name = "order",
     CONING_CHECK(order),
     .functions = "quat_propagate quat_mean_rate quat_step quat_from_rotation quat_multiply"},
    {CHECK_WITHIN("norm", conings, norm, NORM_STEPS *ROUNDING_TOLERANCE),
     .functions = "quat_step quat_from_rotation quat_multiply",
     .meaning = "The attitude must keep length 1, or it is no longer a pure rotation.",
     .method = "The grader measures the length of your attitude all along a coning motion. "
               "Rescaling after a poor step would pass here, and fail constant-rate."},
    {0},
};
