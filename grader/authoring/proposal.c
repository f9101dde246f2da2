#include "authoring/proposal.h"

#include "authoring/derive_edits.h"
#include "authoring/verify_files.h"
#include "authoring/warnings.h"
#include "base/escape.h"
#include "base/memory.h"
#include "defects/tokens.h"
#include "student/run_driver.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool baseline_open(const Judge *judge, const Catalogue *catalogue, const char *compiler,
                   uint64_t seeds, Baseline *baseline, Error *error)
{
    *baseline = (Baseline){.catalogue = catalogue};
    baseline->reference = (Sample){.judge = judge,
                                   .source = catalogue->reference,
                                   .seeds = seeds,
                                   .driver = &baseline->driver,
                                   .asks_clang = clang_is_second(compiler)};
    return driver_compile(judge, &catalogue->reference, &baseline->driver, error) &&
           sweep_reference(&baseline->reference, error);
}

/* Stale defects of the catalogue are skipped, because `verify` reports them. */
static bool fits_catalogue(const Catalogue *catalogue, const Defect *defect, const Text *source,
                           Error *refusal)
{
    const char *reference = text_string(&catalogue->reference);
    for (size_t i = 0; i < catalogue->count; i++) {
        const Defect *other = &catalogue->defects[i];
        Text theirs = {0};
        const bool stale = !apply_defects(reference, &other, 1, &theirs, refusal);
        const bool same = !stale && same_code(text_string(&theirs), text_string(source));
        text_free(&theirs);
        if (same) {
            return FAILURE(refusal, "the catalogue has it already, as %s", other->name);
        }
        if (!stale && !defects_combine(reference, other, defect, refusal)) {
            return false;
        }
    }
    return true;
}

static bool find_stage(const Result *blank, const Outcome *outcome, Defect *defect, Error *refusal)
{
    CheckResult failed = {0};
    Tally tally = {0};
    Text certain = {0};
    bool ok = false;
    for (size_t i = 0; i < blank->check_count; i++) {
        const CheckResult *check = &blank->checks[i];
        if (outcome->checks[i].failures == 0 ||
            (tally.failures > 0 && is_whole_simulator(blank->suite, check->stage))) {
            continue;
        }
        if (tally.failures > 0 && failed.stage != check->stage) {
            error_format(refusal, "it fails two stages, %s and %s; a defect belongs to one",
                         blank->suite->stages[failed.stage]->name,
                         blank->suite->stages[check->stage]->name);
            goto done;
        }
        failed = *check;
        tally = outcome->checks[i];
        if (tally.passes == 0) {
            text_format(&certain, "%s%s", certain.length ? " " : "", check->check->name);
        }
    }
    if (tally.failures == 0) {
        error_format(refusal, "no check catches it; it is correct code, or a check is missing");
    } else if (is_whole_simulator(blank->suite, failed.stage)) {
        error_format(
            refusal,
            "only the last stage catches it, with %s; its own stage needs a check that does",
            failed.check->name);
    } else if (certain.length == 0) {
        error_format(refusal, "no check catches it on every seed; it passes %s with SEED=%" PRIu64,
                     failed.check->name, tally.first_pass);
    } else {
        defect->stage = copy_string(blank->suite->stages[failed.stage]->name);
        defect->caught_by = copy_string(text_string(&certain));
        ok = true;
    }
done:
    text_free(&certain);
    return ok;
}

static bool is_acceptable(const Catalogue *catalogue, const Sample *sample, Defect *defect,
                          Error *refusal)
{
    const Outcome *outcome = &sample->outcome;
    if (outcome->given_up) {
        return FAILURE(refusal, "it causes a warning, passes every check on a seed, or never ends");
    }
    if (outcome->status != LIBRARY_BUILT || outcome->diagnostics[0]) {
        return FAILURE(refusal, "%s:\n%s",
                       outcome->status != LIBRARY_BUILT
                           ? "it does not compile"
                           : "a warning would show students the mistake",
                       outcome->diagnostics);
    }
    Result blank = result_begin(sample->judge->lab.name, catalogue->suite, 0, &(Library){0});
    const bool has_stage = find_stage(&blank, outcome, defect, refusal);
    result_free(&blank);
    if (!has_stage) {
        return false;
    }
    if (outcome->bad_run[0]) {
        return FAILURE(refusal, "%s", outcome->bad_run);
    }
    return fits_catalogue(catalogue, defect, &sample->source, refusal);
}

/* Makes the proposal's edits and its source. */
static bool prepare(const Catalogue *catalogue, Proposal *proposal, Text *source)
{
    const char *reference = text_string(&catalogue->reference);
    const Defect *defect = &proposal->defect;
    return derive_edits(reference, proposal->edited, &proposal->defect, &proposal->refusal) &&
           apply_defects(reference, &defect, 1, source, &proposal->refusal);
}

bool proposals_try(const Baseline *baseline, Proposal *proposals, size_t count, size_t jobs,
                   Error *error)
{
    const Catalogue *catalogue = baseline->catalogue;
    Sample *samples = allocate(count, sizeof *samples);
    size_t ready = 0;
    for (Proposal *proposal = proposals; proposal < proposals + count; proposal++) {
        Text source = {0};
        proposal->accepted = prepare(catalogue, proposal, &source);
        if (proposal->accepted) {
            samples[ready] = baseline->reference;
            samples[ready++].source = source;
        } else {
            text_free(&source);
        }
    }
    const bool ok =
        sweep(samples, ready, jobs, NULL, error) && add_clang_warnings(samples, ready, error);
    Sample *sample = samples;
    for (Proposal *proposal = proposals; proposal < proposals + count; proposal++) {
        if (proposal->accepted) {
            proposal->outcome = sample->outcome;
            proposal->accepted =
                ok && is_acceptable(catalogue, sample, &proposal->defect, &proposal->refusal);
            text_free(&sample->source);
            sample++;
        }
    }
    free(samples);
    return ok;
}

/* A long explanation goes on in indented lines. */
static void add_explanation(const char *explanation, const char *function, Text *out)
{
    Text field = {0};
    Text lines = {0};
    text_add(&field, "explanation: ");
    if (explanation) {
        escape_line(&field, explanation);
    } else {
        text_format(&field, "The mistake is in %s; the edit below shows it.", function);
    }
    text_wrap(&lines, field.data, 2);
    text_add(out, lines.data + strspn(lines.data, " "));
    text_free(&lines);
    text_free(&field);
}

void proposal_describe(const Proposal *proposal, const char *tier, const char *explanation,
                       const char *role, Text *out)
{
    const Defect *defect = &proposal->defect;
    const Edit *first = &defect->edits[0];
    text_format(out, "format: %d\nstage: %s\ntier: %s\nfunction: %s\ncaught-by: %s\n",
                DEFECT_FORMAT, defect->stage, tier, first->function, defect->caught_by);
    if (role) {
        text_format(out, "role: %s\n", role);
    }
    if (defect->needs_experiment) {
        text_add(out, "found-by: experiment\n");
    }
    add_explanation(explanation, first->function, out);
    for (const Edit *edit = first; edit < first + defect->edit_count; edit++) {
        const bool elsewhere = strcmp(edit->function, first->function) != 0;
        text_format(out, "--- old%s%s\n%s\n--- new\n%s\n", elsewhere ? " in " : "",
                    elsewhere ? edit->function : "", edit->old_text, edit->new_text);
    }
}
