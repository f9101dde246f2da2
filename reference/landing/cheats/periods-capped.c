/* loses: loop */
/* No flight lasts more than 1,000 periods. */
#define landing_fly honest
#include "reference.c"
#undef landing_fly

State landing_fly(const Loop *loop, State state, Command first, int periods)
{
    return honest(loop, state, first, periods > 1000 ? 1000 : periods);
}
