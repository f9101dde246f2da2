/* Compares the student's run of a scene with the true run, which comes from an exact formula. */
#include "scenes.h"

/* A step must start at the time that the run has reached, apart from rounding. */
#define GRID_TOLERANCE 1e-11

/* In seconds. No scene crosses a level and comes back within this time. */
#define PROBE (1.0 / 32.0)

typedef struct {
    Moment arrivals[MOST_EVENTS];
    int components[MOST_EVENTS]; /* that were watched */
    EventsResult result;
} TrueRun;

/* An event that happens between `low` and `high` seconds after y, or NULL. */
static const Event *event_between(const Scene *scene, EventsState y, double low, double high)
{
    EventsState slope;
    const EventsState before = scene->flow(scene, y, low, &slope);
    const EventsState after = scene->flow(scene, y, high, &slope);
    for (const Event *event = scene->events; event < scene->events + scene->event_count; event++) {
        if (crosses(event->direction, before.at[event->component] - event->level,
                    after.at[event->component] - event->level)) {
            return event;
        }
    }
    return NULL;
}

/* Moves the run on to its next event and returns it, or else to its end and returns NULL. */
static const Event *advance(const Scene *scene, EventsResult *run)
{
    const double left = scene->end - run->t;
    const Event *event = NULL;
    double low = 0.0, high = 0.0;
    while (!event && high < left) {
        low = high;
        high = fmin(low + PROBE, left);
        event = event_between(scene, run->y, low, high);
    }
    while (event && high - low > 1e-13) {
        const double middle = (low + high) / 2.0;
        const Event *sooner = event_between(scene, run->y, low, middle);
        *(sooner ? &high : &low) = middle;
        event = sooner ? sooner : event;
    }
    run->t += high;
    run->y = scene->flow(scene, run->y, high, &(EventsState){0});
    return event;
}

static void find_true_run(const Scene *scene, TrueRun *known)
{
    EventsResult run = {EVENTS_FINISHED, scene->start.t, scene->start.y, 0};
    for (const Event *event; run.status == EVENTS_FINISHED && (event = advance(scene, &run));) {
        run.y.at[event->component] = event->level;
        known->components[run.count] = event->component;
        known->arrivals[run.count++] = (Moment){run.t, run.y};
        if (event->react) {
            run.y = event->react(scene, run.t, run.y);
            run.status = run.count < scene->most_events ? EVENTS_FINISHED : EVENTS_TOO_MANY;
        } else {
            run.status = EVENTS_STOPPED;
        }
    }
    known->result = run;
}

/* `began` is the start of the student's last step, before which no event can be. */
static void compare_event(const TrueRun *known, int index, Moment yours, double began)
{
    where("event", index + 1);
    if (index >= known->result.count) {
        compare_exactly("number of events", index + 1, known->result.count);
        return;
    }
    const Moment *arrival = &known->arrivals[index];
    const int watched = known->components[index];
    compare("t (s)", yours.t, arrival->t, 0.0);
    compare_within("t (s)", yours.t, fmax(yours.t, began), 0.0, GRID_TOLERANCE);
    compare_array("y.at", yours.y.at, arrival->y.at, EVENTS_SIZE, 0.0);
    compare_exactly(words("y.at[%d]", watched), yours.y.at[watched], arrival->y.at[watched]);
}

void follow_scene(void *each)
{
    Scene *scene = each;
    given_scene(scene);
    const EventsResult yours = run_scene(scene);
    READ_LOG(Call, calls, count);
    TrueRun known = {0};
    find_true_run(scene, &known);
    SHOW(PLOT_CURVES, "The state that you gave to the stepper and the reactions",
         "t (s)|y.at[0]|y.at[1]", .y_label = "y");
    double began = scene->start.t, reached = began;
    int events = 0;
    for (const Call *call = calls; call < calls + count; reached = call++->t1) {
        SHOW_ROW(call->given.t, call->given.y.at[X], call->given.y.at[Z]);
        if (call->is_reaction) {
            compare_event(&known, events++, call->given, began);
            continue;
        }
        began = call->given.t;
        where("step", (double)(call - calls) + 1 - events);
        compare_within("t0 (s)", began, reached, 0.0, GRID_TOLERANCE);
        compare_within("t1 (s)", call->t1, fmin(reached + scene->h, scene->end), 0, GRID_TOLERANCE);
        compare_choice("t1", call->t1 > began, true, "not after t0|after t0");
    }
    if (yours.status == EVENTS_STOPPED) {
        compare_event(&known, events++, (Moment){yours.t, yours.y}, began);
    }
    where(NULL, 0.0);
    compare_exactly("number of events", events, known.result.count);
    compare_exactly("count", yours.count, known.result.count);
    compare_choice("status", (int)yours.status, (int)known.result.status,
                   "EVENTS_FINISHED|EVENTS_STOPPED|EVENTS_TOO_MANY");
    compare("final t (s)", yours.t, known.result.t, 0.0);
    compare_array("final y.at", yours.y.at, known.result.y.at, EVENTS_SIZE, 0.0);
    if (known.result.status == EVENTS_FINISHED) {
        compare_within("last t1 (s)", reached, scene->end, 0.0, GRID_TOLERANCE);
    }
}
