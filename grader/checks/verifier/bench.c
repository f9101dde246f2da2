/* The problem with a known solution, and the solvers. All but the rigged one solve any problem. */
#include "bench.h"

static const double WOBBLE = 0.6, PULL = 0.7, FADING = 0.4; /* the rates of the equations, in 1/s */
static const Run WITHOUT_CONTEXT = {
    .problem.size = STATE_CAPACITY, .turn_rate = 0.9, .decay = -1.5, .unit = 1.0, .second = 1.0};

static const Run *run_of(const void *context)
{
    return context ? context : &WITHOUT_CONTEXT;
}

/* Here and in the solvers, unused components get junk, so that a tool which reads them fails. */
State true_solution(const void *context, double t)
{
    const Run *run = run_of(context);
    t /= run->second;
    State state = {{[FOLLOWER] = cos(t), [DECAY] = run->decay * exp(-FADING * t)}};
    whirl_solution(&(Whirl){run->turn_rate, WOBBLE}, t, state.y);
    for (int i = 0; i < STATE_CAPACITY; i++) {
        state.y[i] = i < run->problem.size ? run->unit * state.y[i] : 1e3 * (t + run->unit);
    }
    return state;
}

/* Far from the true follower, the slope and the invariant are NaN, as a square root can be. */
static bool is_refused(const Run *run, State state)
{
    return run->problem.size > FOLLOWER && fabs(state.y[FOLLOWER]) > 2.0 * run->unit;
}

static State true_slope(const void *context, double t, State state)
{
    const Run *run = run_of(context);
    const Whirl whirl = {run->turn_rate, WOBBLE};
    t /= run->second;
    double y[STATE_CAPACITY] = {0.0};
    if (run->problem.size == 1) {
        whirl_solution(&whirl, t, y); /* the first equation needs the second component */
    }
    for (int i = 0; i < run->problem.size; i++) {
        y[i] = state.y[i] / run->unit;
    }
    State slope = {
        {[FOLLOWER] = is_refused(run, state) ? NAN : PULL * (cos(t) - y[FOLLOWER]) - sin(t),
         [DECAY] = -FADING * y[DECAY]}};
    whirl_slope(&whirl, t, y, slope.y);
    for (int i = 0; i < STATE_CAPACITY; i++) {
        slope.y[i] = i < run->problem.size ? slope.y[i] * run->unit / run->second : 1e3;
    }
    return slope;
}

/* The whirl keeps its radius. */
double whirl_invariant(const void *context, State state)
{
    const Run *run = run_of(context);
    const double growth = hypot(state.y[WHIRL_X], state.y[WHIRL_Y]) - run->unit;
    return is_refused(run, state) ? NAN : run->unit * run->level + growth;
}

const Problem *given_run(Run *run, const char *solver_label)
{
    Problem *problem = &run->problem;
    const void *context = run->no_context ? NULL : run;
    const double start_time = run->times[0] * run->second, end_time = run->times[1] * run->second;
    *problem = (Problem){run->size, true_slope, context, {{0.0}}, start_time, end_time};
    problem->start = true_solution(context, start_time);
    given_method(solver_label, &run->solver);
    given("start_time (s)", &problem->start_time);
    given("end_time (s)", &problem->end_time);
    given_integer("size", &problem->size);
    given_array("start.y", problem->start.y, problem->size);
    if (context) {
        given("the rate in the context", &run->turn_rate);
    }
    return problem;
}

static State moved(const Problem *problem, State state, double h, State slope)
{
    for (int i = 0; i < STATE_CAPACITY; i++) {
        state.y[i] = i < problem->size ? state.y[i] + h * slope.y[i] : 1e3 / h;
    }
    return state;
}

static State euler(const Problem *problem, double t, State state, double h)
{
    return moved(problem, state, h, problem->slope(problem->context, t, state));
}

static State midpoint(const Problem *problem, double t, State state, double h)
{
    const State middle = euler(problem, t, state, h / 2.0);
    return moved(problem, state, h, problem->slope(problem->context, t + h / 2.0, middle));
}

/* RK4, whose stages are `tick` times as far on in time as they should be. */
static State four_stages(const Problem *problem, double t, State state, double h, double tick)
{
    static const double nodes[] = {0.0, 0.5, 0.5, 1.0};
    static const double weights[] = {1.0 / 6.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 6.0};
    State slope = {{0.0}};
    State end = state;
    for (int stage = 0; stage < 4; stage++) {
        const double reach = nodes[stage] * h;
        slope =
            problem->slope(problem->context, t + tick * reach, moved(problem, state, reach, slope));
        end = moved(problem, end, weights[stage] * h, slope);
    }
    return end;
}

static State rk4(const Problem *problem, double t, State state, double h)
{
    return four_stages(problem, t, state, h, 1.0);
}

static State stopped_clock(const Problem *problem, double t, State state, double h)
{
    return four_stages(problem, t, state, h, 0.0);
}

static State hasty(const Problem *problem, double t, State state, double h)
{
    return rk4(problem, t, state, 1.1 * h);
}

static State standing_still(const Problem *problem, double t, State state, double h)
{
    (void)problem, (void)t, (void)h;
    return state;
}

static State all_zeros(const Problem *problem, double t, State state, double h)
{
    (void)problem, (void)t, (void)state, (void)h;
    return (State){{0.0}};
}

static State with_plants(const Problem *problem, double t, State state, double h)
{
    const Run *run = run_of(problem->context);
    const double span = run->problem.end_time - run->problem.start_time;
    const double node = (t + h - run->problem.start_time) / span * run->steps;
    state = true_solution(run, t + h);
    for (const Plant *plant = run->plants; plant < run->plants + 2; plant++) {
        state.y[plant->component] +=
            fabs(node - plant->node) < 0.01 ? run->unit * plant->amount : 0.0;
    }
    return state;
}

const Solver SOLVERS[] = {midpoint,       rk4,       euler,      stopped_clock, hasty,
                          standing_still, all_zeros, with_plants};

void given_method(const char *label, Method *method)
{
    given_choice(
        label, method,
        "midpoint|RK4|Euler|RK4 with a stopped clock|hasty RK4|standing still|zeros|rigged");
}
