/* The propagator stage: rates that vary. The step that is handed in is the judge's own. */
#include "attitudes.h"

enum {
    MOST_STEPS = 1 << 14, /* the longest case needs 12,000 */
};

/* The header lets a propagator step or drop a leftover below this many seconds. */
#define LEFTOVER 1e-9

/* From `start` to `end` in steps of h, at the rate `rate` + `slope` t. */
typedef struct {
    double start, end, h;
    Vec3 rate, slope;
    Quat q;
} Span;

static Vec3 linear_rate(const void *context, double t)
{
    const Span *span = context;
    return PLUS(span->rate, t, span->slope);
}

static Span ramp_over(double start, double end, double h)
{
    return (Span){start, end, h, TIMES(1.5, AXIS), TIMES(0.6, AXIS), ATTITUDE};
}

static void spans(void)
{
    CASE("a span with a short last step", ramp_over(0.21, draw(1.14, 1.18), 0.13));
    CASE("a span that ends before time 0", ramp_over(-1.9, -0.83, 0.14));
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, ramp_over(span->start, span->end, span->h));
    }
    CASE("a span that is shorter than a step", ramp_over(1.3, 1.34, 0.13));
    CASE("an empty span", ramp_over(1.3, 1.3, 0.13))->q = TIMES(-1.0, ATTITUDE);
    CASE("a span with long steps", ramp_over(-6.0, 2.0, 3.0));
    CASE("a constant rate", ramp_over(0.4, 1.1, 0.13))->slope = TIMES(0.0, AXIS);
    CASE("a body that starts from rest", ramp_over(0.0, 0.7, 0.13))->rate = TIMES(0.0, AXIS);
    EXTREME_CASE("a last step of 5e-9 s", ramp_over(-0.3, 0.3 + 5.0 * LEFTOVER, 0.15));
    EXTREME_CASE("a last step that is 5e-9 s short", ramp_over(-0.3, 0.3 - 5.0 * LEFTOVER, 0.15));
    EXTREME_CASE("a start very near time 0", ramp_over(5e-10, 1.3, 0.6));
    EXTREME_CASE("an end very near time 0", ramp_over(-0.63, 5e-10, 0.14));
    EXTREME_CASE("a span of 5e-9 s", ramp_over(0.3, 0.3 + 5.0 * LEFTOVER, 0.15));
    EXTREME_CASE("a span with tiny steps", ramp_over(1.3, 1.3 + 8e-7, 1.5e-7));
    EXTREME_CASE("a very slow rate", (Span){-0.5, 2.0, 0.4, .slope = TIMES(8e-11, AXIS), ATTITUDE});
    EXTREME_CASE("a nearly constant rate", ramp_over(-0.6, 0.9, 0.4))->slope = TIMES(8e-11, AXIS);
}

/* In the extra run for which leading_up() is true, the span becomes the step before the case, at
 * another rate. The history is stored at one of two addresses, so that a function fails if it keeps
 * the first pointer that it was given. */
static RateHistory given_rate(Span *span)
{
    static Span homes[2];
    given(RATE_LABELS "|slope.x (rad/s^2)|slope.y (rad/s^2)|slope.z (rad/s^2)", &span->rate);
    if (leading_up()) {
        *span = (Span){span->start - span->h, span->start, span->h, AXIS, AXIS, span->q};
    }
    homes[span->start < 0.0] = *span;
    return (RateHistory){linear_rate, &homes[span->start < 0.0]};
}

static void mean_spans(void)
{
    CASE("an ordinary step", ramp_over(0.21, 0.0, draw(0.11, 0.19)))->slope.y = -0.7;
    CASE("a long step before time 0", ramp_over(-7.0, 0.0, 3.0));
    CASE("a step from rest at time 0", ramp_over(0.0, 0.0, 1.0))->rate = TIMES(0.0, AXIS);
    CASE("a step whose middle is at time 0", ramp_over(-0.125, 0.0, 0.25));
    EXTREME_CASE("a step of 1e-10 s at a tiny time", ramp_over(5e-10, 0.0, 1e-10));
    EXTREME_CASE("a very slow rate", (Span){0.3, .h = 0.4, .slope = TIMES(8e-11, AXIS)});
}

static void mean_rate(void *each)
{
    Span *span = each;
    given("t (s)", &span->start);
    given("h (s)", &span->h);
    const RateHistory history = given_rate(span);
    const Vec3 yours = YOURS(quat_mean_rate, history, span->start, span->h);
    const Vec3 known = linear_rate(span, span->start + span->h / 2.0);
    compare_all("mean.x (rad/s)|mean.y (rad/s)|mean.z (rad/s)", &yours, &known,
                fmax(1.0, LENGTH(known)));
}

/* With a power of two for h, even a clock that adds up its steps stays exact. */
static void schedule_spans(void)
{
    spans();
    EXTREME_CASE("a span of 12,000 steps", ramp_over(-0.375, 11.34375, 1.0 / 1024.0));
}

static Quat noted_step(Quat q, Vec3 rate, double h)
{
    count_call();
    LOG_CALL(h);
    return known_step(q, rate, h);
}

static void schedule(void *each)
{
    Span *span = each;
    given("start (s)|end (s)|h (s)", span);
    give_up_after(MOST_STEPS);
    YOURS(quat_propagate, leading_up() ? known_step : noted_step, (RateHistory){linear_rate, span},
          span->q, span->start, span->end, span->h);
    READ_LOG(double, step_lengths, steps);
    double t = span->start;
    for (int i = 0; i < steps; i++) {
        where("step", i + 1);
        compare("step length (s)", step_lengths[i], fmin(span->h, span->end - t), 0.0);
        t += step_lengths[i];
    }
    where(NULL, 0.0);
    compare("time after the last step (s)", t, span->end, 0.0);
}

static void ramps(void)
{
    spans();
    CASE("a body that turns back", ramp_over(-0.375, 0.875, 0.25))->rate = TIMES(0.0, AXIS);
}

static void ramp(void *each)
{
    Span *span = each;
    given("start (s)|end (s)|h (s)", span);
    given(PARTS("q"), &span->q);
    const RateHistory history = given_rate(span);
    const Vec3 mean = linear_rate(span, (span->start + span->end) / 2.0);
    const Quat yours =
        YOURS(quat_propagate, known_step, history, span->q, span->start, span->end, span->h);
    compare_quat(yours, known_step(span->q, mean, span->end - span->start));
}

const LabCheck propagator_checks[] = {
    {CHECK("mean-rate", mean_spans, mean_rate), .functions = "quat_mean_rate",
     .meaning = "The mean of a steadily changing rate is its value halfway through.",
     .method = "Your function is handed a history whose value at time t is rate + slope t."},
    {CHECK_WITHIN("schedule", schedule_spans, schedule, LEFTOVER), .functions = "quat_propagate",
     .meaning = "Steps of h, with a shorter last one, must lead from start to end.",
     .method = "Your propagator is handed a step function that notes the length of each step."},
    {CHECK_WITHIN("ramp", ramps, ramp, 20 * ROUNDING_TOLERANCE),
     .functions = "quat_propagate quat_mean_rate",
     .meaning = "A steady change of rate about one axis must be followed exactly.",
     .method = "The history is rate + slope t. Turns about one axis add up, so the angle is the "
               "area under the rate. The grader hands in its own step, and not yours."},
    {.name = "coning", CONING_CHECK(coning_order), .functions = "quat_propagate quat_mean_rate"},
    {0},
};
