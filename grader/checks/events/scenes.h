/* Whole runs. The grader's steppers follow closed forms, so the ends of every step are exact. */
#ifndef SIMLAB_CHECKS_EVENTS_SCENES_H
#define SIMLAB_CHECKS_EVENTS_SCENES_H

#include "curves.h"

/* Each event may be off by 1e-9 s. That shifts later events and their speeds by 5e-7 at worst. */
#define RUN_TOLERANCE 2e-6

/* The components of a flight. A room has its temperature in X, and its heater in Z. */
typedef enum {
    X,
    Z,
    VX,
    VZ
} Component;

enum {
    MOST_WATCHED = 20,
    MOST_EVENTS = 120,
    MOST_CALLS = 1600, /* of the stepper and the reactions in one run */
};

typedef struct {
    double t;
    EventsState y;
} Moment;

typedef struct Scene {
    /* The state and its slope, `span` seconds after y. */
    EventsState (*flow)(const struct Scene *scene, EventsState y, double span, EventsState *slope);
    Moment start;
    double end, h;
    int event_count, most_events;
    Event events[MOST_WATCHED];
    double gravity;
    double rate;   /* 1/s: the wind's growth with height, the drag, or a room's cooling */
    double bounce; /* the share of its speed that a bounce keeps */
} Scene;

/* The stepper and the reactions, whose context is the Scene, log each call as one of these. */
typedef struct {
    Moment given;
    double t1;
    int is_reaction;
} Call;

/* The reaction that only logs its call. Every other reaction calls it first. */
EventsState carry_on(const void *scene, double t, EventsState y);

/* A ball that is thrown from above a floor, which is events[0]. It first lands after 0.6 to 0.9 s,
 * and bounces at least three times. */
Scene draw_ball(double start, EventsDirection direction);

void given_scene(Scene *scene);
EventsResult run_scene(const Scene *scene);

/* The experiment that compares each step, each event and the result with the true run. */
void follow_scene(void *each);

#endif
