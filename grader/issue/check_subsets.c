#include "issue/check_subsets.h"

#include "authoring/respell.h"
#include "authoring/sweep.h"
#include "base/memory.h"
#include "issue/variant_pool.h"

#include <stdlib.h>
#include <string.h>

/* The distinct subsets, sorted for look-up, and a sample for each. */
typedef struct {
    Variant *subsets;
    Sample *samples;
    size_t count;
} Trials;

static size_t subset_count(const LabSuite *suite)
{
    return (size_t)1 << defect_stage_count(suite);
}

static Variant subset_of(const Variant *variant, size_t bits)
{
    Variant subset;
    for (size_t stage = 0; stage < MOST_DEFECTS; stage++) {
        subset.defects[stage] = bits >> stage & 1 ? variant->defects[stage] : NULL;
    }
    return subset;
}

/* Puts the name of the subset's file in front of the error, and returns false. */
static bool refuse_subset(const Variant *variant, size_t bits, Error *error)
{
    const Variant subset = subset_of(variant, bits);
    Text names = {0};
    variant_names(&subset, &names);
    text_replace(&names, " ", " + ");
    error_format(error, "%s%s %s", bits ? "the file with " : "the reference", text_string(&names),
                 error->message);
    text_free(&names);
    return false;
}

bool scores_are_sound(const LabSuite *suite, const Variant *variant, const int *scores,
                      Error *error)
{
    const size_t subsets = subset_count(suite);
    for (size_t bits = 0; bits < subsets; bits++) {
        if ((scores[bits] == FULL_MARKS) != (bits == 0) ||
            (bits == subsets - 1 && scores[bits] != 0)) {
            error_format(error, "scores %d", scores[bits]);
            return refuse_subset(variant, bits, error);
        }
        for (size_t stage = 0; stage < defect_stage_count(suite); stage++) {
            const int fixed = scores[bits & ~((size_t)1 << stage)];
            if (fixed < scores[bits]) {
                error_format(error, "scores %d, and only %d once %s is fixed", scores[bits], fixed,
                             variant->defects[stage]->name);
                return refuse_subset(variant, bits, error);
            }
        }
    }
    return true;
}

static int by_defects(const void *a, const void *b)
{
    int order = 0;
    for (size_t stage = 0; order == 0 && stage < MOST_DEFECTS; stage++) {
        const Defect *one = ((const Variant *)a)->defects[stage];
        const Defect *other = ((const Variant *)b)->defects[stage];
        order = strcmp(one ? one->name : "", other ? other->name : "");
    }
    return order;
}

static Trials distinct_subsets(const LabSuite *suite, const Variant *variants, size_t count)
{
    const size_t each = subset_count(suite);
    const size_t total = count * each;
    Trials trials = {.subsets = allocate(total, sizeof(Variant))};
    for (size_t i = 0; i < total; i++) {
        trials.subsets[i] = subset_of(&variants[i / each], i % each);
    }
    qsort(trials.subsets, total, sizeof(Variant), by_defects);
    for (size_t i = 0; i < total; i++) {
        if (i == 0 || by_defects(&trials.subsets[i], &trials.subsets[trials.count - 1]) != 0) {
            trials.subsets[trials.count++] = trials.subsets[i];
        }
    }
    return trials;
}

static bool examine(const LabSuite *suite, const Trials *trials, const Variant *variant,
                    Error *error)
{
    int scores[MOST_SUBSETS] = {0};
    for (size_t bits = 0; bits < subset_count(suite); bits++) {
        const Variant subset = subset_of(variant, bits);
        const Variant *found =
            bsearch(&subset, trials->subsets, trials->count, sizeof(Variant), by_defects);
        const Outcome *outcome = &trials->samples[found - trials->subsets].outcome;
        if (outcome->status != LIBRARY_BUILT) {
            error_format(error, "does not compile");
            return refuse_subset(variant, bits, error);
        }
        scores[bits] = outcome->least_score;
    }
    return scores_are_sound(suite, variant, scores, error);
}

/* Returns the checks that are most likely to fail: the first that each defect lists under
 * caught-by. `strings` owns the result. */
static const char *suspects_of(const Variant *subset, StringList *strings)
{
    Text names = {0};
    for (size_t stage = 0; stage < MOST_DEFECTS; stage++) {
        const char *checks = subset->defects[stage] ? subset->defects[stage]->caught_by : "";
        text_format(&names, "%.*s ", (int)strcspn(checks, ", "), checks);
    }
    const char *suspects = list_format(strings, "%s", text_string(&names));
    text_free(&names);
    return suspects;
}

static bool spellings_are_sound(const Sample *samples, size_t count, Error *error)
{
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        if (sample->outcome.diagnostics[0] || sample->outcome.least_score < FULL_MARKS) {
            return FAILURE(error, "a name in " SPELLINGS_FILE " harms the reference");
        }
    }
    return true;
}

static bool examine_all(const LabSuite *suite, const Trials *trials, const Variant *variants,
                        size_t count, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = examine(suite, trials, &variants[i], error);
    }
    return ok;
}

bool variants_prove(const Judge *judge, const Catalogue *catalogue, const Spellings *spellings,
                    const Variant *variants, size_t count, size_t jobs, size_t *graded,
                    Error *error)
{
    *graded = 0;
    if (count == 0) {
        return true;
    }
    Trials trials = distinct_subsets(judge->suite, variants, count);
    const size_t respelt = spellings->count > 0 ? spellings->most_choices - 1 : 0;
    *graded = trials.count + respelt;
    trials.samples = allocate(*graded, sizeof(Sample));
    StringList strings = {0};
    bool ok = false;
    for (size_t i = 0; i < *graded; i++) {
        Sample *sample = &trials.samples[i];
        *sample = (Sample){.judge = judge, .seeds = 1, .full_seeds = 1};
        if (i >= trials.count) {
            respell_in_turn(spellings, 1 + i - trials.count, text_string(&catalogue->reference),
                            &sample->source);
            continue;
        }
        sample->suspects = suspects_of(&trials.subsets[i], &strings);
        if (!variant_source(catalogue, &trials.subsets[i], &sample->source, error)) {
            goto done;
        }
    }
    if (!sweep(trials.samples, *graded, jobs, "Proving", error)) {
        goto done;
    }
    if (!examine_all(judge->suite, &trials, variants, count, error) ||
        !spellings_are_sound(trials.samples + trials.count, respelt, error)) {
        error_format(error, "nothing was issued, since %s; run `make verify LAB=%s` for details",
                     error->message, judge->lab.name);
        goto done;
    }
    ok = true;
done:
    for (size_t i = 0; i < *graded; i++) {
        text_free(&trials.samples[i].source);
    }
    list_free(&strings);
    free(trials.samples);
    free(trials.subsets);
    return ok;
}
