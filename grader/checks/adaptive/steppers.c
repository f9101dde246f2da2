/* The steppers stage: single trials, on the grader's own equations. */
#include "problems.h"

enum {
    DEGREES = 9,
    ESTIMATE_STARTS = 6,
    MOST_COUNTED_CALLS = 1000,
};

/* The estimate is only the leading term of the error. The next term is a few percent of it here. */
#define ESTIMATE_TOLERANCE 0.3

/* On a linear equation, the value and the error are each a sum of h^n times the nth derivative of
 * y. `value` and `error` hold the coefficients, from n = 0 up. */
typedef struct {
    AdaptiveStepper stepper;
    int most_calls;
    double value[DEGREES];
    double error[DEGREES];
} Method;

static const Method DOUBLING = {
    your_doubling, .most_calls = 12,
    .value = {1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 864, 1.0 / 8640, 1.0 / 138240},
    .error = {[5] = 1.0 / 1920, 1.0 / 13824, 1.0 / 138240, 1.0 / 2211840}};
static const Method DOPRI = {your_dopri, .most_calls = 7,
                             .value = {1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 600},
                             .error = {[5] = -97.0 / 120000, 13.0 / 40000, -1.0 / 24000}};

/* One trial of y_i' = a y_i + b y_next + c + d t. After the last component comes minus the first.
 */
typedef struct {
    const Method *method;
    int size;
    double t, h;
    AdaptiveVector y;
    double a, b, c, d;
    double nan_from, nan_until; /* s; between these times the last component's slope is NaN */
} Linear;

static AdaptiveVector linear_equation(const void *context, double t, AdaptiveVector y)
{
    const Linear *linear = context;
    count_call();
    AdaptiveVector slope = y;
    for (int i = 0; i < linear->size; i++) {
        const double next = i + 1 < linear->size ? y.at[i + 1] : -y.at[0];
        slope.at[i] = linear->a * y.at[i] + linear->b * next + linear->c + linear->d * t;
    }
    if (t > linear->nan_from && t < linear->nan_until) {
        slope.at[linear->size - 1] = NAN;
    }
    return slope;
}

static AdaptiveTrial try_linear(Linear *linear)
{
    given_integer("size", &linear->size);
    given("t (s)|h (s)", &linear->t);
    given_array("y", linear->y.at, linear->size);
    given("a (1/s)|b (1/s)|c|d", &linear->a);
    if (leading_up()) {
        /* A trial that stands still, and ends where the case begins. */
        *linear = (Linear){linear->method, linear->size, .h = linear->t, .y = linear->y};
    }
    const AdaptiveSystem system = {linear_equation, linear, linear->size};
    give_up_after(MOST_COUNTED_CALLS);
    return linear->method->stepper(&system, linear->t, linear->y, linear->h);
}

/* Each derivative is the slope of the one before, once c + d t has been differentiated too. */
static AdaptiveTrial known_trial(Linear linear)
{
    AdaptiveTrial known = {0};
    for (int n = 0; n < DEGREES; n++) {
        known.value = PLUS(known.value, linear.method->value[n] * pow(linear.h, n), linear.y);
        known.error = PLUS(known.error, linear.method->error[n] * pow(linear.h, n), linear.y);
        linear.y = linear_equation(&linear, linear.t, linear.y);
        linear.c = linear.d;
        linear.d = 0.0;
    }
    return known;
}

/* Each component is judged by the size of the terms that make it up. */
static void gain(void *each)
{
    const Linear *linear = each;
    const AdaptiveTrial yours = try_linear(each), known = known_trial(*linear);
    const double push = fabs(linear->c) + fabs(linear->d) * (fabs(linear->t) + linear->h);
    for (int i = 0; i < linear->size; i++) {
        const double pull = fabs(linear->b * linear->y.at[(i + 1) % linear->size]);
        const double size = fabs(linear->y.at[i]) + linear->h * (pull + push);
        compare(words("trial.error[%d]", i), yours.error.at[i], known.error.at[i], size);
        compare(words("trial.value[%d]", i), yours.value.at[i], known.value.at[i], size);
    }
}

static void nan_shows(void *each)
{
    const AdaptiveTrial yours = try_linear(each);
    bool shows = false;
    for (int i = 0; i < ((const Linear *)each)->size; i++) {
        shows |= !isfinite(yours.error.at[i]);
    }
    compare_choice("trial.error", shows, true, "finite|NaN or infinite");
}

/* Every term is there, and h a is about -1. Times and states are of the given sizes. */
static Linear draw_linear(const Method *method, int size, double time, double state)
{
    Linear linear = {method, size, .t = draw(0.3, 1.2) * time};
    linear.h = draw(0.4, 0.6) * time;
    linear.a = -draw(1.6, 2.4) / time;
    linear.b = draw_signed(0.2, 0.5) / time;
    linear.c = draw_signed(0.2, 0.5) * state / time;
    linear.d = draw_signed(0.3, 0.8) * state / time / time;
    for (int i = 0; i < size; i++) {
        linear.y.at[i] = draw_signed(0.6, 1.4) * state;
    }
    return linear;
}

static void linear_trials(const Method *method)
{
    const Linear usual = *CASE("a trial with 3 components", draw_linear(method, 3, 1.0, 1.0));
    CASE("a trial with 1 component", draw_linear(method, 1, 1.0, 1.0));
    CASE("a trial with 4 components", draw_linear(method, 4, 1.0, 1.0));
    CASE("a trial at a negative time", draw_linear(method, 2, 1.0, 1.0))->t -= 2.0;
    CASE("a trial late in a run", usual)->t += 100.0;
    CASE("a trial with round numbers", (Linear){method, 2, 0.0, 0.1, {{1.0, 0.0}}, .b = 4.0});
    CASE("a trial from the zero state", usual)->y = (AdaptiveVector){0};
    CASE("a trial whose first slope is zero", (Linear){method, 2, 0.0, 1.0, .a = -1.3, .d = 0.7});
    CASE("a trial with NaN in an unused entry", usual)->y.at[3] = NAN;
    const Linear decay = {method, 3, 0.7, 0.5, {{1.3, -0.7, 0.9}}, .a = -2.0};
    /* The estimate is large in this case, so even a small mistake in a coefficient shows. */
    CASE("a decay too fast for the step", decay)->h = 1.5;
    EXTREME_CASE("a short trial with a tiny error", decay)->h = 0.0125;
    EXTREME_CASE("a very short trial", decay)->h = 2e-5;
    EXTREME_CASE("a state that barely moves", decay)->a = -3e-10;
    /* Powers of two keep t + h exact. */
    EXTREME_CASE("a short trial at a very late time",
                 (Linear){method, 3, 0x1p20, 0x1p-12, decay.y, .a = -4e3});
    EXTREME_CASE("components from tiny to huge",
                 (Linear){method, 4, 0.7, 0.5, {{1.3e-12, -0.7e9, 0.9, -1.1e-15}}, .a = -1.7});
    EXTREME_CASE("a tiny state", draw_linear(method, 2, 1.0, 1e-30));
    EXTREME_CASE("a huge state", draw_linear(method, 3, 1.0, 1e30));
    EXTREME_CASE("a tiny step", draw_linear(method, 3, 1e-20, 1.0));
    EXTREME_CASE("a huge step", draw_linear(method, 2, 1e9, 1.0));
    use_experiment(nan_shows);
    CASE("a slope that is always NaN", usual)->c = NAN;
    CASE("a slope that is NaN only at the end",
         (Linear){method, 2, 0.0, 0.5, usual.y, .a = -1.7, .nan_from = 0.49, .nan_until = 1.0});
}

static void doubling_trials(void)
{
    linear_trials(&DOUBLING);
}

static void dopri_trials(void)
{
    linear_trials(&DOPRI);
}

static void cost(void *each)
{
    try_linear(each);
    require_at_most("number of calls", calls_counted(), ((const Linear *)each)->method->most_calls);
}

static void both_steppers(void)
{
    CASE("a trial by step doubling", draw_linear(&DOUBLING, 3, 1.0, 1.0));
    CASE("a trial by Dormand-Prince", draw_linear(&DOPRI, 3, 1.0, 1.0));
}

static void fast_whirl(void)
{
    CASE("a set of trials of two lengths", (Whirl){.a = draw(1.22, 1.48)})->b = draw(0.63, 0.77);
}

static void estimate(void *whirl)
{
    given("a (rad/s)|b (rad/s)", whirl);
    SHOW(PLOT_NONE, "Your estimate, and the error that is left in your value",
         "h (s)|t (s)|length of your estimate|error left");
    double largest[2] = {0}, left[2] = {0};
    for (int halvings = 0; halvings < 2; halvings++) {
        for (int i = 0; i < ESTIMATE_STARTS; i++) {
            const double t = 0.3 + 0.45 * i, h = ldexp(0.04, -halvings);
            AdaptiveVector y = {0}, exact = {0};
            whirl_solution(whirl, t, y.at);
            whirl_solution(whirl, t + h, exact.at);
            const AdaptiveTrial trial =
                your_doubling(&(AdaptiveSystem){whirl_equation, whirl, 2}, t, y, h);
            const double length = hypot(trial.error.at[0], trial.error.at[1]);
            const double missed = scaled_distance(trial.value.at, exact.at, NULL, 2);
            SHOW_ROW(h, t, length, missed);
            largest[halvings] = worse(largest[halvings], length);
            left[halvings] = worse(left[halvings], missed);
        }
    }
    require_between("local order", halving_order(largest[0], largest[1]), 5.0 - ORDER_SLACK,
                    5.0 + ORDER_SLACK);
    require_below("share of error left", left[0] / largest[0], ESTIMATE_TOLERANCE);
}

static void dopri_run(void)
{
    add_slow_whirl(your_dopri);
}

static const Reading estimate_readings[] = {
    {-HUGE_VAL, HUGE_VAL, .quantity = "local order",
     .text = "The difference of two RK4 results shrinks as h^5. Check how you form it, and at "
             "which time and state each slope is taken."},
    {.text = NULL},
};

#define LINEAR_TEXT                                                                                \
    "One trial is made on the grader's equation y' = a y + b y_next + c + d t. Here y is each "    \
    "component in turn and y_next is the next one; after the last comes minus the first. "

/* One trial of 0.5 s on q'' = -4 q, from q = 1. It is accepted whatever its error is. */
#define ONE_TRIAL "rows=trials wn=2 zeta=0 h=0.5 hmax=0.5 T=0.5 atol=1000"

const LabCheck steppers_checks[] = {
    {CHECK("doubling-gain", doubling_trials, gain), .functions = "adaptive_doubling",
     .meaning = "On a linear equation, step doubling has a known value and error.",
     .method = LINEAR_TEXT "Every RK4 gives the same result there, so your value and your error "
                           "must be right to rounding. A slope of NaN must show in the error.",
     .tryouts = {{ONE_TRIAL, "error", -7.188585e-5, 1e-9,
                  "RK4 gives 0.54166667 in one step and 0.54058838 in two, and the error is a "
                  "fifteenth of the change."},
                 {ONE_TRIAL, "value", 0.54051649, 1e-8,
                  "Two RK4 steps give 0.54058838, and the error of -0.00007189 is added."}}},
    {CHECK("doubling-estimate", fast_whirl, estimate), .functions = "adaptive_doubling",
     .meaning = "The estimate must shrink as h^5, and must remove most of the error.",
     .method = "Trials start on the known solution of a nonlinear equation that depends on "
               "time. Halving h must divide the estimate by 32. The true error that is left in "
               "your value must be a small share of the estimate.",
     .readings = estimate_readings},
    {CHECK("dopri-gain", dopri_trials, gain), .functions = "adaptive_dopri",
     .meaning = "On a linear equation, Dormand-Prince has a known value and error.",
     .method = LINEAR_TEXT "Every number of the header's table shows in the value or in the "
                           "error. In that table, each row of a adds up to its c, and e adds up "
                           "to 0. A slope of NaN must show in the error.",
     .tryouts = {{"method=dopri " ONE_TRIAL, "value", 0.54, 1e-9,
                  "On this equation the header's table gives 1 - 1/2 + 1/24 - 1/600."},
                 {"method=dopri " ONE_TRIAL, "error", -0.000325, 1e-9,
                  "On this equation the header's table gives an error of -13/40000."}}},
    {CHECK("dopri-order", dopri_run, fifth_order), .functions = "adaptive_dopri",
     .meaning = "With equal steps, the Dormand-Prince value must be of fifth order.",
     .method = "Each trial starts from your last value, on a nonlinear equation that depends on "
               "time. The run is then repeated with half the step. No controller is used, "
               "because it would hide a lost order."},
    {CHECK("trial-cost", both_steppers, cost), .functions = "adaptive_doubling adaptive_dopri",
     .meaning = "Doubling may call the slope 12 times in a trial, and Dormand-Prince 7.",
     .method = "The calls of the slope in one trial of each stepper are counted. In a real "
               "simulator they are nearly all of the cost."},
    {0},
};
