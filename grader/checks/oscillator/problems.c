#include "problems.h"

#include <complex.h>

Oscillator draw_oscillator(void)
{
    Oscillator drawn = {.mass = draw(2.3, 2.7)};
    drawn.wn = draw(3.2, 7.8);
    drawn.zeta = draw(0.05, 0.3);
    drawn.force = draw_signed(0.5, 2.0) * drawn.mass * drawn.wn * drawn.wn;
    drawn.wf = draw(1.4, 1.9) * drawn.wn;
    return drawn;
}

void given_oscillator(Oscillator *oscillator)
{
    given("mass (kg)|wn (rad/s)|zeta|force (N)|wf (rad/s)", oscillator);
}

Forces true_forces(const Oscillator *oscillator, double t, State state)
{
    const double stiffness = oscillator->wn * oscillator->wn * oscillator->mass;
    const double damping = oscillator->zeta * sqrt(4.0 * stiffness * oscillator->mass);
    return (Forces){-stiffness * state.q, -damping * state.v,
                    cos(t * oscillator->wf) * oscillator->force};
}

double true_energy(const Oscillator *oscillator, State state)
{
    return oscillator->mass * (pow(state.v, 2.0) + pow(oscillator->wn * state.q, 2.0)) / 2.0;
}

/* The motion is a sum of three exponentials: the steady response to the drive, and two free motions
 * whose sizes are chosen to match the starting state. */
State true_motion(const Oscillator *oscillator, State start, double t)
{
    const double zeta = oscillator->zeta;
    const double complex driven = I * oscillator->wf;
    const double complex slow = oscillator->wn * (-zeta + csqrt(zeta * zeta - 1.0));
    const double complex fast = -2.0 * zeta * oscillator->wn - slow;
    const double complex response =
        oscillator->force / oscillator->mass / ((driven - slow) * (driven - fast));
    const double q = start.q - creal(response);
    const double v = start.v - creal(driven * response);

    const double complex a = response * cexp(driven * t);
    const double complex b = (v - fast * q) / (slow - fast) * cexp(slow * t);
    const double complex c = (v - slow * q) / (fast - slow) * cexp(fast * t);
    return (State){creal(a + b + c), creal(driven * a + slow * b + fast * c)};
}
