/* Runs the oscillator and prints its motion as CSV. `ARGS=help` lists the parameters. */
#include "oscillator.h"

#include "driver.h"

#include <stdio.h>
#include <string.h>

static void print_row(const Oscillator *oscillator, double t, State state, bool with_power)
{
    const double energy = oscillator_energy(oscillator, state);
    if (with_power) {
        DRIVER_ROW(t, state.q, state.v, energy, oscillator_damper_power(oscillator, state),
                   oscillator_drive_power(oscillator, t, state));
    } else {
        DRIVER_ROW(t, state.q, state.v, energy);
    }
}

static void print_stable_step(Method method, double lambda)
{
    if (lambda >= 0.0) {
        driver_refuse("lambda must be below 0, not %g", lambda);
    }
    fprintf(stderr, "largest stable step for lambda = %g 1/s: %.6g s\n", lambda,
            max_stable_step(method, lambda));
}

int main(int argc, char **argv)
{
    Oscillator oscillator = {.mass = 1.0, .wn = 4.0, .zeta = 0.1, .force = 0.0, .wf = 6.0};
    State start = {.q = 1.0, .v = 0.0};
    double h = 0.01;
    double end = 5.0;
    double lambda = -40.0;
    bool lambda_given = false;
    const char *method = "rk4";
    const char *power = "no";

    const Parameter parameters[] = {
        {"wn", "natural frequency, rad/s", .number = &oscillator.wn, .range = POSITIVE},
        {"zeta", "damping ratio", .number = &oscillator.zeta, .range = NOT_NEGATIVE},
        {"mass", "mass, kg", .number = &oscillator.mass, .range = POSITIVE},
        {"force", "amplitude of the drive, N", .number = &oscillator.force},
        {"wf", "frequency of the drive, rad/s", .number = &oscillator.wf, .range = NOT_NEGATIVE},
        {"q0", "displacement at the start, m", .number = &start.q},
        {"v0", "velocity at the start, m/s", .number = &start.v},
        {"h", "step, s", .number = &h, .range = POSITIVE},
        {"T", "end time, s", .number = &end, .range = NOT_NEGATIVE},
        {"method", "stepper", .word = &method, .choices = "rk4|euler"},
        {"power", "add the damper's and the drive's power, W", .word = &power, .choices = "no|yes"},
        {"lambda", "if given, also report the largest stable step for this decay, 1/s",
         .number = &lambda, .given = &lambda_given},
        {0},
    };
    driver_start(argc, argv, parameters);

    const bool euler = strcmp(method, "euler") == 0;
    const bool with_power = strcmp(power, "yes") == 0;
    const Stepper step = euler ? euler_step : rk4_step;
    const long steps = driver_step_count(end, h);
    if (lambda_given) {
        print_stable_step(euler ? METHOD_EULER : METHOD_RK4, lambda);
    }

    driver_header(with_power ? "t,q,v,energy,damper_power,drive_power" : "t,q,v,energy");
    State state = start;
    for (long node = 0; node < steps; node++) {
        const double t = driver_time(node, end, h);
        print_row(&oscillator, t, state, with_power);
        state = step(oscillator_slope, &oscillator, t, state, h);
    }

    /* The last row comes from one call of integrate, so a mistake in its loop shows there. */
    state = integrate(step, oscillator_slope, &oscillator, 0.0, end, start, h);
    print_row(&oscillator, end, state, with_power);
    return driver_finish();
}
