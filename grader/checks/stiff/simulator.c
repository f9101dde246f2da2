/* The whole simulator: the student's steppers on the student's Newton method and kinetics. */
#include "problems.h"

enum {
    PAIR_STEPS = 24,
    REACTION_STEPS = 200,
    WATCHED_STEPS = 12,
    PATIENCE = 3,
};

/* BDF2's own errors are about 1e-3 and 1e-5 here. A transient that is not damped leaves 1. */
#define PAIR_TOLERANCE 2e-2
#define REACTION_TOLERANCE 2e-4

static Solution your_solver(const System *system, double t, State known, double gamma, State guess)
{
    return YOURS(newton_solve, system, t, known, gamma, guess);
}

static State your_run(const System *system, State start, double h, int steps)
{
    return converged_state(YOURS(bdf2_run, your_solver, system, 0.0, start, h, steps));
}

static void convergence(void *each)
{
    require_second_order(each, your_solver);
}

static void pairs(void)
{
    CASE("a stiff pair that runs for 1 s", draw(0.8e6, 1.2e6));
}

static void exact_pair(const void *problem, double t, double *state)
{
    const double rate = *(const double *)problem;
    state[0] = (exp(-t) - exp(-rate * t)) * rate / (rate - 1.0);
    state[1] = exp(-t);
}

/* A run returns only its end, so each state takes a run of its own. */
static void step_pair(const void *problem, double t, double h, void *state)
{
    const double rate = *(const double *)problem;
    const Quadratic f = {.a = {-rate, rate, 0.0, -1.0}};
    const System system = {quadratic_slope, quadratic_jacobian, &f};
    *(State *)state = your_run(&system, (State){0.0, 1.0}, h, (int)lround(t / h) + 1);
}

static void stiff_pair(void *rate)
{
    given("rate (1/s)", rate);
    require_motion((Motion){rate, 1.0, "y1|y2", .exact = exact_pair, .step = step_pair},
                   PAIR_STEPS);
}

/* A run of the kinetics from y = (1, 0). */
typedef struct {
    Kinetics rates;
    double h;
    State end;
} Reaction;

static State your_slope(const void *model, double t, State y)
{
    return YOURS(kinetics_slope, model, t, y);
}

static Matrix your_jacobian(const void *model, double t, State y)
{
    return YOURS(kinetics_jacobian, model, t, y);
}

static void true_slope(const void *rates, double t, const void *y, void *slope)
{
    (void)t;
    *(State *)slope = reactions(rates, *(const State *)y);
}

static void reaction_end(void *each)
{
    Reaction *run = each;
    given(RATE_LABELS "|h (s)", run);
    const System system = {your_slope, your_jacobian, &run->rates};
    const State yours = your_run(&system, (State){1.0, 0.0}, run->h, REACTION_STEPS);
    compare_all("last y1|last y2", &yours, &run->end, run->end.y1);
}

/* At first y1 stays near 1, so y2' = k1 - k3 y2^2, and y2 is a tanh. Its decay rate is 2 k3 y2. */
static void reaction_onset(void *each)
{
    Reaction *run = each;
    given(RATE_LABELS "|h (s)", run);
    const System system = {your_slope, your_jacobian, &run->rates};
    const double rate = sqrt(run->rates.k1 * run->rates.k3);
    const double wanted = 9.5 * run->h; /* puts an index of 1 well between two samples */
    SHOW(PLOT_CURVES, "The kinetics turn stiff as y2 builds up", "t (s)|your index|known index",
         .y_label = "stiffness index");
    Sample samples[WATCHED_STEPS];
    int onset = 0;
    for (int i = 0; i < WATCHED_STEPS; i++) {
        const State y = your_run(&system, (State){1.0, 0.0}, run->h, i);
        samples[i] = (Sample){your_jacobian(&run->rates, i * run->h, y), wanted};
        const double known = wanted * 2.0 * rate * tanh(rate * i * run->h) / RK4_REACH;
        const double yours = YOURS(stiffness_index, samples[i].jacobian, wanted);
        SHOW_ROW(i * run->h, yours, known);
        onset += known <= 1.0;
    }
    compare_exactly("onset", YOURS(stiffness_onset, samples, WATCHED_STEPS, PATIENCE), onset);
}

/* With rates that are `speed` times the standard ones, the standard run takes 40 s / speed. */
static void reaction_runs(void)
{
    const double speed = draw(1.2, 2.8);
    const Kinetics rates = {0.04 * speed, 1e4 * speed, 3e7 * speed};
    CASE("the start of Robertson's run", (Reaction){rates, .h = 2e-4 / speed});
    use_experiment(reaction_end);
    CASE("the whole of Robertson's run",
         (Reaction){rates, 40.0 / speed / REACTION_STEPS, {0.7158270687, 9.185535e-6}});
    Reaction *even =
        CASE("a run in which all reactions matter", (Reaction){{0.9, 2.6, 6.1}, 0.003, {1.0, 0.0}});
    for (int i = 0; i < REACTION_STEPS; i++) {
        runge_kutta_step(true_slope, &even->rates, i * even->h, even->h, &even->end, 2);
    }
}

const LabCheck simulator_checks[] = {
    {CHECK("convergence", whirls, convergence), .functions = "bdf2_step newton_solve",
     .meaning = "On a mild problem, BDF2 with your Newton method must be of order 2.",
     .method = "This is bdf2-order with your solver in place of the grader's. A wrong Newton "
               "matrix often passes, since it still reaches the root of a mild problem."},
    {CHECK_WITHIN("stiff-pair", pairs, stiff_pair, PAIR_TOLERANCE),
     .functions = "bdf2_run backward_euler_step bdf2_step newton_solve",
     .meaning = "Steps far beyond RK4's limit must follow the stiff pair's slow motion.",
     .method = "Your run solves y1' = -rate (y1 - y2), y2' = -y2 from (0, 1) in 24 steps. Each "
               "state is compared with the known solution.",
     .tryouts = {{"A=-1e6,1e6,0,-1 h=0.05 T=1", "y1", 0.368, PAIR_TOLERANCE,
                  "The fast decay is over at once, and then y1 follows exp(-t)."}}},
    {CHECK_WITHIN("robertson", reaction_runs, reaction_onset, REACTION_TOLERANCE),
     .functions = "kinetics_slope kinetics_jacobian newton_solve bdf2_run backward_euler_step "
                  "bdf2_step fastest_decay stiffness_index stiffness_onset",
     .meaning = "Robertson's run must turn stiff on time, and end in the known state.",
     .method = "Your run steps your kinetics from y = (1, 0). In the first 12 steps, your "
               "functions must find the onset of stiffness. After 200 longer steps, the state "
               "is compared with its known value."},
    {0},
};
