/* The whole simulator: a javelin, a ball and a thermostat, from start to end. */
#include "scenes.h"

/* This is relative to the energy at the start. It allows for an error of 5e-7 m/s in the speed. */
#define ENERGY_TOLERANCE 1e-6

/* The temperatures that a room tends to, in degrees C, with its heater off and on. */
#define ROOM_COLD 10.0
#define ROOM_WARM 30.0

#define ALL_FUNCTIONS                                                                              \
    "events_interpolate events_turns events_crosses events_root events_locate events_run"

/* The drag is in proportion to the velocity. */
static EventsState glide(const Scene *scene, EventsState y, double span, EventsState *slope)
{
    const double k = scene->rate, reach = -expm1(-k * span) / k;
    y.at[X] += y.at[VX] * reach;
    y.at[Z] += y.at[VZ] * reach - scene->gravity * (span - reach) / k;
    y.at[VX] *= 1.0 - k * reach;
    y.at[VZ] -= (k * y.at[VZ] + scene->gravity) * reach;
    *slope = (EventsState){{y.at[VX], y.at[VZ], -k * y.at[VX], -k * y.at[VZ] - scene->gravity}};
    return y;
}

/* The landing comes a third of the way into a step, and so at two thirds when the step is halved.
 * The cubic's error has the same shape at both places, so the two errors give the order. */
static void javelins(void)
{
    const double flight = draw(2.7, 3.3);
    Scene *scene = CASE("a javelin with drag",
                        (Scene){glide, .end = 2.0 * flight, .h = flight / (8.0 + 1.0 / 3.0),
                                .event_count = 1, .most_events = 5});
    scene->gravity = draw(8.0, 11.0);
    scene->rate = draw(0.3, 0.4);
    scene->events[0] = (Event){Z, 0.0, EVENTS_FALLING, NULL};
    scene->start.y = (EventsState){{[Z] = draw(1.6, 2.1), [VX] = 23.0}};
    /* The height at any time is linear in the upward speed of the throw. */
    EventsState slope;
    const EventsState dropped = glide(scene, scene->start.y, flight, &slope);
    scene->start.y.at[VZ] = -dropped.at[Z] / (dropped.at[X] / scene->start.y.at[VX]);
}

static void javelin(void *each)
{
    Scene *scene = each;
    given_scene(scene);
    const double landing = scene->end / 2.0;
    note("landing", landing, "s");
    for (int level = 0; level < (explaining() ? 4 : 2); level++) {
        const double order = halving_row(scene->h, fabs(run_scene(scene).t - landing), 4.0);
        if (level == 1) {
            require_between("order", order, 4.0 - ORDER_SLACK, 4.0 + ORDER_SLACK);
        }
        scene->h /= 2.0;
    }
}

static void lively_balls(void)
{
    Scene *ball = CASE("a ball that bounces eight times", draw_ball(0.4, EVENTS_FALLING));
    ball->bounce = draw(0.85, 0.9);
    ball->most_events = 8;
    ball->end = 20.0;
}

static double energy_of(const Scene *ball, EventsState y)
{
    return y.at[VZ] * y.at[VZ] / 2.0 + ball->gravity * (y.at[Z] - ball->events[0].level);
}

static void ball_energy(void *each)
{
    Scene *ball = each;
    given_scene(ball);
    note("gravity", ball->gravity, "m/s^2");
    note("share of speed kept", ball->bounce, "");
    const EventsResult end = run_scene(ball);
    READ_LOG(Call, calls, count);
    calls[count++] = (Call){.given = {end.t, end.y}};
    const double start = energy_of(ball, ball->start.y);
    int bounces = 0;
    for (int i = 0; i < count; i++) {
        const double known = start * pow(ball->bounce, 2.0 * bounces);
        compare_at(calls[i].given.t, "energy (J/kg)", energy_of(ball, calls[i].given.y), known,
                   start);
        bounces += calls[i].is_reaction != 0;
    }
    compare_exactly("number of bounces", bounces, ball->most_events);
}

static EventsState heat(const Scene *room, EventsState y, double span, EventsState *slope)
{
    const double settled = ROOM_COLD + (ROOM_WARM - ROOM_COLD) * y.at[Z];
    y.at[X] += (y.at[X] - settled) * expm1(-room->rate * span);
    *slope = (EventsState){{room->rate * (settled - y.at[X])}};
    return y;
}

static EventsState switch_heater(const void *context, double t, EventsState y)
{
    y.at[Z] = 1.0 - carry_on(context, t, y).at[Z];
    return y;
}

static void rooms(void)
{
    Scene *room = CASE("a room with a heater",
                       (Scene){heat, .end = 35.0, .event_count = 2, .most_events = 50});
    room->rate = draw(0.04, 0.05);
    room->h = draw(0.21, 0.24);
    room->events[0] = (Event){X, draw(18.6, 19.2), EVENTS_FALLING, switch_heater};
    room->events[1] = (Event){X, draw(20.4, 20.9), EVENTS_RISING, switch_heater};
    room->start.y = (EventsState){{draw(16.0, 17.0), 1.0}};
}

const LabCheck simulator_checks[] = {
    {CHECK("javelin", javelins, javelin), .functions = ALL_FUNCTIONS,
     .meaning = "Halving the step must divide the error in the landing time by 16.",
     .method = "A javelin with drag is stepped exactly, so all the error comes from finding the "
               "landing inside a step. A straight line between the ends has order 2."},
    {CHECK_WITHIN("ball-energy", lively_balls, ball_energy, ENERGY_TOLERANCE),
     .functions = ALL_FUNCTIONS,
     .meaning = "A ball must lose energy only in its bounces, and by the known fraction.",
     .method = "A ball bounces eight times. A bounce at the wrong height, or with the speed of "
               "another moment, changes the energy by the wrong amount.",
     .tryouts = {{"bounce=1 most=5 T=20", "vz", 6.264183905, 1e-6,
                  "With no loss, the ball leaves every bounce at sqrt(2 * 9.81 * 2) m/s."}}},
    {CHECK_WITHIN("thermostat", rooms, follow_scene, RUN_TOLERANCE), .functions = ALL_FUNCTIONS,
     .meaning = "A heater must switch at its two thresholds, at the known times.",
     .method = "A room warms and cools for 35 s. Its temperature is y.at[0], and "
               "y.at[1] is 1 while the heater is on. On its way up, it passes the lower "
               "threshold, where nothing may happen.",
     .tryouts = {{"problem=thermostat most=2", "t", 14.229926384, 1e-6,
                  "The room warms for 20 ln(15 / 9) s, and then cools for 20 ln(11 / 9) s."}}},
    {0},
};
