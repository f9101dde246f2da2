/* The runs that several checks try, and the grader's own walk along one. */
#include "bench.h"

/* A spike of this size changes the radius of the whirl by 1 or more, wherever the point is. */
static const double SPIKE = 3.5;

static double given_or(double value, double usual)
{
    return value != 0.0 ? value : usual;
}

Run completed(Run run)
{
    run.size = run.size ? run.size : STATE_CAPACITY;
    run.steps = run.steps ? run.steps : draw_integer(9, 15);
    run.solver = run.plants[0].node > 0.0 && run.rival != RIGGED ? RIGGED : run.solver;
    if (run.times[1] == 0.0) {
        run.times[0] = draw(0.3, 0.7);
        run.times[1] = draw(2.8, 3.2);
    }
    run.turn_rate = draw(0.8, 1.2);
    run.decay = given_or(run.decay, -1.5);
    run.unit = given_or(run.unit, 1.0);
    run.second = given_or(run.second, 1.0);
    run.atol = given_or(run.atol, draw(0.01, 0.02) * run.unit);
    run.rtol = given_or(run.rtol, draw(0.04, 0.08));
    run.level = given_or(run.level, draw(1.2, 1.6));
    run.scale = given_or(run.scale, draw(0.4, 0.6) * run.unit);
    return run;
}

Epidemic draw_epidemic(void)
{
    Epidemic epidemic = {.infection_rate = draw(1.2, 1.4)};
    epidemic.recovery_rate = draw(0.45, 0.55);
    epidemic.population = draw(2e3, 8e3);
    return epidemic;
}

void every_run(void)
{
    const Plant spike = {4, WHIRL_X, SPIKE}, lost = {3, WHIRL_Y, NAN};
    CASE("a run of the midpoint method", RUN(.solver = MIDPOINT));
    CASE("a run of Euler on two components", RUN(.solver = EULER, .size = 2, .steps = 24));
    CASE("one step of a faulty RK4",
         RUN(.solver = STOPPED_CLOCK, .times = {-0.4, 0.7}, .steps = 1));
    CASE("an accurate run of RK4", RUN(.solver = RK4, .size = 3, .steps = 100));
    CASE("a solver that stands still", RUN(.solver = STANDING_STILL));
    CASE("a solver that gives zeros", RUN(.solver = ALL_ZEROS));
    CASE("a problem whose context is NULL", RUN(.no_context = true));
    CASE("a spike after the first step", RUN(.plants = {{1, WHIRL_X, SPIKE}}));
    CASE("a dip in the last component", RUN(.plants = {{5, DECAY, -SPIKE}}));
    CASE("a spike and then a dip", RUN(.plants = {{1, WHIRL_Y, 0.3}, {2, WHIRL_Y, -0.4}}));
    CASE("a run that is exact up to its end", RUN(.steps = 3, .plants = {spike}));
    CASE("a spike in a run before time 0", RUN(.times = {-3.0, -0.5}, .plants = {spike}));
    /* The spikes at the last node and after it show a step that is lost or added. */
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, RUN(.times = {span->start, span->end}, .steps = span->steps,
                             .plants = {{span->steps, WHIRL_Y, SPIKE},
                                        {span->steps + 1, WHIRL_X, -3.0 * SPIKE}}));
    }
    CASE("a NaN and then a spike", RUN(.plants = {{1, WHIRL_X, NAN}, spike}));
    CASE("a NaN at the last node", RUN(.steps = 3, .size = 2, .plants = {lost}));
    CASE("a NaN in the last component", RUN(.plants = {{5, DECAY, NAN}}));
    CASE("an infinity and then a NaN", RUN(.plants = {{1, WHIRL_X, INFINITY}, lost}));
    CASE("a NaN and then an infinity", RUN(.plants = {lost, {7, WHIRL_X, INFINITY}}));
    CASE("a NaN in an unused component", RUN(.size = 3, .plants = {{2, DECAY, NAN}, spike}));
    CASE("a state where the problem gives NaN", RUN(.plants = {{2, FOLLOWER, SPIKE}}));
    EXTREME_CASE("a run with one tiny mistake", RUN(.plants = {{1, WHIRL_Y, 9e-10}}));
    EXTREME_CASE("a run with tiny values", RUN(.unit = 1e-20));
    EXTREME_CASE("a very short run with tiny values", RUN(.unit = 1e-20, .second = 0x1p-60));
    EXTREME_CASE("a very slow run with huge values", RUN(.unit = 1e15, .second = 0x1p55));
    EXTREME_CASE("a late spike in a run of many steps",
                 RUN(.size = 2, .steps = 1200, .plants = {{1199, WHIRL_X, SPIKE}}));
}

State advanced(const Problem *problem, Method solver, State state, double t, double span, int steps)
{
    for (int step = 0; step < steps; step++) {
        state = SOLVERS[solver](problem, t + step * span / steps, state, span / steps);
    }
    return state;
}

double largest_over(const Run *run, Measure measure, const char *name)
{
    const Problem *problem = &run->problem;
    const double h = (problem->end_time - problem->start_time) / run->steps;
    SHOW(PLOT_CURVES, "The largest value that the grader finds in each step",
         words("t (s)|%s", name));
    Step step = {.h = h, .ends[1] = problem->start, .rival = problem->start};
    double largest = 0.0;
    for (int node = 0; node < run->steps; node++) {
        step.t = problem->start_time + node * h;
        step.ends[0] = step.ends[1];
        step.ends[1] = advanced(problem, run->solver, step.ends[0], step.t, h,
                                run->substeps[0] ? run->substeps[0] : 1);
        step.rival = advanced(problem, run->rival, step.rival, step.t, h, run->substeps[1]);
        const State values = measure(run, &step);
        double here = 0.0;
        for (int i = 0; i < problem->size; i++) {
            here = worse(here, fabs(values.y[i]));
        }
        SHOW_ROW(step.t + h, here);
        largest = worse(largest, here);
    }
    return largest;
}
