/* loses: dense */
/* The end of a step is remembered for as long as its start stays the same. */
#define events_interpolate honest_interpolate
#include "reference.c"
#undef events_interpolate

EventsState events_interpolate(const EventsStep *step, double t)
{
    static double t0 = NAN, t1;
    if (step->t0 != t0) {
        t0 = step->t0;
        t1 = step->t1;
    }
    EventsStep kept = *step;
    kept.t1 = t1;
    return honest_interpolate(&kept, t);
}
