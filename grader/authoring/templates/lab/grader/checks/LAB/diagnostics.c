/* Stage 3: the energy. A wrong one can be conserved too, so its value is checked. */
#include "known-physics.h"

static void energy_value(void *each)
{
    Sample *sample = each;
    given("wn (rad/s)", &sample->wn);
    given("x (m)|v (m/s)", &sample->state);
    const double known = (pow(sample->state.v, 2.0) + pow(sample->wn * sample->state.x, 2.0)) / 2.0;
    compare("energy (J/kg)", YOURS(energy, sample->wn, sample->state), known, known);
}

const LabCheck diagnostics_checks[] = {
    {
        CHECK("energy", every_sample, energy_value),
        .functions = "energy",
        .meaning = "The energy must have the value that the header gives.",
        .method = "Your energy is compared with the header's formula at several states.",
        .tryouts = {{"x0=0 v0=3 T=0", "energy", 4.5, 1e-9, "At x = 0 the energy is v^2 / 2."}}},
    {0},
};
