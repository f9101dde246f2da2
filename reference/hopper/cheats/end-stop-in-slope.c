/* loses: model */
/* The end stops are the caller's business, so a gimbal past its limit still moves. */
#define hopper_slope honest_slope
#include "reference.c"
#undef hopper_slope

HopperState hopper_slope(const Hopper *hopper, HopperCommand command, HopperState state)
{
    HopperState slope = honest_slope(hopper, command, state);
    if (fabs(state.gimbal) >= hopper->gimbal_limit && command.gimbal / state.gimbal > 1.0) {
        slope.gimbal = 0.0;
    }
    return slope;
}
