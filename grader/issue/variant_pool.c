#include "issue/variant_pool.h"

#include "base/memory.h"

#include <stdlib.h>

/* The number of possible totals. An easy defect counts 0, a medium one 1 and a hard one 2. */
enum {
    TOTAL_COUNT = MOST_DEFECTS * TIER_HARD + 1,
};

typedef struct {
    const Defect **defects;
    size_t count;
} Choices;

static size_t total_of_tiers(const Variant *variant)
{
    size_t total = 0;
    for (size_t stage = 0; stage < MOST_DEFECTS && variant->defects[stage]; stage++) {
        total += variant->defects[stage]->tier;
    }
    return total;
}

static Choices stage_choices(const Catalogue *catalogue, size_t stage, const Defect *chosen,
                             DrawFrom from)
{
    Choices choices = {allocate(catalogue->count + 1, sizeof(const Defect *)), 0};
    for (size_t i = 0; i < catalogue->count; i++) {
        const Defect *defect = &catalogue->defects[i];
        if (chosen ? defect == chosen
                   : defect->role == ROLE_DRAWN && defect_stage(catalogue, defect) == stage &&
                         (from == DRAW_ALL || defect->in_course)) {
            choices.defects[choices.count++] = defect;
        }
    }
    if (choices.count == 0 && from == DRAW_COURSE) {
        free(choices.defects);
        return stage_choices(catalogue, stage, chosen, DRAW_ALL);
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

static void keep_those_with_an_experiment(VariantPool *pool)
{
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++) {
        if (variant_needs_experiment(&pool->variants[i])) {
            pool->variants[kept++] = pool->variants[i];
        }
    }
    pool->count = kept > 0 ? kept : pool->count;
}

/* Finds the `width` neighbouring totals that have the most variants, and returns the lowest. */
static size_t richest_totals(const size_t *counts, size_t width)
{
    size_t best = 0;
    for (size_t total = 1; total + width <= TOTAL_COUNT; total++) {
        if (counts[total] + counts[total + width - 1] >= counts[best] + counts[best + width - 1]) {
            best = total;
        }
    }
    return best;
}

static void keep_those_equally_hard(VariantPool *pool)
{
    size_t counts[TOTAL_COUNT] = {0};
    for (size_t i = 0; i < pool->count; i++) {
        counts[total_of_tiers(&pool->variants[i])]++;
    }
    const size_t width = counts[richest_totals(counts, 1)] >= ENOUGH_VARIANTS ? 1 : 2;
    const size_t lowest = richest_totals(counts, width);
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++) {
        const size_t total = total_of_tiers(&pool->variants[i]);
        if (total >= lowest && total < lowest + width) {
            pool->variants[kept++] = pool->variants[i];
        }
    }
    pool->count = kept;
}

bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, DrawFrom from,
                        VariantPool *pool, Error *error)
{
    *pool = (VariantPool){0};
    const size_t stages = defect_stage_count(catalogue->suite);
    Choices choices[MOST_DEFECTS] = {0};
    size_t combinations = 1;
    for (size_t stage = 0; stage < stages; stage++) {
        choices[stage] = stage_choices(catalogue, stage, chosen->defects[stage], from);
        combinations *= choices[stage].count;
        if (choices[stage].count == 0) {
            error_format(error,
                         "the stage %s has no defect without a role, so none can be drawn; add one "
                         "with `make defect`, or choose one with DEFECTS=",
                         catalogue->suite->stages[stage]->name);
        }
    }
    pool->variants = allocate(combinations + 1, sizeof(Variant));
    for (; pool->count < combinations; pool->count++) {
        pool->variants[pool->count] = combination(choices, stages, pool->count);
    }
    keep_those_with_an_experiment(pool);
    keep_those_equally_hard(pool);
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
