/* The first event within one step. */
#include "curves.h"

/* Within 1e-9 of the level, the header lets a turn cross or not. This is ten times as far. */
#define CLEARANCE 1e-8

/* The share of the step for an event that does not happen. */
#define NONE (-1.0)

typedef struct {
    EventsStep step;
    Event event;
    Cubic cubic;  /* the watched component minus its level */
    double share; /* of the step, at which the event happens */
    bool touch;   /* it only touches the level there, and may be passed over */
} Crossing;

static Crossing crossing(Place place, Cubic cubic, EventsDirection direction, double share)
{
    const Event event = {place.component, place.level, direction, NULL};
    return (Crossing){step_along(place, cubic), event, cubic, share, false};
}

void single_crossings(void)
{
    const double s = draw(0.2, 0.45);
    const Cubic fall = CUBIC(-2.0, -1.5, s), rise = CUBIC(1.5, -2.0, -1.0, 1.0 - s);
    const Cubic down = CUBIC(-2.0, -1.5, 1.0), up = CUBIC(2.0, -1.5, 1.0);
    const Place zero = {1.3, 1.77, 2, 0.0};
    CASE("a fall through the level", crossing(draw_place(2), fall, EVENTS_FALLING, s));
    CASE("a rise through the level", crossing(draw_place(1), rise, EVENTS_RISING, 1.0 - s));
    CASE("a fall when only a rise counts", crossing(draw_place(3), fall, EVENTS_RISING, NONE));
    CASE("a rise when only a fall counts", crossing(draw_place(0), rise, EVENTS_FALLING, NONE));
    CASE("a fall when either way counts", crossing(draw_place(3), fall, EVENTS_EITHER, s));
    CASE("a rise when either way counts", crossing(draw_place(0), rise, EVENTS_EITHER, 1.0 - s));
    CASE("a fall in a long step", crossing(LONG, fall, EVENTS_FALLING, s));
    CASE("a line with round numbers", crossing(WHOLE, CUBIC(2.0, 0.5), EVENTS_RISING, 0.5));
    CASE("a fall that ends on the level", crossing(FIXED, down, EVENTS_FALLING, 1.0));
    CASE("a fall to the level when rises count", crossing(FIXED, down, EVENTS_RISING, NONE));
    CASE("a rise that ends on the level", crossing(FIXED, up, EVENTS_RISING, 1.0));
    CASE("a fall from the level", crossing(FIXED, CUBIC(-2.0, -1.5, 0.0), EVENTS_EITHER, NONE));
    CASE("a rise from the level", crossing(FIXED, CUBIC(2.0, -1.5, 0.0), EVENTS_EITHER, NONE));
    CASE("a curve that stays on the level", crossing(zero, (Cubic){{0.0}}, EVENTS_EITHER, NONE));
    /* The smaller gap is some 100 roundings of the level. */
    for (int closer = 0; closer < 2; closer++) {
        const double gap = closer ? 1e-14 : 1e-6;
        EXTREME_CASE("a fall just after t0",
                     crossing(FIXED, CUBIC(-2.0, -1.5, gap), EVENTS_FALLING, gap));
        EXTREME_CASE("a rise just before t1",
                     crossing(FIXED, CUBIC(2.0, -1.5, 1.0 - gap), EVENTS_RISING, 1.0 - gap));
        EXTREME_CASE("a fall that ends just short",
                     crossing(FIXED, CUBIC(-2.0, -1.5, 1.0 + gap), EVENTS_EITHER, NONE));
    }
    EXTREME_CASE(
        "a fall from the level near t = 0",
        crossing((Place){5e-10, 0.47, 1, 0.83}, CUBIC(-2.0, -1.5, 0.0), EVENTS_EITHER, NONE));
    EXTREME_CASE("a fall to the level near t = 0",
                 crossing((Place){-0.47, 5e-10, 1, 0.83}, down, EVENTS_FALLING, 1.0));
    EXTREME_CASE("a tiny fall", crossing(zero, CUBIC(-1e-12, -1.5, 0.3), EVENTS_FALLING, 0.3));
    EXTREME_CASE("a huge rise", crossing(zero, CUBIC(1e12, -1.5, 0.3), EVENTS_RISING, 0.3));
    EXTREME_CASE("a fall late in a run", crossing(LATE, fall, EVENTS_FALLING, s));
}

void hidden_crossings(void)
{
    const double a = draw(0.12, 0.22);
    const double b = draw(0.33, 0.45);
    const double c = draw(0.7, 0.9);
    const Cubic dip = CUBIC(6.0, a, b), wave = CUBIC(-20.0, a, b, c), hop = CUBIC(-6.0, 0.0, c);
    CASE("a dip through the level and back", crossing(draw_place(2), dip, EVENTS_FALLING, a));
    CASE("a dip when only a rise counts", crossing(draw_place(1), dip, EVENTS_RISING, b));
    CASE("a dip when either way counts", crossing(draw_place(3), dip, EVENTS_EITHER, a));
    CASE("a late peak in a long step", crossing(LONG, CUBIC(-6.0, c, 0.95), EVENTS_RISING, c));
    CASE("a dip that ends on the level", crossing(WHOLE, CUBIC(8.0, 0.25, 1.0), EVENTS_RISING, 1));
    CASE("a wave that crosses three times", crossing(draw_place(0), wave, EVENTS_FALLING, a));
    CASE("a wave when only a rise counts", crossing(draw_place(1), wave, EVENTS_RISING, b));
    CASE("a wave when either way counts", crossing(draw_place(2), wave, EVENTS_EITHER, a));
    CASE("a wave that rises first", crossing(FIXED, CUBIC(20.0, a, b, c), EVENTS_FALLING, b));
    CASE("a fall after two turns", crossing(FIXED, CUBIC(-20.0, -0.05, b, c), EVENTS_FALLING, c));
    CASE("a wave with two early crossings",
         crossing(FIXED, CUBIC(-20.0, 0.04, 0.1, 0.6), EVENTS_FALLING, 0.04));
    CASE("a whole bounce", crossing(draw_place(3), hop, EVENTS_EITHER, c));
    CASE("a bounce when only a rise counts", crossing(draw_place(0), hop, EVENTS_RISING, NONE));
    EXTREME_CASE("a low bounce", crossing(FIXED, CUBIC(-6.0, 0.0, 0.002), EVENTS_FALLING, 0.002));
    EXTREME_CASE("a bounce in a very brief step", crossing(BRIEF, hop, EVENTS_EITHER, c));

    const double turn = 0.3871, half = sqrt(CLEARANCE / 6.0);
    const Cubic graze = CUBIC(6.0, turn - half, turn + half);
    EXTREME_CASE("a dip 1e-8 past the level", crossing(FIXED, graze, EVENTS_FALLING, turn - half));
    EXTREME_CASE("the rise from a dip 1e-8 past the level",
                 crossing(FIXED, graze, EVENTS_RISING, turn + half));
    Cubic touch = CUBIC(6.0, turn, turn);
    EXTREME_CASE("a touch of the level", crossing(FIXED, touch, EVENTS_EITHER, turn))->touch = true;
    touch.c[0] += CLEARANCE;
    EXTREME_CASE("a dip 1e-8 short of the level", crossing(FIXED, touch, EVENTS_EITHER, NONE));
}

void locate(void *each)
{
    Crossing *known = each;
    const EventsStep *step = &known->step;
    given_choice("direction", &known->event.direction, DIRECTIONS);
    given("level", &known->event.level);
    given_component(&known->step, &known->event.component);
    const double yours = YOURS(events_locate, step, &known->event);
    const double t = time_in(step, known->share);
    const bool found = yours != EVENTS_NEVER, happens = known->share != NONE;
    if (known->touch) {
        const double s = found ? (yours - step->t0) / (step->t1 - step->t0) : known->share;
        compare_within("distance from the level", cubic_at(known->cubic, s), 0.0, 0.0, CLEARANCE);
    } else if (found && happens) {
        compare("time (s)", yours, t, 0.0);
    } else {
        compare_choice("time", found, happens, words("EVENTS_NEVER|%.7g s", found ? yours : t));
    }
    SHOW(PLOT_CURVES, "The step", "t (s)|watched component|level");
    for (int point = 0; point <= 40; point++) {
        const double s = point / 40.0, level = known->event.level;
        SHOW_ROW(time_in(step, s), level + cubic_at(known->cubic, s), level);
    }
}
