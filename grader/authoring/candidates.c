#include "authoring/candidates.h"

#include "authoring/proposal.h"
#include "base/memory.h"
#include "measure/random.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    CANDIDATE_SEEDS = 10,
    NAME_TAGS = 0x10000,
};

/* A run whose numbers outgrow the reference's by more would not pass for real. */
static const double MOST_GROWTH = 100.0;

typedef struct {
    const Mutant *mutant;
    size_t stage;
    uint64_t lot; /* from its text, so the order is the same on every run */
} Candidate;

static int by_stage_and_lot(const void *a, const void *b)
{
    const Candidate *one = a;
    const Candidate *other = b;
    return one->stage != other->stage ? (one->stage > other->stage) - (one->stage < other->stage)
                                      : (one->lot > other->lot) - (one->lot < other->lot);
}

static size_t list_candidates(const MutantGrading *grading, Candidate *candidates)
{
    size_t count = 0;
    for (size_t i = 0; i < grading->mutants->count; i++) {
        const Mutant *mutant = &grading->mutants->items[i];
        if (grading->results[i].status == MUTANT_KILLED && grading->results[i].quiet &&
            mutant_looks_natural(mutant)) {
            Random random = random_stream(0, mutant->after);
            candidates[count++] =
                (Candidate){mutant, grading->results[i].stage, random_bits(&random)};
        }
    }
    qsort(candidates, count, sizeof *candidates, by_stage_and_lot);
    return count;
}

static char *name_of(const Candidate *candidate)
{
    Text name = {0};
    text_format(&name, "%s-%s-%04x", candidate->mutant->kind, candidate->mutant->function,
                (unsigned)(candidate->lot % NAME_TAGS));
    for (char *letter = name.data; *letter; letter++) {
        *letter = (char)(*letter == '_' ? '-' : tolower((unsigned char)*letter));
    }
    return name.data;
}

static bool offer(const Baseline *baseline, const Candidate *candidate, const char *folder,
                  Text *report, size_t *offered, Error *error)
{
    const Mutant *mutant = candidate->mutant;
    Proposal proposal = {.defect = {.name = name_of(candidate), .path = copy_string(folder)}};
    Text text = {0};
    mutant_source(mutant, text_string(&baseline->catalogue->reference), &text);
    bool ok = proposal_try(baseline, text_string(&text), &proposal, error);
    if (ok && proposal.accepted && proposal.largest <= MOST_GROWTH * baseline->largest) {
        char *explanation =
            string_format("The line `%s` reads `%s`.", mutant->before, mutant->after);
        text_truncate(&text, 0);
        proposal_describe(&proposal, tier_name(TIER_MEDIUM), explanation, NULL, &text);
        free(explanation);
        ok = file_write(path_format("%s/%s.defect", folder, proposal.defect.name).text, &text,
                        error);
        text_format(report, "  %-12s %s\n    - %s\n    + %s\n", proposal.defect.stage,
                    proposal.defect.name, mutant->before, mutant->after);
        ++*offered;
    }
    text_free(&text);
    proposal_free(&proposal);
    return ok;
}

bool offer_candidates(const MutantGrading *grading, const Catalogue *catalogue,
                      const VerifyOptions *options, Text *report, Error *error)
{
    const Path folder = path_format("%s/%s/candidates", options->out, grading->judge->lab.name);
    Candidate *candidates = allocate(grading->mutants->count, sizeof *candidates);
    const size_t count = list_candidates(grading, candidates);
    size_t offered[MOST_DEFECTS] = {0};
    Text listing = {0};
    Baseline baseline;
    bool ok = baseline_open(grading->judge, catalogue, options->compiler, CANDIDATE_SEEDS,
                            &baseline, error);
    for (const Candidate *candidate = candidates; ok && candidate < candidates + count;
         candidate++) {
        if (offered[candidate->stage] < options->candidates) {
            ok = offer(&baseline, candidate, folder.text, &listing, &offered[candidate->stage],
                       error);
        }
    }
    if (listing.length > 0) {
        text_format(report, "Candidate defects, in %s:\n%s\n", folder.text, listing.data);
    }
    text_free(&listing);
    baseline_close(&baseline);
    free(candidates);
    return ok;
}
