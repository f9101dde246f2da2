#include "judge/steppers.h"

#include "base/memory.h"
#include "judge/case_run.h"
#include "judge/compare.h"
#include "judge/current.h"
#include "judge/label.h"
#include "measure/test_equations.h"

#include <complex.h>
#include <string.h>

enum {
    /* A method of a low order needs shorter steps before its order shows. */
    HIGH_ORDER_STEPS = 128,
    LOW_ORDER_STEPS = 1024,
};

#define WHIRL_TEXT                                                                                 \
    "The equation is the grader's own, and your model is not used. Each pair of components turns " \
    "at about the rate a r^2 + b cos t, where r is its distance from the origin. "

const char ORDER_METHOD[] = WHIRL_TEXT
    "The equation is nonlinear and depends on time, so every stage of a step matters. It is solved "
    "twice, the second time with half the step. The order is log2 of the ratio of the two largest "
    "errors.";

const char PRECISION_METHOD[] = WHIRL_TEXT
    "Single steps of under a millisecond are compared with the known solution. In such a short "
    "step, the only error of a correct method is rounding. A lower order fails here too.";

const char TANGENT_METHOD[] = WHIRL_TEXT "One step is compared with y + h f(t, y).";

const char LINEAR_METHOD[] =
    "Your method takes one long step of the grader's equation y' = a y + b y_next + c + d t. Here "
    "y is each component in turn and y_next is the next one; after the last comes minus the first. "
    "With b, c and d at 0, Euler's method multiplies y by 1 + z, where z = h a. Every fourth-order "
    "method of four stages multiplies it by 1 + z + z^2/2 + z^3/6 + z^4/24. Euler's method also "
    "takes two steps of a nonlinear equation, where it must give y + h f(t, y).";

/* The context that the student's stepper passes on to test_slope. */
typedef struct {
    AnySlope slope;
    const void *parameters;
} TestEquation;

void test_slope(const void *equation, double t, const void *state, void *slope)
{
    const TestEquation *test = equation;
    test->slope(test->parameters, t, state, slope);
}

static size_t width_of(const OneStepMethod *method)
{
    if (label_count(method->labels) > MOST_COMPONENTS) {
        current_fault("a method has more labels than MOST_COMPONENTS");
    }
    return (size_t)label_count(method->labels);
}

static void for_each_method(CaseExperiment experiment, void (*add)(const OneStepMethod *method))
{
    const LabCheck *check = current_check()->check;
    use_experiment(experiment);
    for (size_t i = 0; i < COUNT_OF(check->steppers) && check->steppers[i]; i++) {
        add(check->steppers[i]);
    }
}

/* ---- On the nonlinear equation ---- */

typedef struct {
    const OneStepMethod *method;
    Whirlpool pool;
    double span; /* s; of the step or of the run */
    bool from_zero;
    bool at_rest;
} WhirlCase;

static WhirlCase draw_whirl_case(const OneStepMethod *method, double shortest, double longest)
{
    WhirlCase drawn = {.method = method, .pool.width = width_of(method)};
    drawn.pool.whirl.a = draw(0.8, 1.2);
    drawn.pool.whirl.b = draw(0.4, 0.8);
    drawn.pool.start = draw(0.6, 1.4);
    drawn.span = draw(shortest, longest);
    return drawn;
}

static void step_whirl(const void *problem, double elapsed, double h, void *state)
{
    const WhirlCase *each = problem;
    const TestEquation equation = {whirlpool_slope, &each->pool};
    each->method->step(&equation, each->pool.start + elapsed, h, state);
}

static void know_whirl(const void *problem, double elapsed, double *state)
{
    whirlpool_solution(&((const WhirlCase *)problem)->pool, elapsed, state);
}

static void order_experiment(void *value)
{
    WhirlCase *each = value;
    given("a (rad/s)|b (rad/s)", &each->pool.whirl);
    given("starting time (s)", &each->pool.start);
    given("duration (s)", &each->span);
    const Motion motion = {each, each->span, each->method->labels, .exact = know_whirl,
                           .step = step_whirl};
    const int order = each->method->order;
    require_convergence(motion, order > 2 ? HIGH_ORDER_STEPS : LOW_ORDER_STEPS, order);
}

static void add_order_cases(const OneStepMethod *method)
{
    CASE("a run on a nonlinear equation", draw_whirl_case(method, 2.0, 3.0));
}

void order_cases(void)
{
    for_each_method(order_experiment, add_order_cases);
}

static void precision_experiment(void *value)
{
    WhirlCase *each = value;
    Whirlpool *pool = &each->pool;
    given("a (rad/s)|b (rad/s)", &pool->whirl);
    given("t (s)", &pool->start);
    given("h (s)", &each->span);
    double state[MOST_COMPONENTS];
    double known[MOST_COMPONENTS];
    whirlpool_solution(pool, 0.0, state);
    if (each->at_rest) {
        whirlpool_slope(pool, pool->start, state, known);
        memcpy(pool->velocity, known, pool->width * sizeof(double));
    }
    if (each->from_zero) {
        memcpy(pool->origin, state, pool->width * sizeof(double));
        whirlpool_solution(pool, 0.0, state);
    }
    given(each->method->labels, state);

    step_whirl(each, 0.0, each->span, state);
    whirlpool_solution(pool, each->span, known);
    compare_all(each->method->labels, state, known, 1.0);
}

/* The method's own error, about h^5, is near the rounding of a double on these steps. */
static WhirlCase draw_short_step(const OneStepMethod *method)
{
    return draw_whirl_case(method, 5e-4, 8e-4);
}

static void add_precision_cases(const OneStepMethod *method)
{
    CASE("a short step", draw_short_step(method));
    CASE("a step at a negative time", draw_short_step(method))->pool.start -= 3.0;
    CASE("a step late in a run", draw_short_step(method))->pool.start += 101.0;
    CASE("a step from the zero state", draw_short_step(method))->from_zero = true;
    CASE("a step whose first slope is zero", draw_short_step(method))->at_rest = true;
    WhirlCase *still = CASE("a step from zero whose first slope is zero", draw_short_step(method));
    still->from_zero = still->at_rest = true;
}

void precision_cases(void)
{
    for_each_method(precision_experiment, add_precision_cases);
}

static void tangent_experiment(void *value)
{
    WhirlCase *each = value;
    double state[MOST_COMPONENTS];
    double slope[MOST_COMPONENTS];
    double known[MOST_COMPONENTS];
    const size_t size = each->pool.width * sizeof(double);
    whirlpool_solution(&each->pool, 0.0, state);
    given("t (s)", &each->pool.start);
    given("h (s)", &each->span);
    given(each->method->labels, vector_scale(1.3, state, size));
    given("a (rad/s)|b (rad/s)", &each->pool.whirl);

    whirlpool_slope(&each->pool, each->pool.start, state, slope);
    vector_add(memcpy(known, state, size), each->span, slope, size);
    step_whirl(each, 0.0, each->span, state);
    compare_all(each->method->labels, state, known, 1.0);
}

static void add_tangent_cases(const OneStepMethod *method)
{
    CASE("a step on a nonlinear equation", draw_whirl_case(method, 0.1, 0.3));
    CASE("a step on a nonlinear equation, late in a run", draw_whirl_case(method, 0.1, 0.3))
        ->pool.start += 101.0;
}

void tangent_cases(void)
{
    for_each_method(tangent_experiment, add_tangent_cases);
}

/* ---- On linear equations ---- */

typedef struct {
    const OneStepMethod *method;
    LinearEquation equation;
    double t;
    double h;
    double state[MOST_COMPONENTS];
} LinearCase;

static void show_stability(const LinearCase *each)
{
    const LinearEquation *equation = &each->equation;
    show((ExhibitStyle){.plot = PLOT_STABILITY,
                        .title = "The step times each rate of the equation",
                        .columns = "Re z|Im z",
                        .order = each->method->order});
    for (size_t i = 0; i < (equation->b == 0.0 ? 1 : equation->width); i++) {
        const double angle = M_PI * (2.0 * (double)i + 1.0) / (double)equation->width;
        const double complex z = each->h * (equation->a + equation->b * cexp(I * angle));
        SHOW_ROW(creal(z), cimag(z));
    }
}

/* The size of the terms that make up a component, for h |a| and h |b| of about 1. */
static double size_of_terms(const LinearCase *each, size_t component)
{
    const LinearEquation *equation = &each->equation;
    double size = fabs(each->state[component]);
    for (size_t i = 0; equation->b != 0.0 && i < equation->width; i++) {
        size = worse(size, fabs(each->state[i]));
    }
    return size + each->h * (fabs(equation->c) + fabs(equation->d) * (fabs(each->t) + each->h));
}

static void linear_experiment(void *value)
{
    LinearCase *each = value;
    const OneStepMethod *method = each->method;
    given("t (s)|h (s)", &each->t);
    given(method->labels, each->state);
    given("a (1/s)|b (1/s)|c|d", &each->equation);
    if (leading_up()) {
        /* Take a step that does not change the state, and that ends where the case begins. */
        each->equation = (LinearEquation){.width = each->equation.width};
        each->t -= each->h;
    }
    double yours[MOST_COMPONENTS];
    double known[MOST_COMPONENTS];
    memcpy(yours, each->state, sizeof yours);
    memcpy(known, each->state, sizeof known);

    method->step(&(TestEquation){linear_slope, &each->equation}, each->t, each->h, yours);
    linear_step(&each->equation, method->order, each->t, each->h, known);
    for (size_t i = 0; i < each->equation.width; i++) {
        const double error = error_over(yours[i] - known[i], size_of_terms(each, i));
        const Label label = {.text = method->labels, .index = (int)i};
        Finding finding = error_finding(label, yours[i], known[i], error, check_tolerance());
        case_run_find(&finding);
    }
    show_stability(each);
}

/* Draws a case that has every term, and in which h times each rate is about 1. `time` and `size`
 * are the typical sizes of its times and of its state. */
static LinearCase draw_linear_case(const OneStepMethod *method, double time, double size)
{
    LinearCase drawn = {.method = method, .equation.width = width_of(method)};
    drawn.t = draw(0.3, 0.7) * time;
    drawn.h = draw(0.3, 0.7) * time;
    drawn.equation.a = draw_signed(0.6, 1.8) / time;
    drawn.equation.b = draw(2.0, 3.0) / time;
    drawn.equation.c = draw_signed(0.5, 1.5) * size / time;
    drawn.equation.d = draw_signed(0.5, 1.5) * size / time / time;
    for (size_t i = 0; i < drawn.equation.width; i++) {
        drawn.state[i] = draw_signed(0.5, 1.5) * size;
    }
    return drawn;
}

static LinearCase decay_of(LinearCase each, double a)
{
    each.equation = (LinearEquation){.a = a, .width = each.equation.width};
    return each;
}

static void add_ordinary_steps(const OneStepMethod *method)
{
    /* Its times are exact in binary, so that the leading_up step ends exactly where it begins. */
    LinearCase *plain = CASE("a plain decay", decay_of(draw_linear_case(method, 1.0, 1.0), -1.0));
    plain->t = 1.0;
    plain->h = 0.5;
    for (size_t i = 0; i < plain->equation.width; i++) {
        plain->state[i] = (double)i + 1.0;
    }
    LinearCase *turn = CASE("components that drive each other", draw_linear_case(method, 1.0, 1.0));
    turn->equation.c = turn->equation.d = 0.0;
    CASE("a push that grows with time", draw_linear_case(method, 1.0, 1.0));
    CASE("a step at a negative time", draw_linear_case(method, 1.0, 1.0))->t -= 3.0;
    LinearCase *zero = CASE("a step from the zero state", draw_linear_case(method, 1.0, 1.0));
    memset(zero->state, 0, sizeof zero->state);
    LinearCase *still = CASE("a step whose first slope is zero", *zero);
    still->t = still->equation.c = 0.0;
    LinearCase *tenth = CASE("a step of 0.1 s from t = 0", draw_linear_case(method, 0.2, 40.0));
    tenth->t = 0.0;
    tenth->h = 0.1;
    CASE("a decay too fast for the step", decay_of(*turn, -3.2 / turn->h));
    if (method->allows_zero_step) {
        CASE("a step of no length", draw_linear_case(method, 1.0, 1.0))->h = 0.0;
    }
}

static void add_linear_cases(const OneStepMethod *method)
{
    add_ordinary_steps(method);
    const LinearCase usual = draw_linear_case(method, 1.0, 1.0);
    EXTREME_CASE("a state that barely moves", decay_of(usual, -3e-10));
    LinearCase *rising = EXTREME_CASE("components from tiny to huge", decay_of(usual, -1.3));
    LinearCase *falling = EXTREME_CASE("components from huge to tiny", decay_of(usual, -1.3));
    for (size_t i = 0; i < usual.equation.width; i++) {
        rising->state[i] *= i % 2 ? 1e9 : 1e-12;
        falling->state[i] *= i % 2 ? 1e-12 : 1e9;
    }
    EXTREME_CASE("a tiny step", draw_linear_case(method, 1e-13, 1.0));
    EXTREME_CASE("a tiny state", draw_linear_case(method, 1.0, 1e-17));
    EXTREME_CASE("a huge step", draw_linear_case(method, 1e5, 1.0));
    EXTREME_CASE("a huge state", draw_linear_case(method, 1.0, 1e12));
    if (method->order == 1) {
        use_experiment(tangent_experiment);
        add_tangent_cases(method);
        use_experiment(linear_experiment);
    }
}

void linear_cases(void)
{
    for_each_method(linear_experiment, add_linear_cases);
}
