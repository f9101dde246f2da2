/* The solver stage. The grader picks a solution x, and works out the right side b from it. */
#include "problems.h"

/* The matrix times x for a solve, and (I - h J) x for a step, which must then add h x to u. */
static double planted(const Problem *p, int node, bool for_step)
{
    const Stencil x = around(p->x, p->n, node, 0.0, 0.0);
    const double product = row_times(p->matrix[node % PERIOD], x);
    return for_step ? x.here - p->h * product : product;
}

/* The right side is worked out before the inputs are named. So an extra run that changes one input
 * (see `given` in judge/cases.h) leaves the others as they are. */
static void given_system(Problem *p, const char *label, bool for_step)
{
    for (int i = 0; i < PERIOD; i++) {
        p->b[i] = planted(p, i, for_step);
    }
    given_integer("n", &p->n);
    given_matrix(p);
    given_nodes(p, label, p->b);
}

static void mix_signs(Problem *p)
{
    for (int i = 0; i < PERIOD; i++) {
        p->matrix[i].diagonal *= (i + p->n) % 3 ? -1.0 : 1.0;
    }
}

/* These matrices suit both a solve and a step. An iterative solver is slow on the first. */
static void special_matrices(void)
{
    Problem *weak = CASE("a diagonal that barely dominates", draw_problem(PERIOD));
    Problem *split = CASE("a matrix with some zero entries", draw_problem(6));
    Problem *faint = EXTREME_CASE("a matrix with very weak couplings", draw_problem(4));
    EXTREME_CASE("a matrix with one huge row", draw_problem(3))->matrix[0] = (Row){0, -4e18, 7e17};
    Problem *mirrored = EXTREME_CASE("a very nearly symmetric matrix", draw_problem(2));
    mirrored->matrix[1].lower = mirrored->matrix[0].upper + 3e-9;
    for (int i = 0; i < PERIOD; i++) {
        weak->matrix[i] = (Row){0.95 + 0.007 * i, -2.04, 1.05 - 0.007 * i};
    }
    split->matrix[1].lower = split->matrix[3].upper = 0.0;
    faint->matrix[1].lower = faint->matrix[2].upper = 1.3e-9;
}

static void systems(void)
{
    every_problem("a system", mix_signs);
    special_matrices();
    CASE("a system whose b starts with 0", (Problem){2, .matrix = {{0, 4, 1}, {2, 5, 0}},
                                                     .x = {-1, 4}, .kelvins = 4, .per_second = 1});
    Problem *uneven = EXTREME_CASE("a system with one huge unknown", draw_problem(3));
    uneven->matrix[0] = (Row){0.0, 4.0, 0.0};
    uneven->matrix[1].lower = 0.0;
    uneven->x[0] = 0x1p60; /* It stands alone and is a power of 2, so it is found exactly. */
}

static double *right_side(const Problem *p)
{
    double *b = lay_out(p, ARRAY_V, p->b);
    for (int i = 0; i < p->n && p->n > PERIOD; i++) {
        b[i] = planted(p, i, false);
    }
    return b;
}

static void true_x(const Problem *p, int node, double *x)
{
    *x = p->x[node % PERIOD];
}

static void solve(void *each)
{
    Problem *p = each;
    given_system(p, "b", false);
    YOURS_VOID(band_solve, p->n, lay_out(p, ARRAY_MATRIX, p->matrix), right_side(p));
    compare_nodes(p, ARRAY_V, "x", true_x, p->kelvins * p->per_second);
}

static void steps(void)
{
    every_problem("a step", NULL);
    special_matrices();
    CASE("a step of length 0", draw_problem(3))->h = 0.0;
    CASE("a short step", draw_problem(4))->h = 0.001;
    Problem *growing = CASE("a long step with modes that grow", draw_problem(5));
    mix_signs(growing);
    growing->h = 10.0;
    CASE("a step in which node 0 has no slope",
         (Problem){2, .h = 0.5, .matrix = {{0, -2, 1}, {1, -2, 0}}, .x = {1, 4}, .kelvins = 4});
    EXTREME_CASE("a very short step", draw_problem(3))->h = 1.3e-10;
    EXTREME_CASE("a very long step", draw_problem(6))->h = 3.7e9;
    EXTREME_CASE("a very short step from u = 0",
                 (Problem){2, .h = 1.3e-10, .x = {3.1, 4.3}, .matrix = {{0, -4, 1}, {2, -5, 0}},
                           .kelvins = 1e-9});
}

/* This slope equals the chosen right side only at the u from which the step starts. */
static void planted_slope(const void *model, int n, const double *u, double *rate)
{
    const Problem *p = model;
    count_call();
    for (int i = 0; i < n; i++) {
        rate[i] = p->n > PERIOD ? planted(p, i, true) : p->b[i];
        rate[i] += p->pull.diagonal * (u[i] - p->u[i % PERIOD]);
    }
}

static void true_u(const Problem *p, int node, double *u)
{
    *u = p->u[node % PERIOD] + p->h * p->x[node % PERIOD];
}

static void step(void *each)
{
    Problem *p = each;
    p->h *= leading_up() ? 1e-20 : 1.0; /* So short a step ends where the case begins. */
    given_system(p, "f(u)", true);
    given("h (s)", &p->h);
    given_nodes(p, "u", p->u);
    const System system = {planted_slope, p, p->n};
    give_up_after(1);
    YOURS_VOID(implicit_step, &system, lay_out(p, ARRAY_MATRIX, p->matrix), p->h,
               lay_out(p, ARRAY_U, p->u), lay_out(p, ARRAY_WORK, NULL));
    compare_nodes(p, ARRAY_U, "new u", true_u, p->kelvins * (1.0 + p->h * p->per_second));
    if (leading_up()) { /* Code may also reuse the f(u) of its last Jacobian. */
        give_up_after(JACOBIAN_CALLS);
        YOURS_VOID(band_jacobian, &system, as_left(ARRAY_U), p->nudge, as_left(ARRAY_MATRIX),
                   as_left(ARRAY_WORK));
    }
}

static void long_systems(void)
{
    mix_signs(CASE("a system with n = 1,001", draw_problem(1001)));
    CASE("a system with n = 100,000", draw_problem(LARGE_NODES));
    use_experiment(step);
    CASE("a step with n = 1,001", draw_problem(1001));
    CASE("a step with n = 100,000", draw_problem(LARGE_NODES));
}

const LabCheck solver_checks[] = {
    {CHECK("band-solve", systems, solve), .functions = "band_solve",
     .meaning = "The solve must be right for any tridiagonal matrix, symmetric or not.",
     .method = "The grader picks a matrix and an x, and hands you their product as b. You must "
               "get x back. See which nodes are wrong, and at which n the errors start."},
    {CHECK("step", steps, step), .functions = "implicit_step band_solve",
     .meaning = "The change d in one step must satisfy (I - h J) d = h f(u).",
     .method = "The grader picks h, J and d, and hands you a slope for which they satisfy the "
               "equation. You must reach u + d, and may call the slope only once."},
    {CHECK("solve-cost", long_systems, solve), .functions = "band_solve implicit_step",
     .meaning = "Up to 100,000 equations must be solved, without a dense matrix.",
     .method = "You solve long systems whose solution is known, both directly and within a "
               "step. A dense matrix would need 80 GB, so asking for one ends in a crash."},
    {0},
};
