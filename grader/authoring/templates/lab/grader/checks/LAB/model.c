/* Stage 1: the equation of motion. */
#include "known-physics.h"

/* The experiment runs in the confined child. */
static void call_acceleration(const void *setup)
{
    const Sample *samples = setup;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        RECORD(STUDENT(acceleration)(samples[i].wn, samples[i].state.x));
    }
}

/* The check runs in the judge. */
START_TEST(acceleration_has_the_known_value)
{
    Sample samples[SAMPLE_COUNT];
    draw_samples(samples);

    const Table yours = observe(call_acceleration, samples, SAMPLE_COUNT, 1);

    show((ExhibitStyle){.title = "Your acceleration and the known one",
                        .columns = "wn (rad/s)|x|yours|known"});
    double error = 0.0;
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        const Sample *sample = &samples[i];
        const double known = known_acceleration(sample->wn, sample->state.x);
        error = worse(error, relative_error(table_at(&yours, i, 0), known));
        SHOW_ROW(sample->wn, sample->state.x, table_at(&yours, i, 0), known);
    }
    require_below("error", error, ROUNDING_TOLERANCE);
}
END_TEST

static const LabCheck checks[] = {
    {
        .name = "law",
        .test = &acceleration_has_the_known_value,
        .functions = "acceleration",
        .meaning = "The acceleration must follow the law in the header.",
        .method = "Your acceleration is compared with the header's formula at random states. Look "
                  "for a pattern in the ratio of the two.",
        .try_this = "Work out the change of v over the first step of `make run LAB=@lab@ "
                    "ARGS='wn=3 h=0.001 T=0.001'` by hand.",
    },
    {0},
};

const Stage model_stage = {.name = "model", .checks = checks};
