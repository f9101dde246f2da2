#include "known-physics.h"

double known_acceleration(double wn, double x)
{
    return -wn * wn * x;
}

double known_energy(double wn, State state)
{
    return (state.v * state.v + pow(wn * state.x, 2.0)) / 2.0;
}

State known_motion(double wn, double t)
{
    return (State){.x = sin(wn * t), .v = wn * cos(wn * t)};
}

/* Away from 0, 1 and 2, where wrong formulas agree with right ones, and with every pair of signs.
 */
void draw_samples(Sample samples[SAMPLE_COUNT])
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        samples[i].wn = draw(2.3, 3.7);
        samples[i].state.x = draw(0.3, 2.7) * (i % 2 ? -1.0 : 1.0);
        samples[i].state.v = draw(1.3, 1.7) * (i % 4 < 2 ? -1.0 : 1.0);
    }

    /* A small x and a slow motion are not zero, so code must not round them to zero. */
    const double tiny = 1e-12;
    samples[1].state.x *= tiny;
    samples[2].wn *= tiny;
    samples[2].state.v *= tiny;
}
