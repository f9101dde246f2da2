#include "issue/variant_pool.h"

#include "base/memory.h"

#include <stdlib.h>

/* A mix is a number with one digit for each tier: how many of the defects have it. */
enum {
    MIX_BASE = VARIANT_SIZE + 1,
    MIX_COUNT = MIX_BASE * MIX_BASE * MIX_BASE,
    ONE_OF_EACH = 1 + MIX_BASE + MIX_BASE * MIX_BASE,
};

typedef struct {
    const Defect **defects;
    size_t count;
} Choices;

static size_t mix_of(const Variant *variant)
{
    static const size_t digit[TIER_COUNT] = {1, MIX_BASE, (size_t)MIX_BASE * MIX_BASE};
    size_t mix = 0;
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
        mix += digit[variant->defects[stage]->tier];
    }
    return mix;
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

static Variant combination(const Choices *choices, size_t index)
{
    Variant variant;
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
        variant.defects[stage] = choices[stage].defects[index % choices[stage].count];
        index /= choices[stage].count;
    }
    return variant;
}

static void keep_best_mix(const Choices *choices, size_t combinations, VariantPool *pool)
{
    size_t counts[MIX_COUNT] = {0};
    for (size_t i = 0; i < combinations; i++) {
        const Variant variant = combination(choices, i);
        counts[mix_of(&variant)]++;
    }
    size_t richest = 0;
    for (size_t mix = 0; mix < MIX_COUNT; mix++) {
        richest = counts[mix] > counts[richest] ? mix : richest;
    }
    const size_t best = counts[richest] > 2 * counts[ONE_OF_EACH] ? richest : ONE_OF_EACH;
    pool->variants = allocate(counts[best], sizeof(Variant));
    for (size_t i = 0; i < combinations; i++) {
        const Variant variant = combination(choices, i);
        if (mix_of(&variant) == best) {
            pool->variants[pool->count++] = variant;
        }
    }
}

bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, VariantPool *pool,
                        Error *error)
{
    *pool = (VariantPool){0};
    Choices choices[VARIANT_SIZE];
    size_t combinations = 1;
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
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
        keep_best_mix(choices, combinations, pool);
    }
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
        free(choices[stage].defects);
    }
    return combinations > 0;
}

void variant_names(const Variant *variant, Text *out)
{
    const char *separator = "";
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
        if (variant->defects[stage]) {
            text_format(out, "%s%s", separator, variant->defects[stage]->name);
            separator = " ";
        }
    }
}
