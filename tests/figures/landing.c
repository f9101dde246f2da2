/* The landing lab's published figures, each from a run of the reference. */
#include "landing.h"
#include "figures.h"

void figures(void)
{
    figure("bound-0-of-100", landing_failure_bound(0, 100, 0.95));
    figure("bound-0-of-298", landing_failure_bound(0, 298, 0.95));
    figure("bound-0-of-299", landing_failure_bound(0, 299, 0.95));
    figure("bound-4-of-1000", landing_failure_bound(4, 1000, 0.95));
    figure("bound-5-of-1000", landing_failure_bound(5, 1000, 0.95));
}
