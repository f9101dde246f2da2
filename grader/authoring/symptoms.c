#include "authoring/symptoms.h"

#include "base/memory.h"
#include "defects/edit.h"

#include <stdlib.h>

char *symptoms_of(const Outcome *outcome)
{
    Text symptoms = {0};
    for (const Tally *tally = outcome->checks; tally < outcome->checks + MOST_CHECKS; tally++) {
        text_format(&symptoms, "%s\n", tally->first_failure == 1 ? tally->why : "");
    }
    return symptoms.data;
}

/* A stale defect is passed over: it is for `verify` to report. */
bool add_catalogue_symptoms(const Judge *judge, const Catalogue *catalogue,
                            const VerifyOptions *options, StringList *symptoms, Error *error)
{
    Sample *samples = allocate(catalogue->count + 1, sizeof *samples);
    size_t count = 0;
    for (size_t i = 0; i < catalogue->count; i++) {
        const Defect *defect = &catalogue->defects[i];
        Sample sample = {.judge = judge, .seeds = 1, .full_seeds = 1};
        Error stale;
        if ((!options->function || has_word(options->function, defect->function)) &&
            apply_defects(text_string(&catalogue->reference), &defect, 1, &sample.source, &stale)) {
            samples[count++] = sample;
        } else {
            text_free(&sample.source);
        }
    }
    const bool ok = sweep(samples, count, options->jobs, NULL, error);
    for (size_t i = 0; i < count; i++) {
        char *own = symptoms_of(&samples[i].outcome);
        list_add(symptoms, own);
        free(own);
        text_free(&samples[i].source);
    }
    free(samples);
    return ok;
}
