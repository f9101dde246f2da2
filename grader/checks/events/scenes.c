#include "scenes.h"

EventsState carry_on(const void *scene, double t, EventsState y)
{
    (void)scene;
    count_call();
    LOG_CALL((Call){{t, y}, t, true});
    return y;
}

static EventsStep exact_step(const void *context, double t0, EventsState y0, double t1)
{
    const Scene *scene = context;
    count_call();
    LOG_CALL((Call){{t0, y0}, t1, false});
    EventsStep step = {.t0 = t0, .t1 = t1, .y0 = y0};
    scene->flow(scene, y0, 0.0, &step.slope0);
    step.y1 = scene->flow(scene, y0, t1 - t0, &step.slope1);
    return step;
}

/* The ball drifts with a wind that grows with height, which makes x a full cubic in time. */
static EventsState fly(const Scene *scene, EventsState y, double span, EventsState *slope)
{
    const double fallen = scene->gravity * span * span / 2.0;
    const double mean_height = y.at[Z] + y.at[VZ] * span / 2.0 - fallen / 3.0;
    y.at[X] += (y.at[VX] + scene->rate * mean_height) * span;
    y.at[Z] += y.at[VZ] * span - fallen;
    y.at[VZ] -= scene->gravity * span;
    *slope = (EventsState){{y.at[VX] + scene->rate * y.at[Z], y.at[VZ], 0.0, -scene->gravity}};
    return y;
}

static EventsState hit_floor(const void *context, double t, EventsState y)
{
    y.at[VZ] = -((const Scene *)context)->bounce * carry_on(context, t, y).at[VZ];
    return y;
}

Scene draw_ball(double start, EventsDirection direction)
{
    Scene ball = {fly, {.t = start}, start + 3.3, .event_count = 1, .most_events = 50, .rate = 0.3};
    ball.gravity = draw(8.0, 9.0);
    ball.bounce = draw(0.75, 0.8);
    ball.events[0] = (Event){Z, draw(0.2, 0.6), direction, hit_floor};
    ball.h = draw(0.11, 0.14);
    ball.start.y = (EventsState){{[X] = 0.47, [Z] = draw(2.0, 2.6), [VX] = 1.63, [VZ] = 0.71}};
    return ball;
}

/* Only the last three events of a long list ever happen, so only those are named as inputs. */
void given_scene(Scene *scene)
{
    given("start (s)", &scene->start.t);
    given("end (s)|h (s)", &scene->end);
    given_integer("most_events", &scene->most_events);
    given_integer("event_count", &scene->event_count);
    given("y.at[0]|y.at[1]|y.at[2]|y.at[3]", &scene->start.y);
    for (int i = scene->event_count > 3 ? scene->event_count - 3 : 0; i < scene->event_count; i++) {
        given_integer(words("events[%d].component", i), &scene->events[i].component);
        given(words("events[%d].level", i), &scene->events[i].level);
        given_choice(words("events[%d].direction", i), &scene->events[i].direction, DIRECTIONS);
    }
}

EventsResult run_scene(const Scene *scene)
{
    const EventsSystem system = {
        exact_step, scene, scene->h, scene->events, scene->event_count, scene->most_events};
    give_up_after(MOST_CALLS);
    return YOURS(events_run, &system, scene->start.t, scene->start.y, scene->end);
}
