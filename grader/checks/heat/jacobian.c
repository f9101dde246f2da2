/* The jacobian stage: the pattern, and finite differences on a nonlinear chain of nodes. */
#include "problems.h"

enum {
    GAP_CALLS = 2,
};

/* A finite difference magnifies the slope's rounding, as the nudge is only a few per cent of u. */
#define DIFFERENCE_TOLERANCE 1e-10

static void sizes(void)
{
    static const int counts[] = {4, 1, 2, 3, 5, 6, 8, PERIOD, LARGE_NODES};
    for (size_t k = 0; k < sizeof counts / sizeof *counts; k++) {
        CASE(words("a pattern with n = %d", counts[k]), counts[k]);
    }
}

static void pattern(void *each)
{
    given_integer("n", each);
    const int n = *(const int *)each;
    for (int k = 0; k <= sample_size(n); k++) {
        const int node = sample_node(n, k);
        where("node", node);
        const Span span = YOURS(pattern_row, n, node);
        compare_exactly("first column", span.first, fmax(node - 1, 0));
        compare_exactly("last column", span.last, fmin(node + 1, n - 1));
    }
    where(NULL, 0.0);
    compare_exactly("number of entries", YOURS(pattern_size, n), n + 2 * (n - 1));
}

/* Neighbouring nodes have different weights, so that an entry in the wrong row shows. */
static double weight(int node)
{
    return 1.0 + 0.1 * (node & 7);
}

static double chain_rate(const Problem *p, int node, Stencil u)
{
    const double curved = u.before * u.after + u.here * (u.here - u.before);
    return weight(node) * (row_times(p->pull, u) + p->square * curved);
}

static void chain_slope(const void *model, int n, const double *u, double *rate)
{
    const Problem *p = model;
    count_call();
    for (int i = 0; i < n; i++) {
        const double before = i > 0 ? u[i - 1] : p->rod.ambient;
        rate[i] = chain_rate(p, i, (Stencil){before, u[i], i < n - 1 ? u[i + 1] : p->rod.right});
    }
    rate[p->linked] += p->link * u[n - 1];
}

/* The forward differences of chain_rate, worked out by algebra. */
static void true_row(const Problem *p, int node, double *row)
{
    const Stencil u = around(p->u, p->n, node, p->rod.ambient, p->rod.right);
    row[0] = node > 0 ? weight(node) * (p->pull.lower + p->square * (u.after - u.here)) : 0.0;
    row[1] = weight(node) * (p->pull.diagonal + p->square * (2.0 * u.here + p->nudge - u.before));
    row[2] = node < p->n - 1 ? weight(node) * (p->pull.upper + p->square * u.before) : 0.0;
}

static void same_u(const Problem *p, int node, double *u)
{
    *u = p->u[node % PERIOD];
}

static System given_chain(Problem *p)
{
    given_integer("n", &p->n);
    given("nudge", &p->nudge);
    given_nodes(p, "u", p->u);
    if (p->n <= PERIOD) {
        given("the chain's pull to the left (1/s)", &p->pull.lower);
    }
    return (System){chain_slope, p, p->n};
}

static void chains(void)
{
    every_problem("a chain", NULL);
    CASE("a chain that grows", draw_problem(3))->pull = (Row){-2.3, 4.4, -0.7};
    CASE("a chain with one node at 0", draw_problem(5))->u[1] = 0.0;
    CASE("a chain at rest, with a nudge of 10",
         (Problem){4, .pull = {3.0, -4.0, 0.0}, .square = 0.1, .nudge = 10.0, .per_second = 1.0});
    Problem *faint = EXTREME_CASE("a chain with very weak couplings", draw_problem(3));
    faint->pull = (Row){2e-8, -4.4, 7e-9};
    faint->square = 0.0;
    Problem *gentle = EXTREME_CASE("a nudge that is far smaller than u", draw_problem(4));
    gentle->nudge = 1.3e-4;
    gentle->per_second = 1e4; /* The rounding grows as the nudge shrinks. */
}

static void entries(void *each)
{
    Problem *p = each;
    const System system = given_chain(p);
    give_up_after(JACOBIAN_CALLS);
    YOURS_VOID(band_jacobian, &system, lay_out(p, ARRAY_U, p->u), p->nudge,
               lay_out(p, ARRAY_MATRIX, NULL), lay_out(p, ARRAY_WORK, NULL));
    compare_nodes(p, ARRAY_MATRIX, "lower entry|diagonal entry|upper entry", true_row,
                  p->per_second);
    compare_nodes(p, ARRAY_U, "u after the call", same_u, p->kelvins);
}

static Problem *with_true_matrix(Problem *p, bool linear)
{
    p->square = linear ? 0.0 : p->square;
    for (int i = 0; i < p->n; i++) {
        true_row(p, i, (double *)&p->matrix[i]);
    }
    return p;
}

/* In this function and the next, the sign of the error depends on whether n is odd. */
static void spoil_entry(Problem *p)
{
    const int row = p->n % 3 == 0 ? p->n - 1 : p->n / 2;
    with_true_matrix(p, false)->matrix[row].diagonal +=
        copysign(1.37 * p->per_second, p->n % 2 ? p->v[row] : -p->v[row]);
}

static void link_ends(Problem *p)
{
    const double last = p->v[p->n - 1];
    with_true_matrix(p, false)->link = copysign(1.37 * p->per_second, p->n % 2 ? last : -last);
}

static void gaps(void)
{
    every_problem("a wrong entry", spoil_entry);
    every_problem("a chain with linked ends", link_ends);
    with_true_matrix(CASE("a right matrix for a nonlinear chain", draw_problem(5)), false);
    with_true_matrix(CASE("a right matrix for a linear chain", draw_problem(4)), true);
    CASE("a random matrix, with a nudge of 10", draw_problem(4))->nudge = 10.0;
    Problem *still = CASE("a link to a node at which v is 0", draw_problem(4));
    link_ends(still);
    still->v[0] = 0.0;
    Problem *tiny = EXTREME_CASE("a tiny v with a huge nudge", draw_problem(2));
    tiny->v[0] = tiny->v[1] = tiny->per_second = 1.3e-18;
    tiny->nudge /= tiny->v[0];
    Problem *slight = EXTREME_CASE("an entry that is very slightly wrong", draw_problem(4));
    with_true_matrix(slight, true)->matrix[2].upper += 1.4e-8;
}

static void gap(void *each)
{
    Problem *p = each;
    const System system = given_chain(p);
    const int n = p->n;
    given_nodes(p, "v", p->v);
    given_matrix(p);
    give_up_after(GAP_CALLS);
    const double yours =
        YOURS(jacobian_gap, &system, lay_out(p, ARRAY_U, p->u), lay_out(p, ARRAY_MATRIX, p->matrix),
              lay_out(p, ARRAY_V, p->v), p->nudge, lay_out(p, ARRAY_WORK, NULL));
    SHOW(PLOT_NONE, "The two terms of the gap", "node|difference|J v");
    double known = 0.0;
    for (int k = 0; k < sample_size(n); k++) {
        const int i = sample_node(n, k);
        const Stencil u = around(p->u, n, i, p->rod.ambient, p->rod.right);
        const Stencil v = around(p->v, n, i, 0.0, 0.0);
        const Stencil moved = {u.before + p->nudge * v.before, u.here + p->nudge * v.here,
                               u.after + p->nudge * v.after};
        const double difference = (chain_rate(p, i, moved) - chain_rate(p, i, u)) / p->nudge +
                                  (i == p->linked ? p->link * p->v[(n - 1) % PERIOD] : 0.0);
        known = fmax(known, fabs(difference - row_times(p->matrix[i % PERIOD], v)));
        SHOW_ROW(i, difference, row_times(p->matrix[i % PERIOD], v));
    }
    compare("gap", yours, known, fmax(known, p->per_second));
    compare_nodes(p, ARRAY_U, "u after the call", same_u, p->kelvins);
}

/* The link is so strong that the largest error is at its node, which is in the sample. */
static void long_chains(void)
{
    CASE("a Jacobian with n = 1,001", draw_problem(1001));
    CASE("a Jacobian with n = 100,000", draw_problem(LARGE_NODES));
    use_experiment(gap);
    Problem *linked = CASE("a gap with n = 100,000", draw_problem(LARGE_NODES));
    linked->link = JUNK;
    linked->linked = sample_node(LARGE_NODES, SAMPLE_COUNT - 2);
}

const LabCheck jacobian_checks[] = {
    {CHECK("pattern", sizes, pattern), .functions = "pattern_row pattern_size",
     .meaning = "The pattern must hold each node and its neighbours, and nothing else.",
     .method = "Your rows and your number of entries are compared with the true ones, for n "
               "from 1 to 100,000. The first and last rows are shorter than the others.",
     .tryouts = {{"n=4 show=jacobian", "first", 2.0, 1e-9, "Node 3 depends on nodes 2 and 3."},
                 {"n=4 show=jacobian", "last", 3.0, 1e-9, "There is no node after node 3."}}},
    {CHECK_WITHIN("entries", chains, entries, DIFFERENCE_TOLERANCE),
     .functions = "band_jacobian pattern_row",
     .meaning = "Each entry must be its forward difference, all from 4 slope calls.",
     .method = "The system is the grader's own chain of nodes, which is nonlinear and not "
               "symmetric. Each of your entries is compared with the difference that nudging "
               "one node alone gives. Your code is stopped at its fifth call of the slope."},
    {CHECK_WITHIN("gap", gaps, gap, DIFFERENCE_TOLERANCE), .functions = "jacobian_gap",
     .meaning = "The gap must reveal a wrong entry, or a coupling the pattern lacks.",
     .method = "The grader hands you its own matrices. Some are right, some have a wrong entry, "
               "and some lack a link between the ends of the chain. Your gap is compared with "
               "the header's formula. Your code is stopped at its third call of the slope."},
    {CHECK_WITHIN("jacobian-cost", long_chains, entries, DIFFERENCE_TOLERANCE),
     .functions = "band_jacobian jacobian_gap",
     .meaning = "A long chain must give the right result, with no extra slope calls.",
     .method = "Your Jacobian and your gap are tried on chains of up to 100,000 nodes. A dense "
               "matrix would need 80 GB, so asking for one ends in a crash."},
    {0},
};
