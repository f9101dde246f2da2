/* loses: restart */
/* The number of whole steps is rounded down, and what is left counts only if it is a clear part of
 * a step. In doubles, 0.3 / 0.1 is just below 3. */
#define events_run honest_run
#include "reference.c"
#undef events_run

EventsResult events_run(const EventsSystem *system, double start, EventsState y, double end)
{
    const double steps = (end - start) / system->h;
    const bool lost = steps - floor(steps) > 1.0 - 1e-12;
    return honest_run(system, start, y, lost ? start + floor(steps) * system->h : end);
}
