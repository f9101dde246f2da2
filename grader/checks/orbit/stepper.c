/* The stepper stage: velocity Verlet, judged on the grader's own forces. */
#include "kepler.h"

enum {
    RETURN_STEPS = 96,
    LONG_RUN = 12000,
};

/* A symmetric method retraces its path to about 1e-14; RK4 misses by about 1e-5. */
#define RETURN_TOLERANCE 1e-9

static void order(void *each)
{
    require_convergence(given_flight(each, known_gravity, SHORT_ORBITS), ORDER_STEPS, 2.0);
}

static void compare_state(const OrbitState *yours, const OrbitState *known, const Ellipse *units)
{
    compare_all(POSITION_LABELS, &yours->position, &known->position, units->axis);
    compare_all(MOMENTUM_LABELS, &yours->momentum, &known->momentum, units->momentum);
}

static void reversal(void *each)
{
    const Ellipse *ellipse = each;
    Motion motion = given_flight(each, known_gravity, SHORT_ORBITS);
    const Table out = motion_states(&motion, RETURN_STEPS);
    const double h = motion.duration / RETURN_STEPS;
    motion.initial = table_row(&out, RETURN_STEPS);
    motion.duration = -motion.duration;
    const Table back = motion_states(&motion, RETURN_STEPS);
    where("time (s)", 0.0); /* the run back ends at time 0 */
    compare_state((const OrbitState *)table_row(&back, RETURN_STEPS), &ellipse->start, ellipse);

    SHOW(PLOT_CURVES, "The way out and the way back",
         "t (s)|x out (m)|x back (m)|y out (m)|y back (m)", .y_label = "position (m)");
    for (size_t node = 0; node <= RETURN_STEPS; node++) {
        const double *there = table_row(&out, node), *again = table_row(&back, RETURN_STEPS - node);
        SHOW_ROW((double)node * h, there[0], again[0], there[1], again[1]);
    }
}

/* Steps through a bumpy field that has no centre. The ellipse gives the units and the start. */
typedef struct {
    Ellipse units;
    double strength; /* N */
    double h;
    int steps;
    bool no_context; /* the force is handed NULL */
} Trial;

/* Each experiment sets it, for a force that has no context. */
static const Trial *implied_trial;

static Vec2 bumpy_field(const void *context, Vec2 position)
{
    const Trial *trial = context ? context : implied_trial;
    const double x = position.x / trial->units.axis;
    const double y = position.y / trial->units.axis;
    count_call();
    return (Vec2){trial->strength * (0.4 * cos(y) - x),
                  trial->strength * (0.3 * sin(x + 1.0) - 1.3 * y)};
}

static Trial draw_trial(int steps, double metres, double kilograms, double seconds)
{
    Trial trial = {.units = draw_ellipse(metres, kilograms, seconds), .steps = steps};
    trial.strength = draw(4.0, 7.0) * kilograms * metres / (seconds * seconds);
    trial.h = draw(0.25, 0.4) * seconds;
    return trial;
}

static void trials(void)
{
    CASE("an ordinary step", draw_trial(2, 1.0, 1.0, 1.0));
    CASE("a step back in time", draw_trial(1, 1.0, 1.0, 1.0))->h *= -1.0;
    Trial *bare = CASE("a step of 0.1 s with a NULL context", draw_trial(10, 1.0, 1.0, 1.0));
    bare->h = 0.1;
    bare->no_context = true;
    CASE("a start from rest at the origin", draw_trial(7, 1.0, 1.0, 1.0))->units.start =
        (OrbitState){0};
    CASE("a step under no force", draw_trial(3, 1.0, 1.0, 1.0))->strength = 0.0;
    CASE("a step of no length", draw_trial(3, 1.0, 1.0, 1.0))->h = 0.0;
    EXTREME_CASE("a tiny, slow orbit", draw_trial(5, 1e-9, 1e-9, 1e3));
    EXTREME_CASE("a tiny, fast orbit", draw_trial(30, 1e-15, 1e-27, 1e-18))->h *= -1.0;
    EXTREME_CASE("a huge orbit", draw_trial(2, 3e6, 3e6, 3e6));
    EXTREME_CASE("a very short step", draw_trial(3, 1.0, 1.0, 1.0))->h *= 1e-8;
}

static void runs(void)
{
    trials();
    CASE("a run of no steps", draw_trial(0, 1.0, 1.0, 1.0));
    CASE("a run of three steps of 0.1 s", draw_trial(3, 1.0, 1.0, 1.0))->h = 0.1;
    Trial *coasting = CASE("a long run under no force", draw_trial(LONG_RUN, 1.0, 1.0, 1.0));
    coasting->strength = 0.0;
    coasting->h /= LONG_RUN;
}

/* Returns the context for the force. */
static const void *given_trial(Trial *trial)
{
    given("mass (kg)", &trial->units.satellite.mass);
    given(STATE_LABELS, &trial->units.start);
    given("h (s)", &trial->h);
    given("s (N)", &trial->strength);
    given("L (m)", &trial->units.axis);
    if (leading_up()) {
        /* A step that ends at the start, under another force. That force must be forgotten. */
        trial->strength *= 2.0;
        trial->h = 0.0;
    }
    implied_trial = trial;
    return trial->no_context ? NULL : trial;
}

/* The method in its other form: a parabola for the position, a trapezium for the momentum. */
static OrbitState known_end(const Trial *trial, int steps)
{
    const double h = trial->h;
    const double mass = trial->units.satellite.mass;
    Vec2 r = trial->units.start.position;
    Vec2 p = trial->units.start.momentum;
    Vec2 after = bumpy_field(trial, r);
    for (int step = 0; step < steps; step++) {
        const Vec2 before = after;
        r.x += (h * p.x + h * h * before.x / 2.0) / mass;
        r.y += (h * p.y + h * h * before.y / 2.0) / mass;
        after = bumpy_field(trial, r);
        p.x += h * (before.x + after.x) / 2.0;
        p.y += h * (before.y + after.y) / 2.0;
    }
    return (OrbitState){r, p};
}

static void one_step(void *each)
{
    Trial *trial = each;
    const void *context = given_trial(trial);
    const Ellipse *units = &trial->units;
    const OrbitState yours = YOURS(orbit_verlet_step, bumpy_field, context, units->satellite.mass,
                                   units->start, trial->h);
    const OrbitState known = known_end(trial, 1);
    compare_state(&yours, &known, units);
}

static void many_steps(void *each)
{
    Trial *trial = each;
    given_integer("steps", &trial->steps);
    const void *context = given_trial(trial);
    const Ellipse *units = &trial->units;
    const OrbitState yours = YOURS(orbit_verlet_run, bumpy_field, context, units->satellite.mass,
                                   units->start, trial->h, trial->steps);
    const OrbitState known = known_end(trial, trial->steps);
    compare_state(&yours, &known, units);
    require_at_most("number of force calls", calls_counted(), trial->steps + 1);
}

#define FIELD_TEXT                                                                                 \
    " The force is the grader's own. With X = x / L and Y = y / L, it is s (0.4 cos Y - X) along " \
    "x and s (0.3 sin(X + 1) - 1.3 Y) along y."

const LabCheck stepper_checks[] = {
    {CHECK("order", one_ellipse, order), .functions = "orbit_verlet_step",
     .meaning = "Halving the step must divide the error of Verlet by 4.",
     .method = "Your step flies an ellipse under the grader's gravity, twice, the second time "
               "with half the step. The error is the largest distance from Kepler's solution "
               "along the whole way: after a whole orbit, a first-order error can cancel."},
    {CHECK_WITHIN("reversal", one_ellipse, reversal, RETURN_TOLERANCE),
     .functions = "orbit_verlet_step",
     .meaning = "Steps of -h must undo steps of h, to within rounding.",
     .method = "Your step flies out with h and back with -h. Verlet is symmetric in time, so it "
               "returns to its start however long the step is. A step that treats its two ends "
               "differently does not."},
    {CHECK("one-step", trials, one_step), .functions = "orbit_verlet_step",
     .meaning = "One step must be a half kick, a whole drift and a half kick.",
     .method = "Single large steps are compared with the header's formula. A wrong position "
               "comes from the first kick or the drift. If only the momentum is wrong, look at "
               "the second kick." FIELD_TEXT},
    {CHECK_WITHIN("many-steps", runs, many_steps, SUM_TOLERANCE), .functions = "orbit_verlet_run",
     .meaning = "A run must match single steps, with at most steps + 1 calls of force.",
     .method = "Runs of no steps, one, two and more are compared with the header's formula, and "
               "the calls of the force are counted." FIELD_TEXT},
    {0},
};
