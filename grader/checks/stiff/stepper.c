/* The stepper stage: the implicit steps on the grader's equations, with the grader's Solver. */
#include "problems.h"

typedef enum {
    BACKWARD_EULER,
    TRAPEZOID,
    BDF2,
    METHOD_COUNT,
} Method;

enum {
    DECAY_COUNT = 15,
};

typedef struct {
    Quadratic f;
    double t, h;
    State y, previous;
    Method method;
    int steps;
    int failing_solve; /* which call of the Solver reports failure, from 1; 0 for none */
} Trial;

/* A Solver has no context, so this is set afresh before each call of the student's code. */
static struct Spy {
    int failing_solve;
    int solves;
    State guess;
} spy;

static Solution spying_solver(const System *system, double t, State known, double gamma,
                              State guess)
{
    Solution solution = find_root(system, t, known, gamma, guess, &(int){0});
    spy.guess = guess;
    solution.converged &= ++spy.solves != spy.failing_solve;
    return leading_up() ? (Solution){guess, true} : solution;
}

static Solution your_step(Method method, const Trial *at)
{
    const System system = {quadratic_slope, quadratic_jacobian, &at->f};
    spy = (struct Spy){.failing_solve = at->failing_solve};
    if (method == BDF2) {
        return YOURS(bdf2_step, spying_solver, &system, at->t, at->previous, at->y, at->h);
    }
    return method == TRAPEZOID
               ? YOURS(trapezoid_step, spying_solver, &system, at->t, at->y, at->h)
               : YOURS(backward_euler_step, spying_solver, &system, at->t, at->y, at->h);
}

/* Each method is a row of weights: of y, of the state before, and of the two slopes. */
static State true_step(Method method, const Trial *at)
{
    static const double weights[METHOD_COUNT][4] = {
        {1.0, 0.0, 0.0, 1.0}, {1.0, 0.0, 0.5, 0.5}, {4.0 / 3.0, -1.0 / 3.0, 0.0, 2.0 / 3.0}};
    const double *w = weights[method];
    const System system = {quadratic_slope, quadratic_jacobian, &at->f};
    const State past = PLUS(TIMES(w[0], at->y), w[1], at->previous);
    const State sum = PLUS(past, w[2] * at->h, quadratic_slope(&at->f, at->t, at->y));
    return find_root(&system, at->t + at->h, sum, w[3] * at->h, at->y, &(int){0}).y;
}

static Trial timed(Trial trial, double speed, double t, double h)
{
    trial.f = draw_quadratic(speed);
    trial.t = t;
    trial.h = h;
    return trial;
}

/* The same motion with its states multiplied by `factor`, which is not 0. */
static Trial scaled(Trial trial, double factor)
{
    trial.f.square = TIMES(1.0 / factor, trial.f.square);
    trial.f.force = TIMES(factor, trial.f.force);
    trial.y = TIMES(factor, trial.y);
    trial.previous = TIMES(factor, trial.previous);
    return trial;
}

/* Adds the cases that suit both a step and a run, and returns the first. */
static Trial trials(const char *what, Method method, int steps)
{
    const Trial rest = {.t = 0.73, .h = 0.17, .method = method, .steps = steps};
    Trial usual = timed(rest, 1.0, rest.t, rest.h);
    usual.y = (State){draw(0.6, 0.9), 1.37};
    usual.previous = (State){0.41, 1.83};
    CASE(words("an ordinary %s", what), usual);
    CASE(words("a short %s", what), timed(usual, 1e6, 0.073, 1.7e-7));
    CASE(words("a long %s", what), timed(usual, 0.03, 0.73, 5.3));
    CASE(words("a stiff %s", what), usual)->f = (Quadratic){.a = {-6.1e5, 6.1e5, 0.0, -1.0}};
    CASE(words("a %s from t = 0", what), timed(usual, 1.0, 0.0, 0.1));
    CASE(words("a %s up to t = 0", what), timed(usual, 1.0, -0.125 * steps, 0.125));
    CASE(words("a %s with y < 0", what), scaled(usual, -1.0))->t = -0.73;
    CASE(words("a %s from y = 0", what), usual)->y = (State){0};
    CASE(words("a %s at rest", what), rest);
    CASE(words("a %s that fails", what), usual)->failing_solve = 1;
    EXTREME_CASE(words("a tiny %s", what), timed(usual, 1e20, 7.3e-21, 1.7e-21));
    EXTREME_CASE(words("a slow, tiny %s", what), timed(usual, 1.0, 0.0, 3e-10));
    EXTREME_CASE(words("a %s at a tiny t", what), usual)->t = 8e-10;
    EXTREME_CASE(words("a huge %s", what), timed(usual, 0.0, 0.0, 1.7e19))->f.a.a11 = -1.4e-20;
    EXTREME_CASE(words("a %s with a tiny y", what), scaled(usual, 1e-20))->f.square = (State){0};
    EXTREME_CASE(words("a %s with a huge y", what), scaled(usual, 1e20));
    return usual;
}

static void single_steps(void)
{
    trials("backward Euler step", BACKWARD_EULER, 1);
    trials("trapezoid step", TRAPEZOID, 1);
    const Trial usual = trials("BDF2 step", BDF2, 1);
    CASE("a BDF2 step with previous = 0", usual)->previous = (State){0};
    CASE("a BDF2 step with previous = y", usual)->previous = usual.y;
}

static void runs(void)
{
    const Trial usual = trials("run", BDF2, 4);
    static const int lengths[] = {0, 1, 2, 3, 7, 10, 17};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        CASE(words("a run of %d steps of 0.1 s", lengths[i]), timed(usual, 1.0, 0.0, 0.1))->steps =
            lengths[i];
    }
    CASE("a run that passes t = 0", usual)->t = -2.0 * usual.h;
    for (int solve = 2; solve <= usual.steps; solve++) {
        CASE(words("a run whose solve %d fails", solve), usual)->failing_solve = solve;
    }
    EXTREME_CASE("a run of 11,000 steps at rest", (Trial){.h = 0.0625, .steps = 11000});
}

/* When leading_up() is true, the call ends where the case begins, but on another equation. */
static void given_trial(Trial *trial)
{
    given("t (s)|h (s)|y1|y2", &trial->t);
    given(QUADRATIC_LABELS, &trial->f);
    if (leading_up()) {
        trial->t -= trial->steps * trial->h;
        trial->f.force.y1 += 1.0;
    }
}

static void compare_ending(const Trial *trial, Solution yours, State known)
{
    const bool solved = trial->failing_solve == 0;
    READ_BACK(spy);
    if (solved) {
        compare_all("new y1|new y2", &yours.y, &known, LENGTH(trial->y) + LENGTH(known));
    }
    compare_choice("`converged`", yours.converged, solved, "false|true");
    compare_exactly("number of solves", spy.solves, solved ? trial->steps : trial->failing_solve);
}

static void one_step(void *each)
{
    Trial *trial = each;
    if (trial->method == BDF2) {
        given("previous.y1|previous.y2", &trial->previous);
    }
    given_trial(trial);
    compare_ending(trial, your_step(trial->method, trial), true_step(trial->method, trial));
    compare_all("guess for y1|guess for y2", &spy.guess, &trial->y, LENGTH(trial->y));
}

static void run(void *each)
{
    Trial *trial = each;
    given_integer("steps", &trial->steps);
    given_trial(trial);
    Trial known = *trial;
    const bool moves = LENGTH(trial->y) + LENGTH(trial->f.force) > 0.0;
    for (int i = 0; moves && i < trial->steps; i++, known.t += known.h) {
        const State next = true_step(i > 0 ? BDF2 : BACKWARD_EULER, &known);
        known.previous = known.y;
        known.y = next;
    }
    const System system = {quadratic_slope, quadratic_jacobian, &trial->f};
    spy = (struct Spy){.failing_solve = trial->failing_solve};
    compare_ending(
        trial, YOURS(bdf2_run, spying_solver, &system, trial->t, trial->y, trial->h, trial->steps),
        known.y);
}

static void decays(void)
{
    CASE("a decay from y1 = 1", (Trial){.h = draw(0.06, 0.14), .y.y1 = 1.0, .previous.y1 = 1.0});
}

static void damping(void *each)
{
    Trial *trial = each;
    given("h (s)", &trial->h);
    SHOW(PLOT_CURVES, "The factor by which one step multiplies a decay",
         "log10(h rate)|backward Euler|trapezoid|BDF2|true decay", .y_label = "factor");
    for (int i = 0; i < DECAY_COUNT; i++) {
        trial->f.a.a11 = -pow(10.0, 0.5 * i);
        where("rate (1/s)", -trial->f.a.a11);
        const double z = trial->h * trial->f.a.a11;
        const double known[] = {1.0 / (1.0 - z), (2.0 + z) / (2.0 - z), 3.0 / (3.0 - 2.0 * z)};
        double yours[METHOD_COUNT];
        for (Method method = 0; method < METHOD_COUNT; method++) {
            yours[method] = your_step(method, trial).y.y1;
            compare("new y1", yours[method], known[method], 1.0);
        }
        SHOW_ROW(log10(-z), yours[BACKWARD_EULER], yours[TRAPEZOID], yours[BDF2], exp(z));
    }
}

static void order(void *each)
{
    spy = (struct Spy){0};
    require_second_order(each, spying_solver);
}

const LabCheck stepper_checks[] = {
    {CHECK("one-step", single_steps, one_step),
     .functions = "backward_euler_step trapezoid_step bdf2_step",
     .meaning = "Each step must call the solver once, with its own method's equation.",
     .method = "Each method takes one step with the grader's solver, on " QUADRATIC_FORMULA
               "In a step that fails, the solver gives up, and your step must report that."},
    {CHECK("damping", decays, damping), .functions = "backward_euler_step trapezoid_step bdf2_step",
     .meaning = "One step must multiply a decay by the factor in the handout's table.",
     .method = "Each method takes one step of y' = -rate y from y = previous = 1, for rates "
               "from 1 to 1e7. As the rate grows, the result tends to 0 for an L-stable method, "
               "and to -1 for the trapezoid rule."},
    {CHECK("bdf2-order", whirls, order), .functions = "bdf2_step",
     .meaning = "Halving BDF2's step must divide its error by 4.",
     .method = "The point (y1, y2) turns about the origin at the rate a |y|^2 + b cos t. The "
               "grader runs your BDF2 with its own solver, from two exact states. It measures "
               "the largest error, and does so again with half the step."},
    {CHECK("bdf2-run", runs, run), .functions = "bdf2_run backward_euler_step bdf2_step",
     .meaning = "A run is one backward Euler step, then BDF2, until a solve fails.",
     .method = "Your run is compared with the grader's own, on " QUADRATIC_FORMULA
               "The shortest run that is wrong shows which step is at fault."},
    {0},
};
