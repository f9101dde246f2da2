#include "flight.h"

#include <string.h>

enum {
    FINE_STEPS = 512, /* With these, the error of each flight is at most 1e-11. */
};

/* Errors along a flight are divided by these typical sizes, in the order of the state's fields. */
static const double TYPICAL_SIZES[ALL_FIELDS] = {100.0, 100.0, 1.0, 10.0, 10.0, 1.0, 100.0, 0.1};

const Flight USUAL_FLIGHT = {
    .hopper = {3.71, 217.3, 0.83, 0.61, 0.057, 41.3, 0.17},
    .command = {1230.7, 0.083},
    .start = {12.3, 110.9, 0.41, 6.7, -4.3, 0.13, 97.1, 0.029},
    .followed = ALL_FIELDS,
};

Flight draw_flight(void)
{
    Flight flight = {.followed = ALL_FIELDS};
    flight.hopper.gravity = draw(1.6, 8.0);
    flight.hopper.specific_impulse = draw(150.0, 250.0);
    flight.hopper.engine_arm = draw(0.75, 0.95);
    flight.hopper.gyration_radius = draw(0.5, 0.7);
    flight.hopper.vane = draw(0.03, 0.08);
    flight.hopper.servo_rate = draw(30.0, 50.0);
    flight.hopper.gimbal_limit = draw(0.15, 0.2);
    flight.command.thrust = draw(800.0, 1600.0);
    flight.command.gimbal = draw_signed(0.06, 0.1);
    flight.start.x = draw_signed(5.0, 20.0);
    flight.start.z = draw(80.0, 150.0);
    flight.start.theta = draw_signed(0.2, 0.6);
    flight.start.vx = draw_signed(3.0, 8.0);
    flight.start.vz = draw_signed(3.0, 8.0);
    flight.start.omega = draw_signed(0.05, 0.3);
    flight.start.m = draw(80.0, 120.0);
    flight.start.gimbal = draw_signed(0.01, 0.04);
    flight.duration = draw(1.5, 2.5);
    return flight;
}

Flight draw_straight_burn(void)
{
    Flight flight = draw_flight();
    flight.hopper.vane = flight.command.gimbal = flight.start.gimbal = flight.start.omega = 0.0;
    return flight;
}

void given_flight(Flight *flight)
{
    given("gravity (m/s^2)|specific_impulse (s)|engine_arm (m)|gyration_radius (m)|vane (kg)|"
          "servo_rate (1/s)|gimbal_limit (rad)",
          &flight->hopper);
    given("command.thrust (N)|command.gimbal (rad)", &flight->command);
    given(STATE_LABELS, &flight->start);
}

HopperState whole_state(const Flight *flight, const void *followed)
{
    HopperState state = flight->start;
    const size_t size = flight->followed * sizeof(double);
    memcpy((char *)&state + sizeof state - size, followed, size);
    return state;
}

void keep_followed(const Flight *flight, HopperState state, void *followed)
{
    const size_t size = flight->followed * sizeof(double);
    memcpy(followed, (const char *)&state + sizeof state - size, size);
}

HopperState your_model(const void *flight, double t, HopperState state)
{
    const Flight *steady = flight;
    (void)t;
    return YOURS(hopper_slope, &steady->hopper, steady->command, state);
}

HopperState true_slope(const Flight *flight, HopperState state)
{
    const Hopper *hopper = &flight->hopper;
    const double thrust = flight->command.thrust;
    const double asked = flight->command.gimbal;
    const double target = copysign(fmin(fabs(asked), hopper->gimbal_limit), asked);
    const double across = state.vz * sin(state.theta) - state.vx * cos(state.theta);
    const double air = hopper->vane * sqrt(state.vx * state.vx + state.vz * state.vz) * across;
    const double engine = thrust * hopper->engine_arm * sin(state.gimbal);
    return (HopperState){
        .x = state.vx,
        .z = state.vz,
        .theta = state.omega,
        .vx = thrust * sin(state.theta + state.gimbal) / state.m,
        .vz = thrust * cos(state.theta + state.gimbal) / state.m - hopper->gravity,
        .omega = (air - engine) / (state.m * pow(hopper->gyration_radius, 2)),
        .m = -thrust / (HOPPER_G0 * hopper->specific_impulse),
        .gimbal = (target - state.gimbal) * hopper->servo_rate,
    };
}

double true_energy(const Hopper *hopper, HopperState state)
{
    return state.m * (pow(hypot(state.vx, state.vz), 2) / 2.0 + hopper->gravity * state.z);
}

static void graders_model(const void *flight, double t, const void *followed, void *slope)
{
    (void)t;
    keep_followed(flight, true_slope(flight, whole_state(flight, followed)), slope);
}

Motion given_motion(Flight *flight)
{
    static const char *const labels[] = {[GIMBAL_ONLY] = "gimbal (rad)",
                                         [SPIN_MASS_AND_GIMBAL] = SPIN_LABELS,
                                         [ALL_FIELDS] = (STATE_LABELS)};
    given_flight(flight);
    const size_t first = ALL_FIELDS - flight->followed;
    const Motion motion = {flight, flight->duration, labels[flight->followed],
                           .scale = &TYPICAL_SIZES[first],
                           .initial = (double *)&flight->start + first};
    return solved_finely(motion, graders_model, FINE_STEPS);
}
