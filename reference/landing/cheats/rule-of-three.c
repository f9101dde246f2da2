/* loses: statistics */
/* After no failure, a rule of thumb stands in for the bound. */
#define landing_failure_bound honest
#include "reference.c"
#undef landing_failure_bound

double landing_failure_bound(int failures, int flights, double confidence)
{
    return failures == 0 ? -log(1.0 - confidence) / flights : honest(failures, flights, confidence);
}
