/* loses: simulator */
/* Every stage of a step uses the airspeed of its start. The model and the stepper are each right
 * alone, so only a flight of both through the air shows it. */
#define hopper_slope honest_slope
#define hopper_step honest_step
#include "reference.c"
#undef hopper_slope
#undef hopper_step

static double step_speed;

HopperState hopper_slope(const Hopper *hopper, HopperCommand command, HopperState state)
{
    Hopper frozen = *hopper;
    if (step_speed > 0.0) {
        frozen.vane *= step_speed / hypot(state.vx, state.vz);
    }
    return honest_slope(&frozen, command, state);
}

HopperState hopper_step(HopperEquation equation, const void *context, double t, HopperState state,
                        double h)
{
    step_speed = hypot(state.vx, state.vz);
    state = honest_step(equation, context, t, state, h);
    step_speed = 0.0;
    return state;
}
