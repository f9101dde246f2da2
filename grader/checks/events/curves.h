/* Steps along cubics that the judge knows, and the stages of the lab. */
#ifndef SIMLAB_CHECKS_EVENTS_CURVES_H
#define SIMLAB_CHECKS_EVENTS_CURVES_H

#include "events.h"
#include "judge/cases.h"

/* The header's accuracy for turns and events, in seconds. */
#define TIME_TOLERANCE 1e-9

#define DIRECTIONS "falling|rising|either"

/* A polynomial in s, which goes from 0 to 1 over a step. The constant term comes first. */
typedef struct {
    double c[4];
} Cubic;

/* The times of a step, and the component that follows a chosen cubic plus `level`. */
typedef struct {
    double t0, t1;
    int component;
    double level;
} Place;

static const Place FIXED = {1.3, 1.77, 1, 0.83}; /* so that no seed decides a close case */
static const Place WHOLE = {2.0, 3.0, 0, 1.0};   /* whole numbers leave nothing to round */
static const Place BRIEF = {3e-7, 4.1e-7, 2, -1.27};
static const Place LONG = {-7.7, 1.9, 3, 1.41};
static const Place LATE = {900.25, 900.75, 0, -0.62};

extern const LabCheck dense_checks[], root_checks[], restart_checks[], simulator_checks[];

double cubic_at(Cubic cubic, double s);

/* size (s - roots[0]) (s - roots[1]) ..., for up to three roots. */
Cubic cubic_with_roots(double size, const double *roots, size_t count);
#define CUBIC(size, ...) cubic_with_roots(size, COUNTED(__VA_ARGS__))

Cubic draw_cubic(void);
Place draw_place(int component);

/* The components that the place does not name follow drawn cubics. */
EventsStep step_along(Place place, Cubic cubic);

/* The header's rule for events_crosses. */
bool crosses(EventsDirection direction, double before, double after);

/* Returns the time at the fraction s of the step. */
double time_in(const EventsStep *step, double s);

/* Names the step's times and one of its components as inputs. */
void given_component(EventsStep *step, int *component);

/* The cases and the experiment of events_locate. */
void single_crossings(void);
void hidden_crossings(void);
void locate(void *each);

#endif
