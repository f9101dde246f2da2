/* Stage 3: the energy. A wrong one can be conserved too, so its value is checked. */
#include "known-physics.h"

/* The experiment runs in the confined child. */
static void call_energy(const void *setup)
{
    const Sample *samples = setup;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        RECORD(STUDENT(energy)(samples[i].wn, samples[i].state));
    }
}

/* The check runs in the judge. */
START_TEST(energy_has_the_known_value)
{
    Sample samples[SAMPLE_COUNT];
    draw_samples(samples);

    const Table yours = observe(call_energy, samples, SAMPLE_COUNT, 1);

    show((ExhibitStyle){.title = "Your energy and the known one",
                        .columns = "wn (rad/s)|x|v|yours|known"});
    double error = 0.0;
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        const Sample *sample = &samples[i];
        const double known = known_energy(sample->wn, sample->state);
        error = worse(error, relative_error(table_at(&yours, i, 0), known));
        SHOW_ROW(sample->wn, sample->state.x, sample->state.v, table_at(&yours, i, 0), known);
    }
    require_below("error", error, ROUNDING_TOLERANCE);
}
END_TEST

static const LabCheck checks[] = {
    {
        .name = "energy",
        .test = &energy_has_the_known_value,
        .functions = "energy",
        .meaning = "The energy must have the value that the header gives.",
        .method = "Your energy is compared with the header's formula at random states. Look for a "
                  "pattern in the ratio of the two.",
        .try_this =
            "Work out the energy in the first row of `make run LAB=@lab@ ARGS='v0=3 T=0'` by hand.",
    },
    {0},
};

const Stage diagnostics_stage = {.name = "diagnostics", .checks = checks};
