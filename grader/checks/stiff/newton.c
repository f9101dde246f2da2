/* The newton stage: Robertson's kinetics, and Newton's method on equations with chosen roots. */
#include "problems.h"

enum {
    SPARE_CALLS = 3, /* the header's two, and one for a correction just at the tolerance */
    ENDLESS_CALLS = 1000,
};

typedef struct {
    Kinetics rates;
    State y;
    double t;
} Mixture;

/* Names the inputs, and returns the size of the largest term that the Jacobian can have. */
static double given_mixture(Mixture *at)
{
    given(RATE_LABELS "|y1|y2|t (s)", at);
    return fmax(at->rates.k1, fmax(at->rates.k2, at->rates.k3)) * fmax(1.0, LENGTH(at->y));
}

static void slope(void *each)
{
    Mixture *at = each;
    const double size = given_mixture(at);
    const State yours = YOURS(kinetics_slope, &at->rates, at->t, at->y);
    const State known = reactions(&at->rates, at->y);
    compare_all("slope of y1 (1/s)|slope of y2 (1/s)", &yours, &known, 3 * size * LENGTH(at->y));
}

static void jacobian(void *each)
{
    Mixture *at = each;
    const double size = given_mixture(at);
    const Matrix yours = YOURS(kinetics_jacobian, &at->rates, at->t, at->y);
    const double a21 = at->rates.k1 + at->rates.k2 * at->y.y2;
    const double a12 = at->rates.k2 * (1.0 - at->y.y1 - 2.0 * at->y.y2);
    const Matrix known = {-a21, a12, a21, -a12 - 2.0 * at->rates.k3 * at->y.y2};
    compare_all(MATRIX_LABELS, &yours, &known, size);
}

static void mixtures(void)
{
    const Mixture usual = {{0.47, 2.6, 6.1}, {0.37, draw(0.1, 0.2)}, 0.7};
    CASE("an ordinary mixture", usual);
    CASE("Robertson's start", (Mixture){{0.04, 1e4, 3e7}, {1.0, 0.0}, 0.0});
    CASE("Robertson's mixture after 40 s", (Mixture){{0.04, 1e4, 3e7}, {0.72, 9e-6}, 40.0});
    CASE("a mixture with a negative y1", usual)->y.y1 = -0.37;
    CASE("a mixture with a negative y2", usual)->y.y2 = -0.13;
    CASE("a mixture with a negative y3", usual)->y.y1 = 1.37;
    CASE("a mixture with amounts far above 1", usual)->y = (State){37.3, 13.1};
    CASE("a mixture with no y1", usual)->y.y1 = 0.0;
    CASE("a mixture with no y3", usual)->y = (State){0.75, 0.25};
    CASE("a mixture of y3 alone", usual)->y = (State){0.0, 0.0};
    CASE("a mixture with k1 = 0", usual)->rates.k1 = 0.0;
    CASE("a mixture with k2 = 0", usual)->rates.k2 = 0.0;
    CASE("a mixture with k3 = 0", usual)->rates.k3 = 0.0;
    EXTREME_CASE("a trace of y1 and y2", usual)->y = (State){3.7e-21, 1.3e-21};
    EXTREME_CASE("a trace of y2", usual)->y.y2 = 8e-13;
    EXTREME_CASE("a trace of y3", usual)->y = (State){0.37, 0.63 - 5e-11};
    EXTREME_CASE("a very slow mixture", usual)->rates = (Kinetics){4.7e-21, 2.6e-20, 6.1e-20};
    EXTREME_CASE("a very fast mixture", usual)->rates = (Kinetics){4.7e19, 2.6e20, 6.1e20};
}

static void kinetics(void)
{
    mixtures();
    use_experiment(jacobian);
    mixtures();
}

/* y = known + gamma f(t, y), where `known` is chosen so that `root` solves it. */
typedef struct {
    Quadratic f;
    double gamma;
    State root, guess;
    double t;
    State known;
    bool hopeless; /* the solve must give up */
} Equation;

static Equation planted(Quadratic f, double gamma, State root, State guess, double t)
{
    const State known = PLUS(root, -gamma, quadratic_slope(&f, t, root));
    return (Equation){f, gamma, root, guess, t, .known = known};
}

static Equation usual(Quadratic f, double gamma)
{
    const State root = {draw(0.6, 0.9), 1.37};
    return planted(f, gamma, root, (State){1.53, 0.71}, 0.83);
}

static Equation squares(State square, State root, State guess)
{
    return planted((Quadratic){.square = square}, 1.0, root, guess, 0.0);
}

static Quadratic linear(double a11, double a12, double a21, double a22)
{
    return (Quadratic){.a = {a11, a12, a21, a22}};
}

static void solvable_equations(void)
{
    const Quadratic f = draw_quadratic(1.0);
    const State root = {0.73, 1.37}, guess = {1.53, 0.71};
    CASE("a mild nonlinear equation", usual(f, 0.31));
    CASE("a stiff nonlinear equation", usual(draw_quadratic(1e10), 0.31));
    CASE("a stiff linear equation", usual(linear(-6.1e5, 6.1e5, 0.0, -1.0), 0.31));
    CASE("an equation nonlinear in y1 alone",
         usual((Quadratic){{-1.4, 0.0, 0.0, -2.6}, {-0.7, 0.0}, f.force}, 0.31));
    CASE("an equation nonlinear in y2 alone",
         usual((Quadratic){{-1.4, 0.0, 0.0, -2.6}, {0.0, -1.3}, f.force}, 0.31));
    CASE("an equation with gamma = 0", usual(f, 0.0));
    CASE("an equation with a root of 0", planted(f, 0.31, (State){0}, guess, 0.83));
    CASE("a guess of 0 at a negative time", planted(f, 0.31, root, (State){0}, -0.83));
    CASE("a guess that is the root", planted(f, 0.31, root, root, 0.83));
    CASE("a guess near the lower of two roots",
         squares((State){-0.9, -0.9}, (State){-2.9, -4.1}, (State){-4.1, -7.0}));
    /* From far above its root, y = known - y^2 only halves y in each iteration. */
    CASE("a guess that needs 45 iterations",
         squares((State){-1.0, 0.0}, (State){1.0, 0.5}, (State){1.4e12, 0.5}));
    CASE("a matrix whose first entry is 0", usual(linear(4.0, 3.0, -5.0, -2.0), 0.25));
    CASE("a matrix with a negative determinant",
         planted(linear(9.7, 1.0, 0.5, -2.0), 0.31, TIMES(-1.0, root), guess, 0.83));
    CASE("a correction whose parts add up to 0",
         squares((State){-1.0, 1.0}, (State){1.0, -1.0}, (State){3.0, -3.0}));
    /* The first correction takes y1 to 11/7 and leaves y2 alone. The second is 17 times as long. */
    CASE("a correction that grows at first",
         planted((Quadratic){.a.a21 = 50.0, .square.y1 = -1.0}, 1.0, (State){1.0, 0.0},
                 (State){3.0, 200.0 / 7.0}, 0.0));
    /* These are stiff, so rounding keeps the correction from reaching 0. Code that stops at an
     * absolute tolerance never converges on them. */
    const Quadratic stiff = linear(-1.4e6, 0.0, 0.0, -2.6e6);
    for (int i = 0; i < 3; i++) {
        const double huge = draw(6e11, 9e11);
        EXTREME_CASE("a root with a huge y1", planted(stiff, 0.31, (State){huge, 1.4}, guess, 0));
        EXTREME_CASE("a root with a huge y2", planted(stiff, 0.31, (State){0.7, -huge}, guess, 0));
    }
    EXTREME_CASE("a huge root of a nonlinear equation",
                 squares((State){-7e-61, -1.3e-60}, TIMES(1e60, root), TIMES(1e60, guess)));
    EXTREME_CASE("a matrix close to singular", usual(linear(3.992, 0.0, 0.0, 3.988), 0.25));
    /* The guess is wrong by 1e-7, but leaves a residual of only 1e-11. */
    EXTREME_CASE("a matrix with a determinant of 4e-9",
                 planted(linear(1.0 - 0x1p-14, 0.0, 0.0, 1.0 - 0x1p-14), 1.0, (State){0},
                         (State){1.3e-7, 0.0}, 0.0));
    /* A correction of 8e-10 still leaves an error of 3e-10. */
    EXTREME_CASE("a very sharply curved equation",
                 squares((State){-1e12, 0.0}, (State){1e-9, 0.0}, (State){1.64e-5, 0.0}));
    EXTREME_CASE("a tiny gamma with huge rates", usual(draw_quadratic(1e50), 3.1e-51));
    EXTREME_CASE("an equation at a tiny time",
                 planted((Quadratic){.a.a11 = 20.0, .square.y1 = -10.0}, 1.0, (State){1.0, 0.0},
                         (State){1.01, 0.0}, 8e-10));
    EXTREME_CASE("a huge gamma with tiny rates", usual(draw_quadratic(1e-20), 3.1e19));
    EXTREME_CASE("an extremely stiff equation", usual(draw_quadratic(1e22), 0.31));
}

static void equations(void)
{
    solvable_equations();
    const Equation lost = {draw_quadratic(1.0), 0.31, .guess = {1.5, 0.7}, .hopeless = true};
    CASE("a guess that needs 75 iterations",
         squares((State){-1.0, 0.0}, (State){1.0, 0.5}, (State){1.5e21, 0.5}))
        ->hopeless = true;
    CASE("an equation with no root",
         (Equation){
             .f.square.y1 = 1.0, .gamma = 1.0, .guess.y1 = 0.3, .known.y1 = 3.0, .hopeless = true});
    CASE("a singular matrix",
         (Equation){linear(2.0, 0.0, 0.0, -1.0), 0.5, .known = {1.0, 1.0}, .hopeless = true});
    CASE("a slope whose y1 is not a number", lost)->f.force.y1 = NAN;
    CASE("a slope whose y2 is not a number", lost)->f.force.y2 = NAN;
    CASE("an infinite slope", lost)->f.force.y1 = INFINITY;
}

/* Rounding decides how many iterations the last two need, so their work is not counted. The rate is
 * a power of 2, which keeps rounding out of the slope. */
static void roots(void)
{
    const double k = 0x1p35;
    equations();
    EXTREME_CASE("a huge rate beside a small one", usual(linear(-k, k, 0.0, -1.0), 0.5));
    EXTREME_CASE("a very fast exchange of y1 and y2",
                 planted(linear(-k, k, k, -k), 0.5, (State){0.5 + 0.5 / k, 0.5 - 0.5 / k},
                         (State){1.0, 0.0}, 0.0));
}

static State counted_slope(const void *model, double t, State y)
{
    count_call();
    return quadratic_slope(model, t, y);
}

static Matrix counted_jacobian(const void *model, double t, State y)
{
    count_call();
    return quadratic_jacobian(model, t, y);
}

static void given_equation(Equation *e)
{
    given("t (s)|known.y1|known.y2", &e->t);
    given("gamma (s)", &e->gamma);
    given("guess.y1|guess.y2", &e->guess);
    given(QUADRATIC_LABELS, &e->f);
    give_up_after(ENDLESS_CALLS);
}

static void root(void *each)
{
    Equation *e = each;
    given_equation(e);
    const System system = {counted_slope, quadratic_jacobian, &e->f};
    const Solution yours = YOURS(newton_solve, &system, e->t, e->known, e->gamma, e->guess);
    if (yours.converged && !e->hopeless) {
        compare_all("y1|y2", &yours.y, &e->root, 1.0 + LENGTH(e->root));
    }
    compare_choice("`converged`", yours.converged, !e->hopeless, "false|true");
}

static void work(void *each)
{
    Equation *e = each;
    given_equation(e);
    const System counting[] = {{counted_slope, quadratic_jacobian, &e->f},
                               {quadratic_slope, counted_jacobian, &e->f}};
    int needed = 2; /* one iteration solves a linear equation, and one more sees that */
    if (e->hopeless || LENGTH(e->f.square) > 0.0) {
        find_root(counting, e->t, e->known, e->gamma, e->guess, &needed);
    }
    YOURS(newton_solve, &counting[0], e->t, e->known, e->gamma, e->guess);
    require_at_most("number of slope calls", calls_counted(), needed + SPARE_CALLS);
    YOURS(newton_solve, &counting[1], e->t, e->known, e->gamma, e->guess);
    require_at_most("number of Jacobian calls", calls_counted(), needed + SPARE_CALLS);
}

const LabCheck newton_checks[] = {
    {CHECK("kinetics", kinetics, slope), .functions = "kinetics_slope kinetics_jacobian",
     .meaning = "Each term must follow from the three reactions, with y3 = 1 - y1 - y2.",
     .method = "Your slope is compared with the three reactions. Then, for the same mixtures, "
               "the entries a11 to a22 of your matrix are compared with their derivatives."},
    {CHECK_WITHIN("newton-root", roots, root, NEWTON_TOLERANCE), .functions = "newton_solve",
     .meaning = "Newton must reach the root where it can, and give up where it cannot.",
     .method = "You solve y = known + gamma f(t, y), where " QUADRATIC_FORMULA
               "The grader picks the root first, and builds the equation around it."},
    {CHECK("newton-work", equations, work), .functions = "newton_solve",
     .meaning = "With the right matrix, Newton needs only a few iterations.",
     .method = "Your calls are counted on equations like those of newton-root. You may make "
               "three more than the header's rule needs. A wrong matrix may still reach the "
               "root of a mild equation, but slowly.",
     .tryouts = {{"A=-10,10,0,-1 method=backward T=0.01", "calls", 2.0, SPARE_CALLS,
                  "One iteration solves this linear problem, and one more confirms it."}}},
    {0},
};
