#include "issue/variant_pool.h"

#include "base/memory.h"

#include <stdlib.h>

/* A mix is a number with one digit for each tier: how many of the defects have it. */
enum {
    MIX_BASE = MOST_DEFECTS + 1,
    MIX_COUNT = MIX_BASE * MIX_BASE * MIX_BASE,
};

typedef struct {
    const Defect **defects;
    size_t count;
} Choices;

static size_t mix_of(const Variant *variant)
{
    static const size_t digit[TIER_COUNT] = {1, MIX_BASE, (size_t)MIX_BASE * MIX_BASE};
    size_t mix = 0;
    for (size_t stage = 0; stage < MOST_DEFECTS && variant->defects[stage]; stage++) {
        mix += digit[variant->defects[stage]->tier];
    }
    return mix;
}

/* Whether no tier has two defects more than another. */
static bool is_even(size_t mix)
{
    size_t least = MOST_DEFECTS;
    size_t most = 0;
    for (size_t tier = 0; tier < TIER_COUNT; tier++) {
        const size_t count = mix % MIX_BASE;
        least = count < least ? count : least;
        most = count > most ? count : most;
        mix /= MIX_BASE;
    }
    return most - least <= 1;
}

static Choices stage_choices(const Catalogue *catalogue, size_t stage, const Defect *chosen)
{
    Choices choices = {allocate(catalogue->count + 1, sizeof(const Defect *)), 0};
    for (size_t i = 0; i < catalogue->count; i++) {
        const Defect *defect = &catalogue->defects[i];
        if (chosen ? defect == chosen
                   : defect->role == ROLE_DRAWN && defect_stage(catalogue, defect) == stage) {
            choices.defects[choices.count++] = defect;
        }
    }
    return choices;
}

static Variant combination(const Choices *choices, size_t stages, size_t index)
{
    Variant variant = {0};
    for (size_t stage = 0; stage < stages; stage++) {
        variant.defects[stage] = choices[stage].defects[index % choices[stage].count];
        index /= choices[stage].count;
    }
    return variant;
}

static void keep_best_mix(const Choices *choices, size_t stages, size_t combinations,
                          VariantPool *pool)
{
    size_t counts[MIX_COUNT] = {0};
    for (size_t i = 0; i < combinations; i++) {
        const Variant variant = combination(choices, stages, i);
        counts[mix_of(&variant)]++;
    }
    size_t richest = 0;
    size_t richest_even = 0;
    for (size_t mix = 0; mix < MIX_COUNT; mix++) {
        richest = counts[mix] > counts[richest] ? mix : richest;
        richest_even = is_even(mix) && counts[mix] > counts[richest_even] ? mix : richest_even;
    }
    const size_t best = counts[richest] > 2 * counts[richest_even] ? richest : richest_even;
    pool->variants = allocate(counts[best], sizeof(Variant));
    for (size_t i = 0; i < combinations; i++) {
        const Variant variant = combination(choices, stages, i);
        if (mix_of(&variant) == best) {
            pool->variants[pool->count++] = variant;
        }
    }
}

bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, VariantPool *pool,
                        Error *error)
{
    *pool = (VariantPool){0};
    const size_t stages = defect_stage_count(catalogue->suite);
    Choices choices[MOST_DEFECTS] = {0};
    size_t combinations = 1;
    for (size_t stage = 0; stage < stages; stage++) {
        choices[stage] = stage_choices(catalogue, stage, chosen->defects[stage]);
        combinations *= choices[stage].count;
        if (choices[stage].count == 0) {
            error_format(error,
                         "the stage %s has no defect without a role, so none can be drawn; add one "
                         "with `make defect`, or choose one with DEFECTS=",
                         catalogue->suite->stages[stage]->name);
        }
    }
    if (combinations > 0) {
        keep_best_mix(choices, stages, combinations, pool);
    }
    for (size_t stage = 0; stage < stages; stage++) {
        free(choices[stage].defects);
    }
    return combinations > 0;
}

void variant_names(const Variant *variant, Text *out)
{
    const char *separator = "";
    for (size_t stage = 0; stage < MOST_DEFECTS; stage++) {
        if (variant->defects[stage]) {
            text_format(out, "%s%s", separator, variant->defects[stage]->name);
            separator = " ";
        }
    }
}
