/* The whole simulator: the student's steppers, controller and solver together. */
#include "problems.h"

enum {
    MOST_TRIALS = 1500,
};

/* Correct solvers have an error of about rtol on the oscillator, in some 270 trials. Rounding moves
 * that count by a few, and a poor controller or estimate moves it by a hundred or more. */
#define RING_TOLERANCE 1e-5
#define MOST_RING_TRIALS 340.0

/* Correct solvers lose some ten times rtol of the energy in one turn. The position along the orbit
 * is more sensitive, so the final state gets a wider tolerance. */
#define ORBIT_TOLERANCE 1e-6
#define CLOSING_TOLERANCE 1e-5

/* The solver stage requires the exact end, so a few roundings are allowed here. */
#define END_TOLERANCE 1e-13

/* A solve from t = 0. It is the context of its system. */
typedef struct {
    AdaptiveStepper stepper;
    double rtol, end;
    AdaptiveVector y;
    double wn, zeta, drift; /* of the oscillator, whose anchor moves at `drift` m/s */
} Run;

static AdaptiveSolver solver_for(AdaptiveStepper stepper, double atol, double rtol, double step)
{
    return (AdaptiveSolver){stepper,
                            .order = 4,
                            .tolerance = {{{atol, atol, atol, atol}}, rtol},
                            .first_step = step,
                            .min_step = 1e-8,
                            .max_step = 2.0 * step};
}

static void log_point(const void *run, double t, AdaptiveVector y)
{
    (void)run;
    LOG_CALL((Point){.t = t, .y = y});
}

/* Logs each accepted step, and returns the end. */
static Point solve(Run *run, const AdaptiveSystem *system)
{
    given("rtol|end (s)", &run->rtol);
    given_array("y", run->y.at, system->size);
    AdaptiveSolver solver = solver_for(run->stepper, run->rtol / 1000.0, run->rtol, 0.1);
    solver.observer = log_point;
    give_up_after(MOST_TRIALS);
    const AdaptiveResult result = YOURS(adaptive_solve, &solver, system, 0.0, run->y, run->end);
    return (Point){.t = result.t, .y = result.y};
}

/* The tolerance is so loose that the solver makes one trial. */
static AdaptiveTrial whole_solve(const AdaptiveSystem *system, double t, AdaptiveVector y, double h)
{
    const AdaptiveSolver solver = solver_for(your_doubling, 1.0, 1.0, 1.5 * h);
    give_up_after(MOST_TRIALS);
    return (AdaptiveTrial){.value = YOURS(adaptive_solve, &solver, system, t, y, t + h).y};
}

static void solver_run(void)
{
    add_slow_whirl(whole_solve);
}

static AdaptiveVector ring_equation(const void *context, double t, AdaptiveVector y)
{
    const Run *run = context;
    const double stretch = y.at[0] - run->drift * t, speed = y.at[1] - run->drift;
    return (AdaptiveVector){{y.at[1], -run->wn * (2.0 * run->zeta * speed + run->wn * stretch)}};
}

static double ring_position(const Run *run, double t)
{
    const double decay = run->zeta * run->wn, wd = sqrt(run->wn * run->wn - decay * decay);
    return run->drift * t + exp(-decay * t) * (cos(wd * t) + decay / wd * sin(wd * t));
}

static void oscillators(void)
{
    Run run = {your_doubling, .rtol = 1e-6, .y = {{1.0, 0.0}}, .wn = draw(3.7, 4.3)};
    run.zeta = draw(0.04, 0.06);
    run.end = 48.0 / run.wn;
    CASE("a damped oscillator", run);
    run.y.at[1] = run.drift = 0.02;
    CASE("an oscillator whose anchor moves", run);
    CASE("the same solve by Dormand-Prince", run)->stepper = your_dopri;
}

static void work(void *each)
{
    Run *run = each;
    given("wn (rad/s)|zeta|anchor speed (m/s)", &run->wn);
    const Point result = solve(run, &(AdaptiveSystem){ring_equation, run, 2});
    READ_LOG(Point, path, count);
    path[count++] = result;
    require_below("number of trials", calls_counted(), MOST_RING_TRIALS);
    compare_within("final t (s)", result.t, run->end, 0.0, END_TOLERANCE);
    for (int i = 0; i < count; i++) {
        compare_at(path[i].t, "q (m)", path[i].y.at[0], ring_position(run, path[i].t), 0.0);
    }
}

static AdaptiveVector orbit_equation(const void *context, double t, AdaptiveVector y)
{
    (void)context, (void)t;
    const double pull = -pow(hypot(y.at[0], y.at[1]), -3.0);
    return (AdaptiveVector){{y.at[2], y.at[3], pull * y.at[0], pull * y.at[1]}};
}

/* One turn from the far end of an orbit of semi-major axis 1, whose energy is -1/2. */
static void orbits(void)
{
    const double e = draw(0.75, 0.85);
    CASE("one turn of a long, thin orbit",
         (Run){your_dopri, 1e-8, 2.0 * M_PI, .y = {{1.0 + e, 0, 0, sqrt((1.0 - e) / (1.0 + e))}}});
}

static void orbit_energy(void *each)
{
    Run *run = each;
    const Point result = solve(run, &(AdaptiveSystem){orbit_equation, run, 4});
    READ_LOG(Point, path, count);
    path[count++] = result;
    for (int i = 0; i < count; i++) {
        const double *y = path[i].y.at;
        const double energy = (y[2] * y[2] + y[3] * y[3]) / 2.0 - 1.0 / hypot(y[0], y[1]);
        compare_at(path[i].t, "energy (J/kg)", energy, -0.5, 0.5);
    }
    SHOW(PLOT_LOG_CURVES, "Your steps, which are shortest where the orbit is fastest",
         "t (s)|step (s)");
    for (int i = 1; i + 1 < count; i++) {
        SHOW_ROW(path[i].t, path[i].t - path[i - 1].t);
    }
    compare_within("final t (s)", result.t, run->end, 0.0, END_TOLERANCE);
    require_below("gap after a turn", scaled_distance(result.y.at, run->y.at, NULL, 4),
                  CLOSING_TOLERANCE);
}

const LabCheck simulator_checks[] = {
    {CHECK("global-order", solver_run, fifth_order),
     .functions = "adaptive_doubling adaptive_solve",
     .meaning = "With equal steps, step doubling must be of fifth order overall.",
     .method = "Your solver crosses equal intervals, with so loose a tolerance that each takes "
               "one trial. RK4 alone has order 4, and adding the estimate gains one order."},
    {CHECK_WITHIN("work", oscillators, work, RING_TOLERANCE),
     .functions = "adaptive_doubling adaptive_dopri adaptive_norm adaptive_factor adaptive_solve",
     .meaning = "The solver must meet its tolerance without wasting trials.",
     .method = "Your solver follows a damped oscillator, and each accepted step is compared with "
               "the known motion. A controller makes up for most mistakes with more trials, so the "
               "trials are counted too. A solve is stopped after 1,500 trials."},
    {CHECK_WITHIN("orbit-energy", orbits, orbit_energy, ORBIT_TOLERANCE),
     .functions = "adaptive_dopri adaptive_norm adaptive_factor adaptive_solve",
     .meaning = "A long, thin orbit must close, and keep its energy on the way.",
     .method = "Your solver flies one turn with your Dormand-Prince stepper. The step has to "
               "shrink for the close pass and then grow again. A solve is stopped after 1,500 "
               "trials."},
    {0},
};
