/* Flies the hopper under a steady command and prints the flight as CSV. */
#include "driver.h"
#include "hopper.h"

#include <math.h>
#include <stdio.h>

static const double MOST_SUBSTEPS = 100000.0; /* the limit in hopper.h */

typedef struct {
    Hopper hopper;
    HopperCommand command;
    HopperState start;
    double dry_mass;
    double h;
    double period;
    bool by_period;
    double end;
} Run;

static Run read_run(int argc, char *const *argv)
{
    Run run = {
        .hopper = {.gravity = 9.81,
                   .specific_impulse = 200.0,
                   .engine_arm = 0.8,
                   .gyration_radius = 0.6,
                   .vane = 0.05,
                   .servo_rate = 40.0,
                   .gimbal_limit = acos(-1.0) / 18.0},
        .start = {.z = 100.0, .vx = 3.0, .m = 100.0},
        .dry_mass = 60.0,
        .h = 0.01,
        .period = 0.1,
        .end = 2.0,
    };
    bool by_step = false;
    const Parameter parameters[] = {
        {"x", "starting position downrange, m", .number = &run.start.x},
        {"z", "starting height, m", .number = &run.start.z},
        {"theta", "starting tilt from +z toward +x, rad", .number = &run.start.theta},
        {"vx", "starting velocity downrange, m/s", .number = &run.start.vx},
        {"vz", "starting velocity upward, m/s", .number = &run.start.vz},
        {"omega", "starting rate of tilt, rad/s", .number = &run.start.omega},
        {"m", "starting mass, kg", .number = &run.start.m, .range = POSITIVE},
        {"thrust", "thrust, N", .number = &run.command.thrust, .range = NOT_NEGATIVE},
        {"gimbal", "commanded angle, rad; the servo starts at 0", .number = &run.command.gimbal},
        {"h", "step, s", .number = &run.h, .range = POSITIVE, .given = &by_step},
        {"period", "if named instead of h: time between rows, in the lab's own sub-steps, s",
         .number = &run.period, .range = POSITIVE, .given = &run.by_period},
        {"T", "end time, s", .number = &run.end, .range = NOT_NEGATIVE},
        {"gravity", "gravity, m/s^2", .number = &run.hopper.gravity, .range = NOT_NEGATIVE},
        {"vane", "strength of the air's moment, kg", .number = &run.hopper.vane,
         .range = NOT_NEGATIVE},
        {"servo_rate", "rate of the gimbal servo, 1/s", .number = &run.hopper.servo_rate,
         .range = NOT_NEGATIVE},
        {"dry_mass", "mass with an empty tank, kg", .number = &run.dry_mass, .range = POSITIVE},
        {0},
    };
    driver_start(argc, argv, parameters);

    if (by_step && run.by_period) {
        driver_refuse("give h or period, not both: with period the lab chooses the step");
    }
    if (run.by_period && run.period * run.hopper.servo_rate > MOST_SUBSTEPS * HOPPER_STEP_MARGIN) {
        driver_refuse("a period of %g s needs more than %.0f sub-steps; shorten it", run.period,
                      MOST_SUBSTEPS);
    }
    if (run.command.thrust > 0.0 && run.start.m <= run.dry_mass) {
        driver_refuse("there is no propellant to burn: m=%g is not above dry_mass=%g", run.start.m,
                      run.dry_mass);
    }
    return run;
}

static HopperState steady_flight(const void *context, double t, HopperState state)
{
    const Run *run = context;
    (void)t;
    return hopper_slope(&run->hopper, run->command, state);
}

static double burnout_time(const Run *run)
{
    const double flow = run->command.thrust / (run->hopper.specific_impulse * HOPPER_G0);
    return flow > 0.0 ? (run->start.m - run->dry_mass) / flow : HUGE_VAL;
}

static HopperState cross(const Run *run, double t, HopperState state, double span)
{
    if (!run->by_period) {
        return hopper_step(steady_flight, run, t, state, span);
    }
    const int substeps = hopper_substeps(span, run->hopper.servo_rate);
    if (substeps < 1) {
        driver_refuse("hopper_substeps gave %d; a period needs at least 1 sub-step", substeps);
    }
    if (t == 0.0) {
        fprintf(stderr, "sub-steps per period: %d, of %g s each\n", substeps, span / substeps);
    }
    return hopper_advance(steady_flight, run, t, state, span, substeps);
}

static void print_row(const Run *run, double t, HopperState s)
{
    const double energy = hopper_energy(&run->hopper, s);
    if (!isfinite(s.x + s.z + s.theta + s.vx + s.vz + s.omega + s.m + s.gimbal + energy)) {
        driver_refuse("the numbers stop being finite at t=%g s: the step is unstable, or the "
                      "model is wrong",
                      t);
    }
    DRIVER_ROW(t, s.x, s.z, s.theta, s.vx, s.vz, s.omega, s.m, s.gimbal, energy);
}

int main(int argc, char **argv)
{
    const Run run = read_run(argc, argv);
    const double spacing = run.by_period ? run.period : run.h;
    const double end = fmin(run.end, burnout_time(&run));
    const long steps = driver_step_count(end, spacing);

    HopperState state = run.start;
    bool landed = false;
    double touchdown = 0.0;
    driver_header("t,x,z,theta,vx,vz,omega,m,gimbal,energy");
    print_row(&run, 0.0, state);
    for (long node = 0; node < steps; node++) {
        const double from = driver_time(node, end, spacing);
        const double to = driver_time(node + 1, end, spacing);
        const double span = node + 1 < steps ? spacing : fmin(spacing, to - from);
        const HopperState next = cross(&run, from, state, span);
        print_row(&run, to, next);
        if (!landed && state.z > 0.0 && next.z <= 0.0) {
            landed = true;
            touchdown = from + hopper_touchdown(state, next, span);
        }
        state = next;
    }

    /* These messages come after the last row, so that they neither split a row nor scroll away. */
    const int status = driver_finish();
    if (landed) {
        fprintf(stderr, "touchdown at t=%.10g s; later rows ignore the ground\n", touchdown);
    }
    if (end < run.end) {
        driver_refuse("burnout at t=%.10g s: the mass is down to dry_mass=%g kg, so the rows stop "
                      "there; lower T or thrust",
                      end, run.dry_mass);
    }
    return status;
}
