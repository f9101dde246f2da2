/* The dense stage: the cubic within a step, and its turns. */
#include "curves.h"

#include <string.h>

/* Relative to the cubic's largest term, rounding leaves about 1e-15, and a float leaves 1e-8. */
#define CUBIC_TOLERANCE 1e-11

/* The header lets a turn be counted or not if it is within this fraction of a step from an end. */
#define END_ZONE 1e-6

/* The fractions of a step that are tried. The first is repeated at the end, to find code that
 * remembers its result for the same t. */
static const double SHARES[] = {0.375, 0.0,  1e-9,  1e-4,   0.125,      0.25, 0.5,
                                0.625, 0.75, 0.875, 0.9999, 1.0 - 1e-9, 1.0,  0.375};

static void steps(void)
{
    const Place usual = draw_place(0);
    CASE("an ordinary step", step_along(usual, draw_cubic()));
    CASE("a long step", step_along(LONG, draw_cubic()));
    /* In doubles, neither is t0 + h equal to t1 here, nor is h (1 / h) equal to 1. */
    CASE("a step with round times", step_along((Place){-0.7, 0.1, 0, 0.0}, draw_cubic()));
    CASE("a curve that ends where it began", step_along(WHOLE, CUBIC(2.0, 0.0, 1.0, 1.5)));
    CASE("a curve that starts and ends at rest", step_along(FIXED, CUBIC(-2.0, 0.0, 0.0, 1.5)));
    CASE("a curve with equal slopes at its ends", step_along(WHOLE, CUBIC(4.0, 0.0, -0.5, 2.0)));
    EXTREME_CASE("a step that starts very near zero", step_along(FIXED, draw_cubic()))->y0.at[1] =
        1e-30;
    EXTREME_CASE("a step that ends very near zero", step_along(FIXED, draw_cubic()))->y1.at[2] =
        -1e-30;
    EXTREME_CASE("a curve that is nearly straight", step_along(FIXED, CUBIC(1e-16, 0.3, 1e8, 1e8)));
    EXTREME_CASE("a near parabola", step_along(FIXED, CUBIC(2e-8, 0.3, 0.8, 1e8)));
    EXTREME_CASE("a very brief step", step_along((Place){2e-15, 2.4e-15, 0, 0.0}, draw_cubic()));
    EXTREME_CASE("a step late in a run", step_along(LATE, draw_cubic()));
    EXTREME_CASE("a step with one tiny component",
                 step_along((Place){1.3, 1.77, 3, 0.0}, CUBIC(1e-30, 0.3, -0.4, 1.7)));
    EXTREME_CASE("a step with one huge component", step_along(FIXED, CUBIC(1e30, 0.3, -0.4, 1.7)));
}

/* Returns the Hermite cubic at t. `size` becomes the largest of the four terms that define it. */
static double hermite(const EventsStep *step, int i, double t, double *size)
{
    const double h = step->t1 - step->t0, s = (t - step->t0) / h, r = 1.0 - s;
    const double y0 = step->y0.at[i], lead = h * step->slope0.at[i];
    const double y1 = step->y1.at[i], lag = h * step->slope1.at[i];
    *size = fmax(fmax(fabs(y0), fabs(y1)), fmax(fabs(lead), fabs(lag)));
    return r * r * ((1.0 + 2.0 * s) * y0 + s * lead) + s * s * ((1.0 + 2.0 * r) * y1 - r * lag);
}

static void cubic(void *each)
{
    static const char *const labels[] = {"at[0]", "at[1]", "at[2]", "at[3]"};
    EventsStep *step = each;
    given("t0 (s)|t1 (s)", &step->t0);
    given_array("y0.at", step->y0.at, EVENTS_SIZE);
    given_array("y1.at", step->y1.at, EVENTS_SIZE);
    given_array("slope0.at", step->slope0.at, EVENTS_SIZE);
    given_array("slope1.at", step->slope1.at, EVENTS_SIZE);
    SHOW(PLOT_TRAJECTORY, "Two components within the step",
         "t (s)|at[0]|known at[0]|at[3]|known at[3]");
    const size_t count = sizeof SHARES / sizeof *SHARES;
    for (size_t sample = 0; sample < count; sample++) {
        const double t = time_in(step, SHARES[sample]);
        where("t (s)", t);
        const EventsState yours = YOURS(events_interpolate, step, t);
        double known[EVENTS_SIZE], size;
        for (int i = 0; i < EVENTS_SIZE; i++) {
            known[i] = hermite(step, i, t, &size);
            compare(labels[i], yours.at[i], known[i], size);
            if (t == step->t0 || t == step->t1) {
                compare_exactly(labels[i], yours.at[i], known[i]);
            }
        }
        if (sample > 0 && sample + 1 < count) {
            SHOW_ROW(t, yours.at[0], known[0], yours.at[3], known[3]);
        }
    }
}

static void whirls(void)
{
    const double a = draw(1.2, 1.5);
    CASE("a point that goes round a circle", (Whirl){a, draw(0.6, 0.8)});
}

/* A step spans three samples. Its ends are exact, so all the error is the interpolation's. */
static void next_sample(const void *whirl, double t, double spacing, void *state)
{
    const double sample = round(t / spacing), first = sample - fmod(sample, 3.0);
    EventsStep step = {.t0 = first * spacing, .t1 = (first + 3.0) * spacing};
    whirl_solution(whirl, step.t0, step.y0.at);
    whirl_solution(whirl, step.t1, step.y1.at);
    whirl_slope(whirl, step.t0, step.y0.at, step.slope0.at);
    whirl_slope(whirl, step.t1, step.y1.at, step.slope1.at);
    const EventsState yours = YOURS(events_interpolate, &step, (sample + 1.0) * spacing);
    memcpy(state, yours.at, 2 * sizeof(double));
}

static void dense_order(void *whirl)
{
    require_convergence(given_whirl(whirl, 2.3, "at[0]|at[1]", next_sample), 3 * 16, 4.0);
}

typedef struct {
    EventsStep step;
    int component;
    int count;
    double times[2];
} Turning;

static Turning never_turning(Place place, Cubic curve)
{
    return (Turning){.step = step_along(place, curve), .component = place.component};
}

/* Makes a step whose slope is zero at the given fractions of the step, which are in order. */
static Turning turning(Place place, double size, const double *zeros, size_t count)
{
    const Cubic slope = cubic_with_roots(size, zeros, count);
    place.level *= size / 4.0;
    Turning made = never_turning(place, (Cubic){{0.0, slope.c[0], slope.c[1] / 2, slope.c[2] / 3}});
    for (size_t i = 0; i < count; i++) {
        if (zeros[i] > 0.0 && zeros[i] < 1.0) {
            made.times[made.count++] = time_in(&made.step, zeros[i]);
        }
    }
    return made;
}
#define TURNING(place, size, ...) turning(place, size, COUNTED(__VA_ARGS__))

static void turnings(void)
{
    const double early = draw(0.15, 0.35);
    const double late = draw(0.6, 0.85);
    CASE("a curve that peaks and then dips", TURNING(draw_place(2), 9.0, early, late));
    CASE("a curve that dips and then peaks", TURNING(draw_place(1), -9.0, early, late));
    CASE("a curve with one early turn", TURNING(draw_place(3), 5.0, -late, early));
    CASE("a curve with one late turn", TURNING(draw_place(0), -5.0, -early, late));
    CASE("a curve that turns again after t1", TURNING(FIXED, 5.0, 0.9, 1.3));
    CASE("a long step with two turns", TURNING(LONG, 9.0, early, late));
    CASE("a parabola with round numbers", TURNING(WHOLE, -8.0, 0.25));
    CASE("a parabola that dips", TURNING(WHOLE, 8.0, 0.75));
    CASE("a parabola that ends where it began", TURNING(WHOLE, -4.0, 0.5));
    CASE("a parabola with rounding in it", TURNING(FIXED, -4.1, 0.23));
    CASE("a long parabola with rounding in it", TURNING(LONG, 4.3, 0.71));
    CASE("a parabola that turns after t1", TURNING(WHOLE, -4.0, 1.5));
    CASE("a cubic with no square term", TURNING(WHOLE, 12.0, -0.5, 0.5));
    CASE("a curve that starts at rest", TURNING(WHOLE, 12.0, 0.0, 0.5));
    CASE("a curve that ends at rest", TURNING(WHOLE, 12.0, 0.5, 1.0));
    CASE("a curve that slows but goes on", never_turning(WHOLE, (Cubic){{0.0, 1.0, -3.0, 3.25}}));
    CASE("a straight line", never_turning(WHOLE, (Cubic){{0.0, 2.0}}));
    CASE("a straight line with rounding in it", never_turning(FIXED, (Cubic){{0.1, 0.7}}));
    CASE("a constant", never_turning(WHOLE, (Cubic){{0.0}}));
    EXTREME_CASE("a curve that is nearly a parabola", TURNING(FIXED, 2e-6, 0.71, 2e6));
    EXTREME_CASE("a curve that is very nearly a parabola", TURNING(FIXED, 4e-10, 0.71, 1e10));
    EXTREME_CASE("a curve that turns just inside the step", TURNING(FIXED, -5.0, 1e-5, 1.0 - 1e-5));
    EXTREME_CASE("a curve that turns just outside the step",
                 TURNING(FIXED, 5.0, -1e-5, 1.0 + 1e-5));
    EXTREME_CASE("a curve with two close turns", TURNING(FIXED, 5.0, 0.23, 0.23005));
    EXTREME_CASE("a curve that very nearly stops",
                 never_turning(FIXED, (Cubic){{0.0, 3.0 + 1e-8, -6.0, 4.0}}));
    EXTREME_CASE("a small curve", TURNING(FIXED, 1e-7, 0.71, 0.73));
    EXTREME_CASE("a tiny curve", TURNING(FIXED, 1e-30, 0.23, 0.71));
    EXTREME_CASE("a huge curve", TURNING(FIXED, -1e30, 0.23, 0.71));
    EXTREME_CASE("a curve far from zero", TURNING(((Place){2.0, 3.0, 3, 1e7}), 12.0, -0.5, 0.5));
    EXTREME_CASE("a very brief step", TURNING(BRIEF, 9.0, 0.23, 0.71));
    EXTREME_CASE("a step of under 1e-9 s", TURNING(((Place){0.0, 9e-10, 1, 0.83}), 9.0, 0.23, 0.6));
    EXTREME_CASE("a step late in a run", TURNING(LATE, 9.0, 0.23, 0.71));
}

static void turns(void *each)
{
    Turning *known = each;
    const EventsStep *step = &known->step;
    given_component(&known->step, &known->component);
    double times[2] = {0};
    int count = YOURS(events_turns, step, known->component, times);
    READ_BACK(times);
    /* A turn on an end is taken out of the list. */
    const double zone = END_ZONE * (step->t1 - step->t0);
    for (int i = count == 1 || count == 2 ? count - 1 : -1; i >= 0; i--) {
        if (fabs(times[i] - step->t0) <= zone || fabs(times[i] - step->t1) <= zone) {
            times[i] = times[1];
            count--;
        }
    }
    if (compare_exactly("number of turns", count, known->count)) {
        compare_array("times (s)", times, known->times, count, 0.0);
    }
}

const LabCheck dense_checks[] = {
    {CHECK_WITHIN("cubic", steps, cubic, CUBIC_TOLERANCE), .functions = "events_interpolate",
     .meaning = "The state must follow the cubic, and be exactly y0 and y1 at the ends.",
     .method = "The values and slopes of a step determine one cubic for each component. Yours is "
               "compared with it all along the step. At t0 and t1 no rounding is allowed."},
    {CHECK("dense-order", whirls, dense_order), .functions = "events_interpolate",
     .meaning = "Halving the step must divide the error inside it by 16.",
     .method = "A point circles at the rate a + b cos t. The ends of each step are exact, and your "
               "function gives the state one third and two thirds of the way through it. Then the "
               "step is halved. A straight line has order 2, and a parabola has order 3. In the "
               "table, the step is the time between two samples."},
    {CHECK_WITHIN("turns", turnings, turns, 2.0 * TIME_TOLERANCE), /* the known times round too */
     .functions = "events_turns",
     .meaning = "Each turn of the cubic inside the step must be found, earliest first.",
     .method = "The steps turn twice, once or never. Some are parabolas, on which the usual "
               "formula for a quadratic divides by 0. If you report a turn within a millionth of "
               "the step from one of its ends, it is ignored."},
    {0},
};
