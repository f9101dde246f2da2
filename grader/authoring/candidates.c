#include "variants/author/candidates.h"

#include "base/memory.h"
#include "measure/random.h"
#include "variants/author/proposal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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
} Entrant;

static int by_stage_and_lot(const void *a, const void *b)
{
    const Entrant *one = a;
    const Entrant *other = b;
    return one->stage != other->stage ? (one->stage > other->stage) - (one->stage < other->stage)
                                      : (one->lot > other->lot) - (one->lot < other->lot);
}

static size_t line_up(const Hunt *hunt, Entrant *entrants)
{
    size_t count = 0;
    for (size_t i = 0; i < hunt->mutants->count; i++) {
        const Mutant *mutant = &hunt->mutants->items[i];
        /* Nobody types 2.002 for 2.0, and it would stand out. */
        if (hunt->rulings[i].fate == FATE_KILLED && hunt->rulings[i].quiet &&
            strcmp(mutant->kind, "nudge") != 0) {
            Random random = random_stream(0, mutant->after);
            entrants[count++] = (Entrant){mutant, hunt->rulings[i].stage, random_bits(&random)};
        }
    }
    qsort(entrants, count, sizeof *entrants, by_stage_and_lot);
    return count;
}

static char *name_of(const Entrant *entrant)
{
    Text name = {0};
    text_format(&name, "%s-%s-%04x", entrant->mutant->kind, entrant->mutant->function,
                (unsigned)(entrant->lot % NAME_TAGS));
    for (char *letter = name.data; *letter; letter++) {
        *letter = (char)(*letter == '_' ? '-' : tolower((unsigned char)*letter));
    }
    return name.data;
}

static bool offer(const Panel *panel, const Entrant *entrant, const char *folder, Text *report,
                  size_t *offered, Error *error)
{
    const Mutant *mutant = entrant->mutant;
    Proposal proposal = {.defect = {.name = name_of(entrant), .path = copy_string(folder)}};
    Text text = {0};
    mutant_source(mutant, text_string(&panel->catalogue->reference), &text);
    bool ok = proposal_try(panel, text_string(&text), &proposal, error);
    if (ok && proposal.accepted && proposal.largest <= MOST_GROWTH * panel->largest) {
        const Path explanation =
            path_format("The line `%s` reads `%s`.", mutant->before, mutant->after);
        text_truncate(&text, 0);
        proposal_describe(&proposal, tier_name(TIER_MEDIUM), explanation.text, NULL, &text);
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

bool offer_candidates(const Hunt *hunt, const Catalogue *catalogue, const ProofOptions *options,
                      Text *report, Error *error)
{
    const Path folder = path_format("%s/%s/candidates", options->out, hunt->judge->lab.name);
    Entrant *entrants = allocate(hunt->mutants->count, sizeof *entrants);
    const size_t count = line_up(hunt, entrants);
    size_t offered[VARIANT_SIZE] = {0};
    Text listing = {0};
    Panel panel;
    bool ok = panel_open(hunt->judge, catalogue, options->compiler, CANDIDATE_SEEDS, &panel, error);
    for (const Entrant *entrant = entrants; ok && entrant < entrants + count; entrant++) {
        if (offered[entrant->stage] < options->candidates) {
            ok = offer(&panel, entrant, folder.text, &listing, &offered[entrant->stage], error);
        }
    }
    if (listing.length > 0) {
        text_format(report, "Candidate defects, in %s:\n%s\n", folder.text, listing.data);
    }
    text_free(&listing);
    panel_close(&panel);
    free(entrants);
    return ok;
}
