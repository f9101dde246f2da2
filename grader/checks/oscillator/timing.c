/* The timing stage: where the loop ends, and how long a step may be. */
#include "problems.h"

#include <float.h>

enum {
    MOST_STEPS = 12001,
};

/* Both are the header's figures. The first is a fraction of h. The second adds the rounding of a
 * division, so that a limit which is off by exactly 0.1% passes for every lambda. */
#define TIME_TOLERANCE 1e-6
#define LIMIT_TOLERANCE (1e-3 + 2.0 * DBL_EPSILON)

typedef struct {
    double t;
    double h;
} Step;

typedef struct {
    double start;
    double end;
    double h;
    State state; /* q is a clock, and v counts the steps, apart from tiny ones */
} Span;

static Span span_of(double start, double steps, double h)
{
    return (Span){start, start + steps * h, h, .state = {start, 100.0}};
}

static void spans(void)
{
    const double start = draw(0.3, 1.9);
    const double h = draw(0.05, 0.2);
    const double whole = draw_integer(8, 30);
    CASE("an ordinary run", span_of(start, whole + draw(0.3, 0.45), h));
    CASE("a run from 0 with a long last step", span_of(0.0, whole + draw(0.55, 0.7), h));
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, (Span){span->start, span->end, span->h, .state.q = span->start});
    }
    CASE("a span from -1 s to 0 in steps of 0.1 s", span_of(-1.0, 10.0, 0.1));
    CASE("a span of 7 s in steps of 2 s", span_of(1.0, 3.5, 2.0));
    CASE("a span of 10 s in steps of 0.01 s", span_of(1.0, 1000.0, 0.01));
    CASE("a run that passes time 0", span_of(-3.3 * h, whole + 0.6, h));
    CASE("a run that ends before time 0", span_of(start - 20.0, whole + 0.6, h));
    CASE("a run shorter than one step", span_of(start, 0.4, h));
    CASE("a run with long steps", span_of(start, whole + 0.4, h + 2.2));
    CASE("a run of no length", span_of(start, 0.0, h));
    CASE("a t_end just before t_start", span_of(start, -0.6, h));
    CASE("a t_end long before t_start", span_of(start, -whole - 0.4, h));
    EXTREME_CASE("a run that starts late", span_of(start + 5000.0, whole + 0.6, h));
    EXTREME_CASE("a run just over ten steps long", span_of(0.0, 10.000004, 0.13));
    EXTREME_CASE("a run just under ten steps long", span_of(0.0, 9.999996, 0.13));
    EXTREME_CASE("a run far shorter than one step", span_of(0.0, 4e-6, 0.13));
    EXTREME_CASE("a run with very short steps", span_of(1.1, 20.0001, 3e-6));
    EXTREME_CASE("a run with the shortest steps allowed", span_of(4e-10, 10.000004, 1e-6));
    EXTREME_CASE("a run that ends just after time 0", span_of(-1e-5, 10.0004, 1e-6));
    EXTREME_CASE("a run with huge steps", span_of(0.0, 10.4, 3e9));
    /* With a power of two for h, even a clock that adds up its steps stays exact. */
    EXTREME_CASE("a run of very many steps", span_of(0.0, MOST_STEPS - 0.6, 1.0 / 1024.0));
}

/* The stepper changes the state although this slope is 0, so a loop must not stop early. */
static State zero_slope(const void *model, double t, State state)
{
    (void)model, (void)t, (void)state;
    return (State){0.0, 0.0};
}

static State logged_step(Slope slope, const void *model, double t, State state, double h)
{
    const Span *span = model;
    const bool counts = fabs(h) > TIME_TOLERANCE * span->h;
    count_call();
    if (counts) {
        LOG_CALL((Step){t, h});
    }
    return (State){state.q + h + slope(model, t, state).q, state.v + counts};
}

static void end_time(void *each)
{
    Span *span = each;
    given("t_start (s)|t_end (s)|h (s)|q (s)|v", span);
    const double h = span->h;
    const double length = fmax(span->end - span->start, 0.0);
    const int steps = (int)fmin(ceil(length / h - TIME_TOLERANCE), MOST_STEPS);
    give_up_after(2 * MOST_STEPS);
    const State yours =
        YOURS(integrate, logged_step, zero_slope, span, span->start, span->end, span->state, h);
    READ_LOG(Step, log, logged);

    compare("time reached (s)", yours.q, span->state.q + length, h);
    compare_exactly("number of steps", logged, steps);
    compare_exactly("v", yours.v, span->state.v + steps);
    SHOW(PLOT_NONE, "The steps of your loop", "step|your t (s)|right t (s)|your h (s)|right h (s)");
    for (int i = 0; i < steps && i < logged; i++) {
        const Step right = {span->start + i * h, fmin(h, length - i * h)};
        SHOW_ROW(i + 1.0, log[i].t, right.t, log[i].h, right.h);
        if (log[i].t != right.t || log[i].h != right.h) { /* this test keeps long runs cheap */
            where("step", i + 1.0);
            compare_all("t (s)|h (s)", &log[i], &right, h);
        }
    }
}

typedef struct {
    Method method;
    double lambda;
} Decay;

static void decays(void)
{
    for (Method method = METHOD_EULER; method <= METHOD_RK4; method++) {
        const char *name = method == METHOD_EULER ? "Euler" : "RK4";
        CASE(words("an ordinary decay, for %s", name), (Decay){method, -draw(2.3, 2.7)});
        CASE(words("a slow decay, for %s", name), (Decay){method, -0.05});
        CASE(words("a decay at the rate 1, for %s", name), (Decay){method, -1.0});
        CASE(words("a fast decay, for %s", name), (Decay){method, -39.5});
        EXTREME_CASE(words("a very fast decay, for %s", name), (Decay){method, -4.3e4});
        EXTREME_CASE(words("an extremely slow decay, for %s", name), (Decay){method, -2e-13});
        EXTREME_CASE(words("an extremely fast decay, for %s", name), (Decay){method, -7e12});
    }
}

static void stable_step(void *each)
{
    Decay *decay = each;
    given_choice("method", &decay->method, "METHOD_EULER|METHOD_RK4");
    given("lambda (1/s)", &decay->lambda);
    /* For RK4, R(-x) = 1 is x^3 - 4 x^2 + 12 x - 24 = 0. Cardano's formula gives its real root. */
    const double root = 36.0 * sqrt(29.0);
    const bool euler = decay->method == METHOD_EULER;
    const double reach = euler ? 2.0 : (4.0 + cbrt(172.0 + root) + cbrt(172.0 - root)) / 3.0;
    const double yours = YOURS(max_stable_step, decay->method, decay->lambda);
    compare("largest step (s)", yours, -reach / decay->lambda, reach / decay->lambda);
    SHOW(PLOT_STABILITY, "Your limit, which should lie on the edge of the region", "Re z|Im z",
         .order = euler ? 1 : 4);
    SHOW_ROW(yours * decay->lambda, 0.0);
}

#define COASTING "method=euler wn=1e-9 zeta=0 q0=0 v0=1 "
#define COASTING_TEXT "So weak a spring lets the mass coast at 1 m/s, and q tells the time."

const LabCheck timing_checks[] = {
    {CHECK_WITHIN("end-time", spans, end_time, TIME_TOLERANCE), .functions = "integrate",
     .meaning = "The loop must take steps of h from t_start, and end exactly at t_end.",
     .method = "Your loop calls the grader's own stepper, which notes each t and h that it is "
               "given. It adds h to q, so the final q is the time reached, and it counts the "
               "steps in v. Errors are measured in steps of h.",
     .tryouts = {{COASTING "h=0.3 T=1", "q", 1.0, 1e-6, COASTING_TEXT},
                 {COASTING "h=0.1 T=0.3", "q", 0.3, 1e-6, COASTING_TEXT}}},
    {CHECK_WITHIN("stable-step", decays, stable_step, LIMIT_TOLERANCE),
     .functions = "max_stable_step",
     .meaning = "The largest stable step is where |R(h lambda)| reaches 1.",
     .method = "Your limit is compared with the step at which the handout's R(h lambda) has "
               "the size 1. That step times |lambda| is the same for every real decay."},
    {0},
};
