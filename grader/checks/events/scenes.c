#include "scenes.h"

/* A step must start where the run has got to, but for the rounding of a sum. */
#define GRID_TOLERANCE 1e-11

static const Scene *log_call(const Context *context, Call call)
{
    if (context->log) {
        count_call();
        context->log->calls[calls_counted() - 1] = call;
    }
    return context->scene;
}

const Scene *log_reaction(const void *context, double t, EventsState y)
{
    return log_call(context, (Call){{t, y}, t, true});
}

static EventsStep exact_step(const void *context, double t0, EventsState y0, double t1)
{
    const Scene *scene = log_call(context, (Call){{t0, y0}, t1, false});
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
    y.at[VZ] *= -log_reaction(context, t, y)->bounce;
    return y;
}

Scene draw_ball(EventsDirection direction)
{
    Scene scene = {.flow = fly, .rate = 0.3, .system = {.event_count = 1, .most_events = 50}};
    scene.gravity = draw(6.0, 9.0);
    scene.bounce = draw(0.6, 0.7);
    scene.events[0] = (Event){Z, draw(0.2, 0.6), direction, hit_floor};
    scene.system.h = draw(0.11, 0.14);
    scene.start.t = draw_signed(0.3, 0.9);
    scene.start.y.at[X] = draw(0.2, 0.8);
    scene.start.y.at[Z] = draw(2.0, 2.6);
    scene.start.y.at[VX] = draw(1.3, 1.9);
    scene.start.y.at[VZ] = draw(0.4, 0.9);
    scene.latest = scene.start;
    return scene;
}

double time_to_floor(const Scene *scene)
{
    const double height = scene->latest.y.at[Z] - scene->events[0].level;
    const double vz = scene->latest.y.at[VZ];
    return (vz + sqrt(vz * vz + 2.0 * scene->gravity * height)) / scene->gravity;
}

static Moment moment_after(const Scene *scene, double span)
{
    EventsState slope;
    return (Moment){scene->latest.t + span, scene->flow(scene, scene->latest.y, span, &slope)};
}

void expect_event(Scene *scene, int index, double span)
{
    const Event *event = &scene->events[index];
    scene->latest = moment_after(scene, span);
    scene->causes[scene->known_count] = index;
    scene->arrivals[scene->known_count++] = scene->latest;
    if (event->react) {
        scene->latest.y = event->react(&(Context){scene, NULL}, scene->latest.t, scene->latest.y);
    }
}

void expect_bounces(Scene *scene, int count)
{
    for (int i = 0; i < count; i++) {
        expect_event(scene, 0, time_to_floor(scene));
    }
    scene->end = scene->latest.t + time_to_floor(scene) * draw(0.4, 0.9);
}

/* Of a long list of events, only the last three ever happen. */
void given_scene(Scene *scene)
{
    given("start (s)|y.at[0]|y.at[1]|y.at[2]|y.at[3]", &scene->start);
    given("end (s)", &scene->end);
    given("h (s)", &scene->system.h);
    given_integer("most_events", &scene->system.most_events);
    given_integer("event_count", &scene->system.event_count);
    const int count = scene->system.event_count;
    for (int i = count > 3 ? count - 3 : 0; i < count; i++) {
        given_integer(words("events[%d].component", i), &scene->events[i].component);
        given(words("events[%d].level", i), &scene->events[i].level);
        given_choice(words("events[%d].direction", i), &scene->events[i].direction, DIRECTIONS);
    }
}

void run_scene(Scene *scene, Log *log)
{
    const Context context = {scene, log};
    scene->system.stepper = exact_step;
    scene->system.context = &context;
    scene->system.events = scene->events;
    give_up_after(MOST_CALLS);
    log->result = YOURS(events_run, &scene->system, scene->start.t, scene->start.y, scene->end);
    scene->system.context = NULL;
    log->count = calls_counted() > 0 ? calls_counted() : 0;
    read_back(log->calls, (size_t)log->count * sizeof(Call));
}

static void compare_moment(Moment yours, Moment known)
{
    compare("t (s)", yours.t, known.t, 0.0);
    compare_array("y.at", yours.y.at, known.y.at, EVENTS_SIZE, 0.0);
}

static void compare_event(const Scene *scene, int index, Moment yours)
{
    where("event", index + 1);
    if (index >= scene->known_count) {
        compare_exactly("number of events", index + 1, scene->known_count);
        return;
    }
    const Event *cause = &scene->events[scene->causes[index]];
    compare_moment(yours, scene->arrivals[index]);
    compare_exactly(words("y.at[%d]", cause->component), yours.y.at[cause->component],
                    cause->level);
}

static EventsStatus known_status(const Scene *scene)
{
    if (scene->known_count > 0 && !scene->events[scene->causes[scene->known_count - 1]].react) {
        return EVENTS_STOPPED;
    }
    return scene->known_count == scene->system.most_events ? EVENTS_TOO_MANY : EVENTS_FINISHED;
}

void follow_scene(void *each)
{
    Scene *scene = each;
    given_scene(scene);
    Log log;
    run_scene(scene, &log);
    show((ExhibitStyle){PLOT_CURVES, "The state that you gave to the stepper and the reactions",
                        .columns = "t (s)|y.at[0]|y.at[1]", .y_label = "y"});
    double reached = scene->start.t;
    int events = 0;
    for (int i = 0; i < log.count; i++) {
        const Call *call = &log.calls[i];
        SHOW_ROW(call->given.t, call->given.y.at[X], call->given.y.at[Z]);
        if (call->is_reaction) {
            compare_event(scene, events++, call->given);
        } else {
            const double target = fmin(reached + scene->system.h, scene->end);
            where("step", i + 1 - events);
            compare_within("t0 (s)", call->given.t, reached, 0.0, GRID_TOLERANCE);
            compare_within("t1 (s)", call->t1, target, 0.0, GRID_TOLERANCE);
            compare_choice("t1", call->t1 > call->given.t, true, "not after t0|after t0");
        }
        reached = call->t1;
    }
    const Moment last = {log.result.t, log.result.y};
    if (log.result.status == EVENTS_STOPPED) {
        compare_event(scene, events++, last);
    }
    where(NULL, 0.0);
    const EventsStatus status = known_status(scene);
    compare_exactly("number of events", events, scene->known_count);
    compare_exactly("count", log.result.count, scene->known_count);
    compare_choice("status", (int)log.result.status, (int)status, STATUSES);
    const bool finishes = status == EVENTS_FINISHED;
    compare_moment(last, moment_after(scene, finishes ? scene->end - scene->latest.t : 0.0));
    if (finishes) {
        compare_within("last t1 (s)", reached, scene->end, 0.0, GRID_TOLERANCE);
    }
}
