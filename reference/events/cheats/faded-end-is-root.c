/* loses: root */
/* An end at which f is very small beside the other end is taken for the root. */
#define events_root honest_root
#include "reference.c"
#undef events_root

double events_root(EventsFunction f, const void *context, double low, double high)
{
    const bool faded = fabs(f(context, high)) < 1e-15 * fabs(f(context, low));
    return faded ? high : honest_root(f, context, low, high);
}
