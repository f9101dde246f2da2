/* The root stage: what counts as a crossing, and searches on the grader's own functions. */
#include "curves.h"

enum {
    FAST_CALLS = 30, /* the header's two limits */
    SAFE_CALLS = 150,
};

/* The header's tolerance, and a little for the rounding of the times themselves. */
#define ROOT_TOLERANCE (1.05 * EVENTS_TOLERANCE)

typedef struct {
    EventsDirection direction;
    double before, after;
} Change;

static void changes(void)
{
    /* The last three values make extreme cases, and the product of the two tiny ones rounds to 0.
     * The first value is halved when it is `after`, so that one case falls but stays positive. */
    const double values[] = {0.75, -2.5, 0.0, -0.0, 1e-300, -1e-300};
    for (int pair = 0; pair < 6 * 6; pair++) {
        const int from = pair / 6, to = (pair + 1) % 6;
        const double before = values[from], after = values[to] * (to == 0 ? 0.5 : 1.0);
        for (EventsDirection way = EVENTS_FALLING; way <= EVENTS_EITHER; way++) {
            ADD_CASE(words("a change from %g to %g", before, after), from >= 3 || to >= 3,
                     (Change){way, before, after});
        }
    }
}

static void direction(void *each)
{
    Change *change = each;
    given_choice("direction", &change->direction, DIRECTIONS);
    given("before|after", &change->before);
    const bool yours = YOURS(events_crosses, change->direction, change->before, change->after);
    compare_choice("answer", yours, crosses(change->direction, change->before, change->after),
                   "false|true");
}

/* Each shape has a root at x = 0. Only the ripple has others, at every whole x. */
typedef enum {
    LINE,
    CONVEX,
    CONCAVE,
    WAVY,
    FLAT,
    CLIFF,
    LEDGE,
    WALL,
    PIT,
    PULSE,
    RIPPLE
} Shape;

/* f(t) = size * shape(t - root). */
typedef struct {
    Shape shape;
    double size, low, root, high;
} Search;

static double value_at(const Search *search, double t)
{
    /* A root inside the bracket lies between two doubles, so that no search can end by hitting it.
     * A root at a whole number is left where it is. */
    const bool exact = search->root == search->high || search->root == round(search->root);
    const double x = t - search->root - (exact ? 0.0 : 1e-19);
    /* clang-format off */
    switch (search->shape) {
    case CONVEX:  return search->size * expm1(0.07 * x);
    case CONCAVE: return search->size * -expm1(-0.07 * x);
    case WAVY:    return search->size * (x + 0.15 * (sin(2.0 * x + 1.0) - sin(1.0)));
    case FLAT:    return search->size * x * x * x * x * x;
    case CLIFF:   return search->size * atan(1e4 * x);
    case LEDGE:   return search->size * tanh(1e3 * x);
    case WALL:    return search->size * expm1(14.0 * x);
    case PIT:     return search->size * -expm1(-14.0 * x);
    case PULSE:   return search->size * x * exp(-x * x);
    case RIPPLE:  return search->size * sin(acos(-1.0) * x);
    default:      return search->size * x;
    }
    /* clang-format on */
}

/* Only the first case of each list is drawn, so that no seed decides a count near its limit. */
static Search draw_search(Shape shape, double size)
{
    const double low = draw(0.5, 1.0);
    const double root = draw(2.0, 3.0);
    return (Search){shape, size, low, root, draw(5.0, 7.0)};
}

static void gentle_searches(void)
{
    CASE("a falling line", draw_search(LINE, -3.0));
    CASE("a rise that gets steeper", (Search){CONVEX, 1.0, 1.37, 3.61, 8.93});
    CASE("a fall that gets steeper", (Search){CONVEX, -40.0, -4.83, 0.47, 2.71});
    CASE("a rise that levels off", (Search){CONCAVE, 0.02, -2.19, 2.93, 5.17});
    CASE("a fall that levels off", (Search){CONCAVE, -1.0, 3.41, 5.73, 11.09});
    CASE("a wavy rise", (Search){WAVY, 2.0, -5.57, -3.31, -1.83});
    CASE("a line with round numbers", (Search){LINE, 1.0, 0.0, 1.0, 2.0});
    CASE("a curve with its root at high", (Search){CONCAVE, 1.0, 0.83, 8.29, 8.29});
    EXTREME_CASE("a root just after low", (Search){CONVEX, 1.0, 2.63, 2.63 + 7e-8, 9.97});
    EXTREME_CASE("a root just before high", (Search){CONCAVE, -1.0, -3.11, 4.43 - 1e-8, 4.43});
    EXTREME_CASE("a gentle curve with tiny values", (Search){CONVEX, 1e-14, 1.37, 3.61, 8.93});
    EXTREME_CASE("a gentle curve with huge values", (Search){CONVEX, 1e45, 1.37, 3.61, 8.93});
    EXTREME_CASE("a root very near t = 0", (Search){CONVEX, 1.0, -2.19, 9e-10, 5.17});
}

static void awkward_searches(void)
{
    CASE("a wavy rise", draw_search(WAVY, 1.0));
    CASE("a rise that is flat at its root", (Search){FLAT, 1.0, 1.37, 1.93, 3.23});
    CASE("a fall that is flat at its root", (Search){FLAT, -1.0, -4.83, -3.37, -2.99});
    CASE("a flat root in a long bracket", (Search){FLAT, 1.0, -2.19, -1.23, 7.31});
    CASE("a sudden rise", (Search){CLIFF, 1.0, 3.41, 3.83, 6.19});
    CASE("a sudden fall", (Search){CLIFF, -1.0, -1.57, 0.79, 1.21});
    CASE("a jump between two level stretches", (Search){LEDGE, 1.0, 0.83, 1.67, 3.61});
    CASE("a curve that is very steep at high", (Search){WALL, 1.0, 2.63, 3.01, 4.51});
    CASE("a curve that is very steep at low", (Search){PIT, -1.0, -3.11, -1.61, -1.23});
    CASE("a curve that tends to 0 near high", (Search){PULSE, 1.0, -2.19, -1.23, 7.31});
    CASE("a curve that tends to 0 near low", (Search){PULSE, -1.0, -2.19, 6.47, 7.31});
    CASE("a curve with three roots", (Search){RIPPLE, 1.0, 0.31, 1.67, 3.43});
    CASE("a rise with its root at high", (Search){WAVY, 1.0, 1.37, 3.23, 3.23});
    CASE("a fall with its root at high", (Search){WAVY, -1.0, -4.83, -2.99, -2.99});
    CASE("a flat root at a round number", (Search){FLAT, -1.0, -1.0, 0.0, 3.0});
    /* In doubles, -0.3 + (0.1 + 0.3) is beyond 0.1, so a chord to this root leaves the bracket. */
    CASE("a line with round ends", (Search){LINE, 1.0, -0.3, 0.1, 0.1});
    EXTREME_CASE("a curve with tiny values", (Search){WAVY, 1e-14, 1.37, 2.11, 3.23});
    EXTREME_CASE("a curve with huge values", (Search){WAVY, -1e14, -4.83, -3.71, -2.99});
    EXTREME_CASE("a root just after low", (Search){WAVY, 1.0, 2.63, 2.63 + 2e-12, 4.51});
    EXTREME_CASE("a bracket shorter than the tolerance",
                 (Search){LINE, 1.0, 3e-10, 3.04e-10, 3.1e-10});
    EXTREME_CASE("a very short bracket", (Search){CLIFF, 1.0, 3.41, 3.41 + 2.7e-9, 3.41 + 9e-9});
    EXTREME_CASE("a flat root late in a run", (Search){FLAT, 1.0, 901.37, 902.47, 903.23});
}

/* The context of f. */
typedef struct {
    const Search *search;
    double *outside; /* how far the calls have strayed from the bracket */
} Watch;

static double farther_outside(const Search *search, double t, double so_far)
{
    return worse(so_far, worse(search->low - t, t - search->high));
}

static double watched_function(const void *context, double t)
{
    const Watch *watch = context;
    count_call();
    *watch->outside = farther_outside(watch->search, t, *watch->outside);
    return value_at(watch->search, t);
}

static void search_within(Search *search, int most_calls)
{
    given("scale of f|low (s)|root of f (s)|high (s)", &search->size);
    SHOW(PLOT_CURVES, "The function that is searched", "t (s)|f");
    for (int point = 0; point <= 40 && explaining(); point++) {
        const double t = search->low + (search->high - search->low) * point / 40.0;
        SHOW_ROW(t, value_at(search, t));
    }
    double outside = 0.0;
    const Watch watch = {search, &outside};
    give_up_after(SAFE_CALLS);
    const double yours = YOURS(events_root, watched_function, &watch, search->low, search->high);
    READ_BACK(outside);
    const double other_root = search->shape == RIPPLE ? round(yours - search->root) : 0.0;
    compare("root (s)", yours, search->root + fmax(-1.0, fmin(other_root, 1.0)), 0.0);
    require_at_most("number of calls", calls_counted(), most_calls);
    compare_exactly("distance outside the bracket (s)", farther_outside(search, yours, outside), 0);
}

static void fast_root(void *each)
{
    search_within(each, FAST_CALLS);
}

static void safe_root(void *each)
{
    search_within(each, SAFE_CALLS);
}

static const Reading search_readings[] = {
    {0.0, HUGE_VAL,
     "A call of f, or the result, lay outside the bracket. What keeps each guess between its ends?",
     "distance outside the bracket"},
    {FAST_CALLS, SAFE_CALLS,
     "The root is right, but it took too long. Bisection alone needs about 40 calls. Print your "
     "other guesses, and see whether they come nearer to the root than the middle does.",
     "number of calls"},
    {.text = NULL},
};

const LabCheck root_checks[] = {
    {CHECK("direction", changes, direction), .functions = "events_crosses",
     .meaning = "A crossing has a direction. Reaching zero counts; leaving it does not.",
     .method = "Changes between negative, zero and positive values are tried in all three "
               "directions. Some values are so small that their product is 0."},
    {CHECK_WITHIN("fast-root", gentle_searches, fast_root, ROOT_TOLERANCE),
     .functions = "events_root",
     .meaning = "A nearly straight function's root must be found to 1e-10 s in 30 calls.",
     .method = "Nearly straight functions are searched, and their calls are counted. The zero of "
               "the chord is close to such a root, but bisection only halves the bracket with "
               "each call.",
     .readings = search_readings,
     .tryouts = {{"rows=root", "t", 1.4142135624, 1e-8,
                  "The search for t^2 = 2 must close in on the square root of 2."}}},
    {CHECK_WITHIN("safe-root", awkward_searches, safe_root, ROOT_TOLERANCE),
     .functions = "events_root",
     .meaning = "Any root must be found to 1e-10 s in 150 calls, inside its bracket.",
     .method = "The functions are flat, steep, lopsided, tiny and huge. No call of f may lie "
               "outside the bracket. Note that low + (high - low) can round to beyond high.",
     .readings = search_readings,
     .tryouts = {{"rows=root power=30", "t", 1.0233738920, 1e-8,
                  "The search for t^30 = 2 must close in on 2^(1/30)."}}},
    {0},
};
