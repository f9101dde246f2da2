/* The whole simulator: the student's rod, Jacobian and step, against the decay of a sine. */
#include "problems.h"

enum {
    SMALL_NODES = 7,
    FINEST_NODES = 63,
    STEP_COUNT = 32,
};

/* The rod is linear, so a finite difference is exact for any nudge. A large one rounds least. */
#define NUDGE 1.0

/* The matrix I - h J has entries near 1e7 and an eigenvalue near 1, so rounding leaves about 1e-8
 * of the step's change. A wrong band or a wrong equation leaves a large part of that change. */
#define LARGE_TOLERANCE 1e-5

/* Each step adds rounding of about 1e-14. */
#define BALANCE_TOLERANCE 1e-10

static double decay_rate(const Rod *rod, double wavenumber)
{
    return rod->diffusivity * wavenumber * wavenumber + rod->cooling;
}

static double grid_rate(const Rod *rod, int n)
{
    return decay_rate(rod, 2.0 * (n + 1) / rod->length * sin(M_PI / 2.0 / (n + 1)));
}

/* The temperature is half a period of a sine (the arch), `kelvins` high, plus the profile at which
 * the rod settles. On the grid, that profile is the sum of one hyperbolic sine from each end. */
static void arch_at(const Problem *p, int node, double *u)
{
    const Rod *rod = &p->rod;
    const double gaps = p->n + 1.0;
    *u = rod->ambient + p->kelvins * sin(M_PI * (node + 1) / gaps);
    if (rod->left != rod->ambient || rod->right != rod->ambient) {
        const double k = 2 * asinh(sqrt(rod->cooling / rod->diffusivity) * rod->length / gaps / 2);
        *u += (rod->left - rod->ambient) * sinh(k * (p->n - node)) / sinh(k * gaps) +
              (rod->right - rod->ambient) * sinh(k * (node + 1)) / sinh(k * gaps);
    }
}

static double *fill_arch(Problem p, double share, double *u)
{
    p.kelvins *= share;
    for (int i = 0; i < p.n; i++) {
        arch_at(&p, i, &u[i]);
    }
    return u;
}

/* A run lasts for h, which is about `part` times as long as the arch takes to decay. */
static void add_rods(int first_n, int second_n, double part)
{
    Problem p = draw_problem(first_n);
    p.kelvins = draw(40.0, 70.0);
    p.h = part * draw(1.2, 1.8) / grid_rate(&p.rod, SMALL_NODES);
    CASE("a rod with a hot end and a cold one", p);
    p.n = second_n;
    p.rod.left = p.rod.right = p.rod.ambient;
    CASE("a rod with ends as warm as the air", p);
}

static void short_rods(void)
{
    add_rods(SMALL_NODES, SMALL_NODES, 1.0);
}

static void long_rods(void)
{
    add_rods(1001, LARGE_NODES, 1.0 / 400.0);
}

static Problem *given_arch(Problem *p)
{
    given_rod(p);
    given("height of the sine (K)", &p->kelvins);
    given("T (s)", &p->h);
    return p;
}

static void your_slope(const void *rod, int n, const double *u, double *rate)
{
    count_call();
    YOURS_VOID(rod_slope, rod, n, u, rate);
}

static void your_step(const void *problem, double t, double h, void *u)
{
    const Problem *p = problem;
    const System system = {your_slope, &p->rod, p->n};
    (void)t;
    YOURS_VOID(band_jacobian, &system, u, NUDGE, lay_out(p, ARRAY_MATRIX, NULL),
               lay_out(p, ARRAY_WORK, NULL));
    YOURS_VOID(implicit_step, &system, as_left(ARRAY_MATRIX), h, u, as_left(ARRAY_WORK));
    read_back(u, (size_t)p->n * sizeof(double));
}

static void exact_arch(const void *problem, double t, double *u)
{
    const Problem *p = problem;
    fill_arch(*p, exp(-t * grid_rate(&p->rod, p->n)), u);
}

static void time_order(void *each)
{
    const Problem *p = given_arch(each);
    const double peak = p->kelvins, scale[SMALL_NODES] = {peak, peak, peak, peak, peak, peak, peak};
    const char *labels = "u0 (C)|u1 (C)|u2 (C)|u3 (C)|u4 (C)|u5 (C)|u6 (C)";
    const Motion motion = {p, p->h, labels, .exact = exact_arch, .scale = scale, .step = your_step};
    require_convergence(motion, STEP_COUNT, 1.0);
}

/* The known value is that of the same step without a grid, so only the grid's error is left. */
static void space_order(void *each)
{
    Problem *p = given_arch(each);
    const double share = 1.0 / (1.0 + p->h * decay_rate(&p->rod, M_PI / p->rod.length));
    double u[FINEST_NODES], known[FINEST_NODES], order = NAN;
    for (; p->n <= FINEST_NODES; p->n = 2 * p->n + 1) {
        your_step(p, 0.0, p->h, fill_arch(*p, 1.0, u));
        const double error = fabs(u[p->n / 2] - fill_arch(*p, share, known)[p->n / 2]);
        order = halving_row(p->rod.length / (p->n + 1), error, 2.0);
    }
    require_between("order", order, 2.0 - ORDER_SLACK, 2.0 + ORDER_SLACK);
}

static double heat_held(const Problem *p, const double *u)
{
    double sum = 0.0;
    for (int i = 0; i < p->n; i++) {
        sum += u[i] - p->rod.ambient;
    }
    return sum * p->rod.length / (p->n + 1);
}

static void heat_balance(void *each)
{
    const Problem *p = given_arch(each);
    const double dx = p->rod.length / (p->n + 1), h = p->h / STEP_COUNT;
    double u[SMALL_NODES];
    double expected = heat_held(p, fill_arch(*p, 1.0, u));
    for (int step = 1; step <= STEP_COUNT; step++) {
        your_step(p, 0.0, h, u);
        const double held = heat_held(p, u);
        const double drop = p->rod.left - u[0] + p->rod.right - u[p->n - 1];
        expected += h * (p->rod.diffusivity * drop / dx - p->rod.cooling * held);
        compare_at(step * h, "heat held (K m)", held, expected, p->kelvins * p->rod.length);
    }
}

static void long_rod(void *each)
{
    Problem *p = each;
    given_integer("n", &p->n);
    given("h (s)", &p->h);
    const System system = {your_slope, &p->rod, p->n};
    give_up_after(JACOBIAN_CALLS);
    YOURS_VOID(band_jacobian, &system, fill_arch(*p, 1.0, lay_out(p, ARRAY_U, NULL)), NUDGE,
               lay_out(p, ARRAY_MATRIX, NULL), lay_out(p, ARRAY_WORK, NULL));
    give_up_after(1);
    YOURS_VOID(implicit_step, &system, as_left(ARRAY_MATRIX), p->h, as_left(ARRAY_U),
               as_left(ARRAY_WORK));
    const double change = p->kelvins - p->kelvins / (1.0 + p->h * grid_rate(&p->rod, p->n));
    p->kelvins -= change;
    compare_nodes(p, ARRAY_U, "new u (C)", arch_at, change);
}

const LabCheck simulator_checks[] = {
    {CHECK("time-order", short_rods, time_order),
     .functions = "rod_slope band_jacobian implicit_step",
     .meaning = "On a fixed grid, halving the step must halve the error.",
     .method = "A temperature profile in the shape of a sine decays on 7 nodes, and is compared "
               "with the exact solution of those 7 equations. Almost any Jacobian passes, because "
               "it changes the size of the error but not its order."},
    {CHECK("space-order", short_rods, space_order),
     .functions = "rod_slope band_jacobian implicit_step",
     .meaning = "Halving the spacing must divide the grid's error by 4.",
     .method = "A temperature profile in the shape of a sine takes one long step on 7, 15, 31 and "
               "63 nodes. Its middle is compared with the same step without a grid, so the step's "
               "own error drops out."},
    {CHECK_WITHIN("heat-balance", short_rods, heat_balance, BALANCE_TOLERANCE),
     .functions = "rod_slope band_jacobian implicit_step",
     .meaning = "The heat held must change by what crosses the ends and the side.",
     .method = "The heat held by 7 nodes is the sum of dx (u - ambient). Backward Euler changes "
               "it by exactly h times the inflow at the end of the step.",
     .tryouts = {{"n=3 left=8 peak=0 h=1e9 T=1e9", "last", 2.0, 1e-6,
                  "So long a step must reach the straight line 6, 4, 2."}}},
    {CHECK_WITHIN("long-rod", long_rods, long_rod, LARGE_TOLERANCE),
     .functions = "rod_slope band_jacobian implicit_step band_solve",
     .meaning = "A fine grid must take a long step correctly, in 5 calls of the slope.",
     .method = "A temperature profile in the shape of a sine takes one step on 1,001 nodes, and "
               "one on 100,000. The second step is millions of times the explicit limit. The error "
               "is divided by the change that the step should make."},
    {0},
};
