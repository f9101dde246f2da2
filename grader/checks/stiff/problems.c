#include "problems.h"

enum {
    WHIRL_STEPS = 128,
};

State quadratic_slope(const void *model, double t, State y)
{
    const Quadratic *q = model;
    const double swing = 1.0 + sin(t) / 2.0;
    return (State){
        (q->a.a11 + swing * q->square.y1 * y.y1) * y.y1 + q->a.a12 * y.y2 + q->force.y1 * cos(t),
        (q->a.a22 + swing * q->square.y2 * y.y2) * y.y2 + q->a.a21 * y.y1 + q->force.y2 * cos(t),
    };
}

Matrix quadratic_jacobian(const void *model, double t, State y)
{
    const Quadratic *q = model;
    return (Matrix){q->a.a11 + (2.0 + sin(t)) * q->square.y1 * y.y1, q->a.a12, q->a.a21,
                    q->a.a22 + (2.0 + sin(t)) * q->square.y2 * y.y2};
}

Quadratic draw_quadratic(double speed)
{
    Quadratic q = {{-1.4 * speed, 0.0, -0.65 * speed, -2.6 * speed},
                   .square = TIMES(speed, (State){-0.7, -1.3}),
                   .force = TIMES(speed, (State){0.45, 0.8})};
    q.a.a12 = speed * draw(1.7, 2.3);
    return q;
}

State reactions(const Kinetics *rates, State y)
{
    const double flows[] = {rates->k1 * y.y1, rates->k2 * y.y2 * (1.0 - y.y1 - y.y2),
                            rates->k3 * y.y2 * y.y2};
    return (State){flows[1] - flows[0], flows[0] - flows[1] - flows[2]};
}

Solution find_root(const System *system, double t, State known, double gamma, State guess,
                   int *count)
{
    Solution now = {guess, false};
    for (*count = 0; *count < NEWTON_LIMIT && !now.converged; ++*count) {
        const State f = system->slope(system->model, t, now.y);
        const Matrix j = system->jacobian(system->model, t, now.y);
        const double miss1 = now.y.y1 - known.y1 - gamma * f.y1;
        const double miss2 = now.y.y2 - known.y2 - gamma * f.y2;
        const double pivot = 1.0 - gamma * j.a11;
        const double share = gamma * j.a21 / pivot;
        const double d2 = (miss2 + share * miss1) / (1.0 - gamma * (j.a22 + share * j.a12));
        const double d1 = (miss1 + gamma * j.a12 * d2) / pivot;
        now.y = (State){now.y.y1 - d1, now.y.y2 - d2};
        now.converged = hypot(d1, d2) < NEWTON_TOLERANCE * (1.0 + LENGTH(now.y));
    }
    return now;
}

State converged_state(Solution solution)
{
    if (!solution.converged) {
        compare_choice("`converged`", false, true, "false|true");
    }
    return solution.y;
}

/* A run of BDF2 on the whirl. */
typedef struct {
    Whirl whirl;
    Solver solve;
    State *previous;
} Turn;

static State slope_of_whirl(const void *model, double t, State y)
{
    double rate[2];
    whirl_slope(model, t, (const double[]){y.y1, y.y2}, rate);
    return (State){rate[0], rate[1]};
}

static Matrix jacobian_of_whirl(const void *model, double t, State y)
{
    const Whirl *whirl = model;
    const double turn = whirl->a * (y.y1 * y.y1 + y.y2 * y.y2) + whirl->b * cos(t);
    const State by = TIMES(2.0 * whirl->a, y);
    return (Matrix){-y.y2 * by.y1, -turn - y.y2 * by.y2, turn + y.y1 * by.y1, y.y1 * by.y2};
}

/* The state before the first is the exact one, so no other method is needed to start. */
static void step_turn(const void *problem, double t, double h, void *state)
{
    const Turn *turn = problem;
    const System system = {slope_of_whirl, jacobian_of_whirl, &turn->whirl};
    double exact[2];
    whirl_solution(&turn->whirl, -h, exact);
    const State previous = t == 0.0 ? (State){exact[0], exact[1]} : *turn->previous;
    State *y = state;
    *turn->previous = *y;
    *y = converged_state(YOURS(bdf2_step, turn->solve, &system, t, previous, *y, h));
}

void whirls(void)
{
    CASE("a point that whirls for 2 s", (Whirl){.a = draw(0.8, 1.2)})->b = draw(0.4, 0.8);
}

void require_second_order(void *whirl, Solver solve)
{
    Turn turn = {*(const Whirl *)whirl, solve, &(State){0}};
    require_convergence(given_whirl(&turn.whirl, 2.0, "y1|y2", step_turn), WHIRL_STEPS, 2.0);
}
