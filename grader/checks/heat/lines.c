/* The lines stage: the grid, and the rod's equation on it. */
#include "problems.h"

static void rods(void)
{
    every_problem("a rod", NULL);
    CASE("a rod with no cooling", draw_problem(5))->rod.cooling = 0.0;
    CASE("a rod in air at 0 degrees", draw_problem(3))->rod.ambient = 0.0;
    CASE("a rod with both ends at 0 degrees", draw_problem(6))->rod = (Rod){2, 1, 3, 5, 0, 0};
    CASE("a rod at 0 degrees throughout", (Problem){9, {1, 0.1, 0.3, 20, 0, 0}, .kelvins = 20.0});
    CASE("a rod with n = 100,000", draw_problem(LARGE_NODES));
    EXTREME_CASE("a tiny rod", draw_problem(3))->rod = (Rod){1.3e-13, 4e-13, 2e14, 15, 70, -6};
    EXTREME_CASE("a huge rod", draw_problem(4))->rod = (Rod){1.3e10, 4e3, 2e-16, 15, 70, -6};
    EXTREME_CASE(
        "a rod that has very nearly settled",
        (Problem){
            4, {1.5, 0.3, 0.7, 20, 20, 20}, .u = {20, 20 + 7e-9, 20 + 3e-9, 20}, .kelvins = 20});
    EXTREME_CASE("a rod with very weak cooling", draw_problem(2))->rod.cooling = 3e-10;
    EXTREME_CASE("a rod that hardly conducts", draw_problem(2))->rod.diffusivity = 3e-11;
}

static double conduction(const Problem *p)
{
    const double gaps_per_metre = (p->n + 1.0) / p->rod.length;
    return p->rod.diffusivity * gaps_per_metre * gaps_per_metre;
}

/* The first node is asked for again at the end, to find code that remembers a call. Code may add up
 * dx, and each addition may round by 1e-16, so a distant node gets a wider tolerance. */
static void grid(void *each)
{
    const Problem *p = given_rod(each);
    const double dx = p->rod.length / (p->n + 1.0);
    compare("spacing (m)", YOURS(rod_spacing, &p->rod, p->n), dx, dx);
    for (int k = 0; k <= sample_size(p->n); k++) {
        const int node = sample_node(p->n, k);
        where("node", node);
        compare("position (m)", YOURS(rod_position, &p->rod, p->n, node), dx + dx * node,
                p->rod.length * fmax(1.0, node / 5000.0));
    }
}

static void true_rate(const Problem *p, int node, double *rate)
{
    const Stencil u = around(p->u, p->n, node, p->rod.left, p->rod.right);
    *rate = conduction(p) * ((u.before - u.here) + (u.after - u.here)) +
            p->rod.cooling * (p->rod.ambient - u.here);
}

static void slope(void *each)
{
    Problem *p = given_rod(each);
    given_nodes(p, "u (C)", p->u);
    YOURS_VOID(rod_slope, &p->rod, p->n, lay_out(p, ARRAY_U, p->u), lay_out(p, ARRAY_V, NULL));
    const double size = (conduction(p) + p->rod.cooling) * (2.0 * p->kelvins + fabs(p->rod.left));
    compare_nodes(p, ARRAY_V, "rate (K/s)", true_rate, size);
}

static void explicit_step(void *each)
{
    const Problem *p = given_rod(each);
    const double known = 2.0 / (4.0 * conduction(p) + p->rod.cooling);
    compare("step (s)", YOURS(rod_explicit_step, &p->rod, p->n), known, known);
}

const LabCheck lines_checks[] = {
    {CHECK("grid", rods, grid), .functions = "rod_spacing rod_position",
     .meaning = "The nodes and the two ends must lie equally far apart.",
     .method = "Your spacing and your positions are compared with the true ones, for n from 1 "
               "to 100,000. A count that is off by one is easiest to see at a small n.",
     .tryouts = {{"n=3 length=2 show=profile T=0", "x", 1.5, 1e-9,
                  "Three nodes cut the rod into four equal gaps."}}},
    {CHECK("slope", rods, slope), .functions = "rod_slope rod_spacing",
     .meaning = "A node must warm by what flows in from both sides and from the air.",
     .method = "Your rate at each node is compared with the sum of the three flows into it. See "
               "whether it is wrong at an end, at every node, or only where there is cooling.",
     .tryouts = {{"n=1 length=4 peak=0 left=8 right=4 cooling=3 ambient=5 show=profile T=0", "rate",
                  18.0, 1e-9, "The one node is at 0 and gains (8 + 4) / 2^2 + 3 * 5."}}},
    {CHECK("explicit-step", rods, explicit_step), .functions = "rod_explicit_step rod_spacing",
     .meaning = "The explicit step must be 2 divided by the fastest possible decay rate.",
     .method = "Your step is compared with the header's formula, for n from 1 to 100,000. "
               "Cooling matters most on a coarse grid, and conduction on a fine one."},
    {0},
};
