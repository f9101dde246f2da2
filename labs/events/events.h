/* Events: finding, between the steps of a simulation, the moment at which something happens.
 *
 * Time is in seconds, runs forward, and stays between -10,000 and 10,000. No step or bracket is
 * longer than 10 s. Every function works in double precision and keeps nothing between calls. Its
 * result is right to rounding, unless its comment gives another accuracy. A `context` belongs to
 * the caller: pass it on unchanged. */
#ifndef EVENTS_H
#define EVENTS_H

#include <math.h>
#include <stdbool.h>

#define EVENTS_SIZE 4          /* components of a state; all are treated alike */
#define EVENTS_TOLERANCE 1e-10 /* s; how closely a root is found */
#define EVENTS_NEVER HUGE_VAL  /* the time of an event that does not happen */

/* A state, or its slope: the rate of change of each component. */
typedef struct {
    double at[EVENTS_SIZE];
} EventsState;

/* A step that has been taken: the state and its slope at each end. t0 is before t1. */
typedef struct {
    double t0;
    double t1;
    EventsState y0;
    EventsState y1;
    EventsState slope0;
    EventsState slope1;
} EventsStep;

/* ---- Stage 1: dense ---- */

/* Returns the state at a time t in the step. Each component follows its Hermite cubic, which is the
 * one cubic in t that has the step's values and slopes at both ends.
 *
 * t0 <= t <= t1. At t0 and t1 the result is exactly y0 and y1, without rounding, so that no
 * crossing can hide between one step and the next. */
EventsState events_interpolate(const EventsStep *step, double t);

/* Finds where one component's cubic turns: the times strictly between t0 and t1 at which its slope
 * changes sign. Writes them to `times`, earliest first, and returns how many there are: 0, 1 or 2.
 *
 * The times are right to 1e-9 s. The cubic may be a parabola, a line or a constant, either exactly
 * or apart from rounding. A turn may be counted or not if its distance from an end, or from the
 * other turn, is within a millionth of the step. */
int events_turns(const EventsStep *step, int component, double times[2]);

/* ---- Stage 2: root ---- */

typedef enum {
    EVENTS_FALLING,
    EVENTS_RISING,
    EVENTS_EITHER,
} EventsDirection;

/* Returns whether a quantity that goes from `before` to `after` crosses zero in the given
 * direction. It falls if before > 0 and after <= 0. It rises if before < 0 and after >= 0.
 *
 * So arriving at zero counts, and leaving it does not. Only the signs matter, however small the
 * numbers are. */
bool events_crosses(EventsDirection direction, double before, double after);

typedef double (*EventsFunction)(const void *context, double t);

/* Searches for a root of f. Returns a time in [low, high] that is within EVENTS_TOLERANCE of it.
 *
 * `low` is before `high`, and f is continuous. f(low) is not 0, and f(high) is 0 or has the other
 * sign. If there are several roots, any will do. The values of f may be large or tiny, since the
 * tolerance is on the time.
 *
 * The search is safe: it never calls f outside [low, high]. It calls f at most 150 times, however
 * flat or steep f is. The search is also fast: it calls f at most 30 times if f is smooth and its
 * slope varies by no more than a factor of 2 over the bracket. Bisection alone is too slow. */
double events_root(EventsFunction f, const void *context, double low, double high);

/* ---- Stage 3: restart ---- */

/* An event happens when y.at[component] - level crosses zero in the given direction. */
typedef struct {
    int component;
    double level;
    EventsDirection direction;
    /* Gives the state just after the event from the state just before. NULL ends the run. */
    EventsState (*react)(const void *context, double t, EventsState y);
} Event;

/* Returns the first time in the step at which the event happens on the cubic, or EVENTS_NEVER if it
 * does not happen. The cubic may cross the level two or three times, even if both ends of the step
 * are on the same side. The answer is then the first crossing that has the event's direction.
 *
 * The time is right to 1e-9 s. A step that ends by arriving exactly on the level has crossed it, at
 * t1. A step that starts exactly on the level has not, though it may come back and cross later.
 *
 * A turn that stops more than 1e-9 short of the level is no event. A turn that goes more than 1e-9
 * beyond the level is two crossings. Any other turn only touches the level. It may be ignored, or
 * reported at a time when the component is that close to the level. */
double events_locate(const EventsStep *step, const Event *event);

typedef struct {
    /* Takes one step from y0 at t0 to t1, knowing nothing of events. */
    EventsStep (*stepper)(const void *context, double t0, EventsState y0, double t1);
    const void *context; /* for the stepper and for each react */
    double h;            /* s; above 0 */
    const Event *events;
    int event_count; /* 0 or more */
    int most_events; /* 1 or more */
} EventsSystem;

typedef enum {
    EVENTS_FINISHED, /* the run reached its end */
    EVENTS_STOPPED,  /* an event with no react happened */
    EVENTS_TOO_MANY, /* most_events have happened */
} EventsStatus;

typedef struct {
    EventsStatus status;
    double t; /* the time reached, and the state there */
    EventsState y;
    int count; /* of events that happened, including one that ended the run */
} EventsResult;

/* Runs from y at `start` to `end`, where end >= start. For as long as t is before `end`:
 *
 *  1. Call the stepper once, from t to t + h, or to `end` if that is sooner.
 *  2. If no event happens in that step, go on from its end.
 *  3. Otherwise only the earliest event happens, and the rest of the step is thrown away. t becomes
 *     the event's time, and y becomes the interpolated state. The event's component is set exactly
 *     to its level, so that the same crossing is not found again.
 *  4. If it has no react, stop with EVENTS_STOPPED. Otherwise call react once, and y becomes its
 *     result. Then stop with EVENTS_TOO_MANY if most_events have now happened.
 *
 * If two events are within 1e-8 s of each other, either may be taken and the other lost. If
 * rounding leaves t just short of `end`, as ten steps of 0.1 s do, that last tiny step may be taken
 * or left out. */
EventsResult events_run(const EventsSystem *system, double start, EventsState y, double end);

#endif
