/* Whole runs. The grader's steppers follow closed forms, so the ends of every step are exact. */
#ifndef SIMLAB_CHECKS_EVENTS_SCENES_H
#define SIMLAB_CHECKS_EVENTS_SCENES_H

#include "curves.h"

/* Each event may be 1e-9 s out, which shifts all that follow and their speeds: 5e-7 at worst. */
#define RUN_TOLERANCE 2e-6

#define STATUSES "finished|stopped|too many events"

/* The components of a flight. A room has its temperature in X, and its heater in Z. */
typedef enum {
    X,
    Z,
    VX,
    VZ
} Component;

enum {
    MOST_WATCHED = 20,
    MOST_KNOWN = 120,
    MOST_CALLS = 1600, /* of the stepper and the reactions in one run */
};

typedef struct {
    double t;
    EventsState y;
} Moment;

typedef struct Scene Scene;

struct Scene {
    /* The state and its slope, `span` seconds after y. */
    EventsState (*flow)(const Scene *scene, EventsState y, double span, EventsState *slope);
    double gravity;
    double rate;         /* 1/s: of a wind's growth with height, of drag, or of a room's cooling */
    double bounce;       /* the share of its speed that a bounce keeps */
    EventsSystem system; /* run_scene fills in its pointers */
    Event events[MOST_WATCHED];
    Moment start;
    double end;
    /* What must happen; see expect_event. */
    Moment arrivals[MOST_KNOWN];
    int causes[MOST_KNOWN];
    int known_count;
    Moment latest;
};

/* A call of the stepper or of a reaction. */
typedef struct {
    Moment given;
    double t1;
    int is_reaction;
} Call;

typedef struct {
    EventsResult result;
    int count;
    Call calls[MOST_CALLS];
} Log;

/* The context of the stepper and the reactions. It has no log while a case is being worked out. */
typedef struct {
    const Scene *scene;
    Log *log;
} Context;

/* Every reaction begins with this. */
const Scene *log_reaction(const void *context, double t, EventsState y);

/* A ball that is thrown from above a floor, which is events[0]. No event is expected yet. */
Scene draw_ball(EventsDirection direction);

/* How long after the latest known moment the ball next meets the floor. */
double time_to_floor(const Scene *scene);

/* Adds to what must happen: events[index], `span` seconds after the latest known moment. */
void expect_event(Scene *scene, int index, double span);

/* Expects that many bounces, and ends the run in the flight after them. */
void expect_bounces(Scene *scene, int count);

void given_scene(Scene *scene);
void run_scene(Scene *scene, Log *log);

/* The experiment that requires of a scene the known steps, events and result. */
void follow_scene(void *each);

#endif
