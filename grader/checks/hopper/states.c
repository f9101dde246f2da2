/* The single states at which the energy and the slope are tried. */
#include "flight.h"

static Flight moving(double vx, double vz, double thrust)
{
    Flight flight = USUAL_FLIGHT;
    flight.start.vx = vx;
    flight.start.vz = vz;
    flight.command.thrust = thrust;
    return flight;
}

static Flight steering(double gimbal, double command)
{
    Flight flight = USUAL_FLIGHT;
    flight.start.gimbal = gimbal;
    flight.command.gimbal = command;
    return flight;
}

void every_state(void)
{
    CASE("an ordinary state", draw_flight());
    for (int i = 0; i < 8; i++) {
        const double tilt = 1.5 * (i - 3) + 0.4;
        HopperState *state = &CASE(words("a hopper tilted by %g rad", tilt), draw_flight())->start;
        state->theta = tilt;
        state->vx = copysign(draw(10.0, 30.0), i % 2 ? 1.0 : -1.0);
        state->vz = copysign(draw(10.0, 30.0), i / 2 % 2 ? 1.0 : -1.0);
        state->omega = i / 4 ? 2.3 : -2.3;
    }
    CASE("an upright hopper on Earth", (Flight){.hopper = {9.81, 200.0, 0.8, 0.6, 0.05, 40.0, 0.2},
                                                .command = {1000.0, 0.1},
                                                .start = {.z = 100.0, .vx = 3.0, .m = 100.0}});
    CASE("a hopper at rest", moving(0.0, 0.0, 1230.7));
    CASE("a hopper that moves straight down", moving(0.0, -4.3, 1230.7));
    CASE("a hopper at rest on the ground", moving(0.0, 0.0, 120.3))->start.z = 0.0;
    CASE("a hopper that sinks underground", USUAL_FLIGHT)->start.z = -812.3;
    CASE("a light hopper", USUAL_FLIGHT)->start.m = 23.7;
    CASE("a hopper with no gravity", USUAL_FLIGHT)->hopper.gravity = 0.0;
    CASE("a hopper in strong gravity", USUAL_FLIGHT)->hopper.gravity = 24.8;
    EXTREME_CASE("a hopper that creeps sideways", moving(4.3e-4, 0.0, 0.0));
    EXTREME_CASE("a hopper that creeps along the ground", moving(3e-6, 2e-6, 0.0))->start.z = 3e-12;
    EXTREME_CASE("a very fast and high hopper", moving(7100.3, 2300.7, 1230.7))->start.z = 2.1e6;
    EXTREME_CASE("a hopper with almost no mass", USUAL_FLIGHT)->start.m = 9.7e-11;
    EXTREME_CASE("a huge rocket", moving(6.7, -4.3, 3.4e7))->start.m = 2.9e6;
    EXTREME_CASE("a hopper in very weak gravity", USUAL_FLIGHT)->hopper.gravity = 4e-10;
}

void every_state_and_command(void)
{
    every_state();
    CASE("a hopper with its engine off", moving(16.7, -24.3, 0.0));
    CASE("a strong thrust", moving(6.7, 4.3, 3700.3));
    CASE("a servo with a rate of 0", USUAL_FLIGHT)->hopper.servo_rate = 0.0;
    CASE("a command of 0", steering(0.029, 0.0));
    for (int side = 1; side >= -1; side -= 2) {
        const double limit = side * USUAL_FLIGHT.hopper.gimbal_limit;
        CASE("a command past the limit", steering(0.029, side * 0.5));
        CASE("a command exactly on the limit", steering(0.029, limit));
        CASE("a gimbal on its limit, sent back", steering(limit, side * 0.083));
        CASE("a gimbal past its limit, sent back", steering(side * 0.3, side * -0.083));
        CASE("a gimbal and a command past the limit", steering(side * 0.3, side * 0.5));
        CASE("a gimbal at a command past the limit", steering(side * 0.5, side * 0.5));
        EXTREME_CASE("a command just past the limit", steering(0.029, limit + side * 5e-10));
        EXTREME_CASE("a huge command", steering(0.029, side * 5.3));
    }
    CASE("a gimbal with a very wide limit", steering(1.7, -1.9))->hopper.gimbal_limit = 2.1;
    EXTREME_CASE("a very weak thrust", moving(0.0, 0.0, 2e-8));
    EXTREME_CASE("a servo very nearly at its target", steering(0.083 + 5e-10, 0.083));
    EXTREME_CASE("a tiny tilt, gimbal and command", steering(3e-10, -5e-10))->start.theta = 4e-10;
    EXTREME_CASE("a very fast servo", USUAL_FLIGHT)->hopper.servo_rate = 4.1e4;
    EXTREME_CASE("a very fast spin", USUAL_FLIGHT)->start.omega = 730.3;
    EXTREME_CASE("a very slow spin", USUAL_FLIGHT)->start.omega = 4e-10;
    EXTREME_CASE("a tiny specific impulse", USUAL_FLIGHT)->hopper.specific_impulse = 3e-11;
    HopperState *dart =
        &EXTREME_CASE("a fall very nearly tail first", moving(0.0, -1.1, 0.0))->start;
    dart->theta = 6e-10;
    dart->m = 0.13;
}
