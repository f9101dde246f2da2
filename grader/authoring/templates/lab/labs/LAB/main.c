/* Runs the simulator and prints its motion as CSV. */
#include "@lab@.h"
#include "driver.h"

static State model_slope(const void *context, double t, State state)
{
    const double *wn = context;
    (void)t;
    return (State){.x = state.v, .v = acceleration(*wn, state.x)};
}

int main(int argc, char **argv)
{
    double wn = 1.5;
    State state = {.x = 0.8, .v = 0.0};
    double h = 0.05;
    double end = 5.0;
    const Parameter parameters[] = {
        {"wn", "natural frequency (rad/s)", .number = &wn, .range = POSITIVE},
        {"x0", "x at t=0", .number = &state.x},
        {"v0", "the rate of x at t=0", .number = &state.v},
        {"h", "time step (s)", .number = &h, .range = POSITIVE},
        {"T", "end time (s)", .number = &end, .range = NOT_NEGATIVE},
        {0},
    };
    driver_start(argc, argv, parameters);

    const long steps = driver_step_count(end, h);
    driver_header("t,x,v,energy");
    DRIVER_ROW(0.0, state.x, state.v, energy(wn, state));
    for (long node = 0; node < steps; node++) {
        const double t = driver_time(node, end, h);
        const double next = driver_time(node + 1, end, h);
        state = rk4_step(model_slope, &wn, t, state, next - t);
        DRIVER_ROW(next, state.x, state.v, energy(wn, state));
    }
    return driver_finish();
}
