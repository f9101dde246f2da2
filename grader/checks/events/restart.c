/* The restart stage: events within a step, and runs that restart at them. */
#include "scenes.h"

static EventsState hit_wall(const void *context, double t, EventsState y)
{
    y.at[VX] = -carry_on(context, t, y).at[VX];
    return y;
}

static EventsState send_back(const void *context, double t, EventsState y)
{
    y.at[X] = carry_on(context, t, y).at[X] - 1.0;
    return y;
}

/* A ball rolls at 2 m/s from 1 m. After 2 s, a line at 5 m sends it back by 1 m. */
static Scene rolling(double start, double h, double end)
{
    Scene ball = {draw_ball(start, EVENTS_EITHER).flow,
                  {start, {{[X] = 1.0, [VX] = 2.0}}},
                  end,
                  h,
                  .event_count = 1,
                  .most_events = MOST_EVENTS};
    ball.events[0] = (Event){X, 5.0, EVENTS_RISING, send_back};
    return ball;
}

static void bouncing_balls(void)
{
    CASE("a bouncing ball", draw_ball(draw(0.3, 0.9), EVENTS_FALLING));
    CASE("a run with whole bounces in a step", draw_ball(-0.7, EVENTS_EITHER))->h *= 11.0;
    Scene *ball = CASE("a ball that starts on the floor", draw_ball(0.0, EVENTS_EITHER));
    ball->start.y = (EventsState){{[Z] = ball->events[0].level, [VZ] = 5.3}};
    CASE("an event between two whole steps", rolling(-2.0, 1.0, 0.25));
    /* No interpolation gives this level exactly. */
    EXTREME_CASE("a floor very near zero", draw_ball(0.4, EVENTS_FALLING))->events[0].level = 1e-30;
    ball = EXTREME_CASE("an event that repeats every 1e-7 s", rolling(0.4, 0.3, 1.0));
    ball->start.y.at[VX] = 1e7;
    ball->most_events = 3;
    EXTREME_CASE("a ball late in a run", draw_ball(900.3, EVENTS_FALLING));
    EXTREME_CASE("an event just after the start", rolling(2e-10, 0.3, 1.0))->events[0].level =
        1.0 + 8e-10;
}

/* The ball meets the floor in its second step, and a wall after `out` seconds. It passes a line on
 * its way out, and is stopped by it on its way back. */
static Scene draw_room(double out)
{
    Scene room = draw_ball(0.6, EVENTS_FALLING);
    const double x = room.start.y.at[X], vx = room.start.y.at[VX];
    room.events[1] = (Event){X, x + vx * out, EVENTS_RISING, hit_wall};
    room.events[2] = (Event){X, x + vx * (out - 0.4), EVENTS_FALLING, NULL};
    room.event_count = 3;
    room.rate = 0.0;
    room.h = 0.5;
    return room;
}

/* The ball rolls over the last three of many lines, at these times after its start. */
static Scene lines(double first, double second, double third)
{
    const double times[MOST_WATCHED] = {third, second, first};
    Scene ball = rolling(1.0, 1.0, 4.0);
    ball.event_count = MOST_WATCHED;
    for (int i = 0; i < MOST_WATCHED; i++) {
        const double level = i < 3 ? 1.0 + 2.0 * times[i] : 100.0 + i;
        ball.events[MOST_WATCHED - 1 - i] = (Event){X, level, EVENTS_RISING, carry_on};
    }
    return ball;
}

static void rival_events(void)
{
    CASE("a wall met just before the floor", draw_room(0.55));
    /* The third event has no reaction, so the status must be STOPPED and not TOO_MANY. */
    CASE("a wall met just after the floor", draw_room(0.95))->most_events = 3;
    CASE("a step across three of twenty lines", lines(0.5, 0.3, 0.6));
    /* The third event comes just after the start of a later step. */
    EXTREME_CASE("a pair of events 1e-7 s apart", lines(1.53 + 1.03e-7, 0.53 + 1e-7, 0.53));
    EXTREME_CASE("a close pair of events in list order", lines(0.53, 0.53 + 1e-7, 1.53 + 1.03e-7));
}

static void endings(void)
{
    CASE("a run that reaches most_events", draw_ball(0.7, EVENTS_FALLING))->most_events = 3;
    CASE("a run that ends just before an event", rolling(1.0, 0.7, 2.9999));
    CASE("a run that stops at a negative time", draw_ball(-4.6, EVENTS_FALLING))->events[0] =
        (Event){Z, 1e-30, EVENTS_FALLING, NULL};
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, rolling(span->start, span->h, span->end))->events[0].level = 50.0;
    }
    CASE("a run that is shorter than a step", rolling(-0.7, 1.0, -0.3));
    CASE("a run of no length", rolling(0.7, 0.1, 0.7));
    CASE("a reaction at the very end", rolling(1.0, 1.0, 3.0));
    CASE("a last allowed event at the very end", rolling(1.0, 1.0, 3.0))->most_events = 1;
    CASE("a stop at the very end", rolling(1.0, 1.0, 3.0))->events[0].react = NULL;
    EXTREME_CASE("a run that ends with a tiny step", rolling(0.4, 0.13, 0.66 + 5e-11));
    EXTREME_CASE("a run of very short steps", rolling(2e-10, 2.5e-10, 9e-10));
    EXTREME_CASE("a long run that watches nothing", rolling(0.4, 0.0037, 4.7))->event_count = 0;
    EXTREME_CASE("a run with very many events", rolling(1.0, 0.7, 100.0));
}

const LabCheck restart_checks[] = {
    {CHECK_WITHIN("locate", single_crossings, locate, TIME_TOLERANCE), .functions = "events_locate",
     .meaning = "A crossing in the wanted direction must be timed to 1e-9 s.",
     .method = "In each step, the watched component follows a known cubic that meets the level "
               "once at most. Ending on the level is a crossing, but starting on it is not.",
     .tryouts = {{"most=1 h=0.5", "t", 0.6385508568, 1e-8,
                  "A ball that falls from 2 m lands after sqrt(4 / 9.81) s."},
                 {"problem=thermostat most=1", "t", 10.216512475, 1e-6,
                  "The room warms through 19 C with no event, and is at 21 C after "
                  "20 ln(15 / 9) s."}}},
    {CHECK_WITHIN("two-roots", hidden_crossings, locate, TIME_TOLERANCE),
     .functions = "events_locate",
     .meaning = "Crossings count even if the step ends on the side where it began.",
     .method = "The steps dip through the level and back, cross it three times, or contain a whole "
               "bounce. A turn that only touches the level may be reported or not.",
     .tryouts = {{"most=2 h=2", "t", 1.6602322277, 1e-7,
                  "The ball falls for sqrt(4 / 9.81) s, and its next flight, inside one step, "
                  "takes 1.6 times as long."}}},
    {CHECK_WITHIN("bounces", bouncing_balls, follow_scene, RUN_TOLERANCE),
     .functions = "events_run",
     .meaning = "A run must restart from each event's own time and state, on its level.",
     .method = "A ball with the state (x, z, vx, vz) bounces on a raised floor. What you give "
               "to the stepper and to each reaction is compared with the known motion.",
     .tryouts = {{"most=1", "vz", 5.011347124, 1e-7,
                  "The ball lands at sqrt(2 * 9.81 * 2) m/s, and keeps 0.8 of that speed."},
                 {"most=1", "z", 0.0, 1e-300, "An event sets z exactly to its level."}}},
    {CHECK_WITHIN("earliest", rival_events, follow_scene, RUN_TOLERANCE), .functions = "events_run",
     .meaning = "Of several events in one step, only the earliest happens.",
     .method = "A ball with the state (x, z, vx, vz) meets a floor and a wall in one step. On "
               "its way back it crosses a line that has no reaction, which must stop the run. "
               "Other balls roll over the last three of twenty lines."},
    {CHECK_WITHIN("endings", endings, follow_scene, RUN_TOLERANCE), .functions = "events_run",
     .meaning = "A run must end at its end time or its last event, and say which.",
     .method = "A ball with the state (x, z, vx, vz) bounces or rolls until its run ends. Each "
               "step and event is compared with the known one, and then the result is.",
     .tryouts = {{"T=0.63", "t", 0.63, 1e-9, "The last step must be cut short to end at T."},
                 {"most=3", "t", 2.4775773245, 1e-7,
                  "The third bounce comes after (1 + 1.6 + 1.28) sqrt(4 / 9.81) s."}}},
    {0},
};
