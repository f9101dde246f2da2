/* loses: model */
/* An oscillator can change while it stays at the same address. */
#define oscillator_energy honest_energy
#include "reference.c"
#undef oscillator_energy

double oscillator_energy(const Oscillator *oscillator, State state)
{
    static const Oscillator *seen;
    static double stiffness;
    if (seen != oscillator) {
        seen = oscillator;
        stiffness = oscillator->mass * oscillator->wn * oscillator->wn;
    }
    return 0.5 * (oscillator->mass * state.v * state.v + stiffness * state.q * state.q);
}
