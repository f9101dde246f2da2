/* The restart stage: events within a step, and runs that restart at them. */
#include "scenes.h"

static EventsState hit_wall(const void *context, double t, EventsState y)
{
    y.at[VX] *= -log_reaction(context, t, y)->bounce;
    return y;
}

static EventsState send_back(const void *context, double t, EventsState y)
{
    log_reaction(context, t, y);
    y.at[X] -= 1.0;
    return y;
}

static Scene ball_at(double start)
{
    Scene ball = draw_ball(EVENTS_FALLING);
    ball.latest.t = ball.start.t = start;
    return ball;
}

/* It rolls at 2 m/s from 1 m, towards a line at 5 m that sends it back by 1 m. */
static Scene rolling(double start, double h, double end)
{
    Scene ball = draw_ball(EVENTS_FALLING);
    ball.gravity = 0.0;
    ball.system.h = h;
    ball.end = end;
    ball.latest = ball.start = (Moment){start, {{[X] = 1.0, [VX] = 2.0}}};
    ball.events[0] = (Event){X, 5.0, EVENTS_RISING, send_back};
    return ball;
}

static void bouncing_balls(void)
{
    expect_bounces(CASE("a bouncing ball", draw_ball(EVENTS_FALLING)), 4);
    Scene *ball = CASE("a run with whole bounces in a step", draw_ball(EVENTS_EITHER));
    ball->system.h *= 5.0;
    expect_bounces(ball, 6);
    ball = CASE("a ball that starts on the floor", draw_ball(EVENTS_EITHER));
    ball->start.y.at[Z] = ball->latest.y.at[Z] = ball->events[0].level;
    expect_bounces(ball, 1);
    expect_event(CASE("an event between two whole steps", rolling(-2.0, 1.0, 0.25)), 0, 2.0);
    /* No interpolation gives this level exactly. */
    ball = EXTREME_CASE("a floor very near zero", ball_at(0.4));
    ball->events[0].level = 1e-30;
    expect_bounces(ball, 2);
    expect_bounces(EXTREME_CASE("a ball late in a run", ball_at(900.3)), 2);
}

/* The ball meets the floor and a wall in one step, the wall at about `share` of the fall. It
 * passes a line on its way out, and is stopped by it on its way back. */
static Scene draw_room(double share)
{
    Scene room = draw_ball(EVENTS_FALLING);
    const double fall = time_to_floor(&room), vx = room.start.y.at[VX];
    const double out = fall * share * draw(0.97, 1.03);
    const double back = fall * draw(0.35, 0.45);
    const double wall = room.start.y.at[X] + vx * out;
    room.rate = 0.0;
    room.events[1] = (Event){X, wall, EVENTS_RISING, hit_wall};
    room.events[2] = (Event){X, wall - room.bounce * vx * back, EVENTS_FALLING, NULL};
    room.system.event_count = 3;
    room.system.h = 0.7 * fall;
    room.end = room.start.t + 3.0 * fall;
    expect_event(&room, out < fall ? 1 : 0, fmin(out, fall));
    expect_event(&room, out < fall ? 0 : 1, fabs(out - fall));
    expect_event(&room, 2, out + back - fmax(out, fall));
    return room;
}

/* The ball rolls over the last three of many lines after these spans of time. Their reaction is
 * the floor's, which changes nothing here. `order` is 1 to meet them as listed, or else -1. */
static Scene lines(int order, double first, double second, double third)
{
    const double spans[] = {first, second, third};
    const Event floor = draw_ball(EVENTS_FALLING).events[0];
    Scene ball = rolling(1.0, 1.0, 4.0);
    ball.system.event_count = MOST_WATCHED;
    for (int i = 0; i < MOST_WATCHED; i++) {
        ball.events[i] = (Event){X, 100.0 + i, EVENTS_RISING, floor.react};
    }
    for (int i = 0; i < 3; i++) {
        const int index = MOST_WATCHED - 2 + order * (i - 1);
        ball.events[index].level = ball.latest.y.at[X] + ball.latest.y.at[VX] * spans[i];
        expect_event(&ball, index, spans[i]);
    }
    return ball;
}

static void rival_events(void)
{
    CASE("a wall met just before the floor", draw_room(0.85));
    /* The last event stops the run before it can be too many. */
    CASE("a wall met just after the floor", draw_room(1.15))->system.most_events = 3;
    Scene *ball = CASE("three of twenty lines in one step", lines(1, 0.3, 0.2, 0.1));
    ball->events[MOST_WATCHED - 1].react = NULL;
    EXTREME_CASE("two events 1e-7 s apart", lines(-1, 0.53, 1e-7, 1.0 + 3e-9));
    EXTREME_CASE("two such events in the listed order", lines(1, 0.53, 1e-7, 1.0 + 3e-9));
}

static void endings(void)
{
    Scene *ball = CASE("a run that reaches most_events", draw_ball(EVENTS_FALLING));
    ball->system.most_events = 3;
    expect_bounces(ball, 3);
    ball = CASE("a run that ends just before an event", draw_ball(EVENTS_FALLING));
    ball->end = ball->start.t + time_to_floor(ball) - 1e-4;
    ball = CASE("a run that stops at a negative time", ball_at(-4.6));
    ball->events[0] = (Event){Z, 1e-30, EVENTS_FALLING, NULL};
    expect_event(ball, 0, time_to_floor(ball));
    CASE("a run of 0.3 s in steps of 0.1 s", rolling(0.0, 0.1, 0.3));
    CASE("a run of 0.7 s in steps of 0.1 s", rolling(0.0, 0.1, 0.7));
    CASE("a run of 1 s in steps of 0.1 s", rolling(0.0, 0.1, 1.0));
    CASE("a run that is shorter than a step", rolling(-0.7, 1.0, -0.3));
    CASE("a run of no length", rolling(0.7, 0.1, 0.7));
    expect_event(CASE("a reaction at the very end", rolling(1.0, 1.0, 3.0)), 0, 2.0);
    ball = CASE("a last allowed event at the very end", rolling(1.0, 1.0, 3.0));
    ball->system.most_events = 1;
    expect_event(ball, 0, 2.0);
    ball = CASE("a stop at the very end", rolling(1.0, 1.0, 3.0));
    ball->events[0].react = NULL;
    expect_event(ball, 0, 2.0);
    EXTREME_CASE("a run that ends with a tiny step", rolling(0.4, 0.13, 0.66 + 5e-11));
    EXTREME_CASE("a run of very short steps", rolling(0.0, 3e-9, 1e-8));
    EXTREME_CASE("a long run that watches nothing", rolling(0.4, 0.0037, 4.7))->system.event_count =
        0;
    ball = EXTREME_CASE("a run with very many events", rolling(1.0, 0.7, 100.0));
    ball->system.most_events = MOST_KNOWN;
    for (int i = 0; i < MOST_KNOWN; i++) {
        expect_event(ball, 0, i == 0 ? 2.0 : 0.5);
    }
}

static const LabCheck checks[] = {
    {
        .name = "locate",
        .cases = single_crossings,
        .experiment = locate,
        .tolerance = TIME_TOLERANCE,
        .functions = "events_locate",
        .meaning = "A crossing in the wanted direction must be timed to 1e-9 s.",
        .method = "In each step, the watched component follows a known cubic that meets the level "
                  "once at most. Ending on the level is a crossing, but starting on it is not.",
        .tryouts = {{"most=1 h=0.5", "t", 0.6385508568, 1e-8,
                     "A ball that falls from 2 m lands after sqrt(4 / 9.81) s."},
                    {"problem=thermostat most=1", "t", 10.216512475, 1e-6,
                     "The room warms through 19 C with no event, and is at 21 C after "
                     "20 ln(15 / 9) s."}},
    },
    {
        .name = "two-roots",
        .cases = hidden_crossings,
        .experiment = locate,
        .tolerance = TIME_TOLERANCE,
        .functions = "events_locate",
        .meaning = "Crossings count even if the step ends on the side where it began.",
        .method = "The steps dip through the level and back, cross it three times, or hold a whole "
                  "bounce. A turn that only touches the level may be reported or not.",
        .tryouts = {{"most=2 h=2", "t", 1.6602322277, 1e-7,
                     "The ball falls for sqrt(4 / 9.81) s, and its next flight, inside one step, "
                     "takes 1.6 times as long."}},
    },
    {
        .name = "bounces",
        .cases = bouncing_balls,
        .experiment = follow_scene,
        .tolerance = RUN_TOLERANCE,
        .functions = "events_run",
        .meaning = "A run must restart from each event's own time and state, on its level.",
        .method = "A ball with the state (x, z, vx, vz) bounces on a raised floor. What you give "
                  "to the stepper and to each reaction is compared with the known motion.",
        .tryouts = {{"most=1", "vz", 5.011347124, 1e-7,
                     "The ball lands at sqrt(2 * 9.81 * 2) m/s, and keeps 0.8 of that speed."},
                    {"most=1", "z", 0.0, 1e-300, "An event sets z exactly to its level."}},
    },
    {
        .name = "earliest",
        .cases = rival_events,
        .experiment = follow_scene,
        .tolerance = RUN_TOLERANCE,
        .functions = "events_run",
        .meaning = "Of several events in one step, only the earliest happens.",
        .method = "A ball with the state (x, z, vx, vz) meets a floor and a wall in one step. On "
                  "its way back it crosses a line that has no reaction, which must stop the run. "
                  "Other balls roll over the last three of twenty lines.",
    },
    {
        .name = "endings",
        .cases = endings,
        .experiment = follow_scene,
        .tolerance = RUN_TOLERANCE,
        .functions = "events_run",
        .meaning = "A run must end at its end time or its last event, and say which.",
        .method = "A ball with the state (x, z, vx, vz) bounces or rolls until its run ends. Each "
                  "step and event is compared with the known one, and then the result is.",
        .tryouts = {{"T=0.63", "t", 0.63, 1e-9, "The last step must be cut short to end at T."},
                    {"most=3", "t", 2.4775773245, 1e-7,
                     "The third bounce comes after (1 + 1.6 + 1.28) sqrt(4 / 9.81) s."}},
    },
    {0},
};

const Stage restart_stage = {"restart", .needs = "dense root", .checks = checks, .points = 30};
