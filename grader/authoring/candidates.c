#include "authoring/candidates.h"

#include "authoring/mistakes/mistakes.h"
#include "authoring/proposal.h"
#include "authoring/symptoms.h"
#include "base/memory.h"
#include "judge/load.h"
#include "measure/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANDIDATE_SEEDS = 10,
    BATCH_SIZE = 6, /* is fixed, so that the number of cores does not change what is offered */
    MANY_CHECKS = 3,
};

/* A run whose numbers outgrow the reference's by more would not pass for real. */
static const double MOST_GROWTH = 100.0;

/* A smaller gap between two runs is about the width of a line in a plot. */
static const double VISIBLE_GAP = 0.01;

typedef enum {
    OFFER_UNTRIED,
    OFFER_ON_TRIAL,
    OFFER_MADE,
    OFFER_DROPPED,
} OfferStatus;

typedef struct {
    const Mistake *mistake;
    OfferStatus status;
    const Stage *stage; /* NULL until a mistake in the same function has shown it */
    Proposal proposal;
} Offer;

typedef struct {
    const VerifyOptions *options;
    Baseline baseline;
    Offer *offers;
    size_t count;
    StringList symptoms; /* of the catalogue, and of what is offered */
} Search;

Tier measured_tier(size_t checks, double gap)
{
    const bool visible = gap >= VISIBLE_GAP;
    const bool many = checks >= MANY_CHECKS;
    return visible && many ? TIER_EASY : visible || many ? TIER_MEDIUM : TIER_HARD;
}

static bool same_function(const Offer *one, const Offer *other)
{
    return strcmp(one->mistake->function, other->mistake->function) == 0;
}

static bool stage_is_full(const Search *search, const Stage *stage)
{
    size_t made = 0;
    for (const Offer *offer = search->offers; offer < search->offers + search->count; offer++) {
        made += offer->status == OFFER_MADE && offer->stage == stage;
    }
    return made >= search->options->candidates;
}

/* How much the offer resembles those that are chosen already. Its kind within its stage counts
 * most. The fraction comes from its code, and breaks ties in the same way on every run. */
static double likeness(const Search *search, const Offer *offer)
{
    Random random = random_stream(0, offer->mistake->source);
    double sum = (double)random_bits(&random) / (double)UINT64_MAX;
    for (const Offer *other = search->offers; other < search->offers + search->count; other++) {
        if (other->status == OFFER_ON_TRIAL || other->status == OFFER_MADE) {
            const bool near =
                offer->stage ? offer->stage == other->stage : same_function(offer, other);
            sum += 8 * (near && offer->mistake->rule->kind == other->mistake->rule->kind) +
                   2 * (offer->mistake->rule == other->mistake->rule) + same_function(offer, other);
        }
    }
    return sum;
}

static Offer *choose_next(const Search *search)
{
    Offer *best = NULL;
    for (Offer *offer = search->offers; offer < search->offers + search->count; offer++) {
        if (offer->status == OFFER_UNTRIED && !stage_is_full(search, offer->stage) &&
            (!best || likeness(search, offer) < likeness(search, best))) {
            best = offer;
        }
    }
    return best;
}

static void settle(Search *search, Offer *offer)
{
    const Proposal *proposal = &offer->proposal;
    const LabSuite *suite = search->baseline.judge->suite;
    offer->status = OFFER_DROPPED;
    if (!proposal->accepted || proposal->largest > MOST_GROWTH * search->baseline.largest) {
        return;
    }
    const Stage *stage = suite->stages[suite_stage(suite, proposal->defect.stage)];
    for (Offer *other = search->offers; other < search->offers + search->count; other++) {
        if (other->status != OFFER_MADE && same_function(offer, other)) {
            other->stage = stage;
        }
    }
    if (!stage_is_full(search, stage) && !list_contains(&search->symptoms, proposal->symptoms)) {
        offer->status = OFFER_MADE;
        list_add(&search->symptoms, proposal->symptoms);
    }
}

static bool try_batches(Search *search, Error *error)
{
    for (;;) {
        Offer *batch[BATCH_SIZE];
        Proposal *proposals[BATCH_SIZE];
        size_t count = 0;
        for (; count < BATCH_SIZE && (batch[count] = choose_next(search)); count++) {
            batch[count]->status = OFFER_ON_TRIAL;
            proposals[count] = &batch[count]->proposal;
        }
        if (count == 0) {
            return true;
        }
        if (!proposals_try(&search->baseline, proposals, count, search->options->jobs, error)) {
            return false;
        }
        for (size_t i = 0; i < count; i++) {
            settle(search, batch[i]);
        }
    }
}

/* Lists the lines of `one`, from the first that differs from `other` to the last. */
static void list_changed_lines(const char *one, const char *other, char sign, Text *listing)
{
    StringList own = {0};
    StringList rest = {0};
    list_split(&own, one, "\n");
    list_split(&rest, other, "\n");
    const size_t shorter = own.count < rest.count ? own.count : rest.count;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && strcmp(own.items[head], rest.items[head]) == 0) {
        head++;
    }
    while (head + tail < shorter &&
           strcmp(own.items[own.count - tail - 1], rest.items[rest.count - tail - 1]) == 0) {
        tail++;
    }
    for (size_t i = head; i < own.count - tail; i++) {
        text_format(listing, "    %c %s\n", sign, own.items[i] + strspn(own.items[i], " \t"));
    }
    list_free(&own);
    list_free(&rest);
}

static bool write_offer(const char *reference, Offer *offer, const char *folder, Text *listing,
                        Error *error)
{
    const Mistake *mistake = offer->mistake;
    Proposal *proposal = &offer->proposal;
    const bool visible = proposal->run_gap >= VISIBLE_GAP;
    const char *tier = tier_name(measured_tier(proposal->failed_checks, proposal->run_gap));
    proposal->defect.needs_experiment = mistake->rule->kind->escapes_reading && !visible;
    text_format(listing, "  %-12s %s\n    %s; %s: it fails %zu %s, and the default run %s it\n",
                offer->stage->name, mistake->name, mistake->rule->kind->name, tier,
                proposal->failed_checks, proposal->failed_checks == 1 ? "check" : "checks",
                visible ? "shows" : "hides");
    text_wrap(listing, mistake->explanation, 4);
    list_changed_lines(reference, mistake->source, '-', listing);
    list_changed_lines(mistake->source, reference, '+', listing);
    Text file = {0};
    proposal_describe(proposal, tier, mistake->explanation, NULL, &file);
    const bool ok =
        file_write(path_format("%s/%s.defect", folder, mistake->name).text, &file, error);
    text_free(&file);
    return ok;
}

static bool write_offers(const Search *search, const char *folder, Text *report, Error *error)
{
    const LabSuite *suite = search->baseline.judge->suite;
    const char *reference = text_string(&search->baseline.catalogue->reference);
    Text listing = {0};
    bool ok = true;
    for (size_t stage = 0; stage < stage_count(suite); stage++) {
        for (Offer *offer = search->offers; ok && offer < search->offers + search->count; offer++) {
            if (offer->status == OFFER_MADE && offer->stage == suite->stages[stage]) {
                ok = write_offer(reference, offer, folder, &listing, error);
            }
        }
    }
    if (listing.length > 0) {
        text_format(report, "Candidate defects, in %s:\n%s\n", folder, listing.data);
    }
    text_free(&listing);
    return ok;
}

bool offer_candidates(const Judge *judge, const Catalogue *catalogue, const VerifyOptions *options,
                      Text *report, Error *error)
{
    const Path folder = path_format("%s/%s/candidates", options->out, judge->lab.name);
    StringList names = {0};
    for (size_t i = 0; i < catalogue->count; i++) {
        list_add(&names, catalogue->defects[i].name);
    }
    Mistakes mistakes = mistakes_make(text_string(&catalogue->reference), &names);
    Search search = {.options = options, .offers = allocate(mistakes.count + 1, sizeof(Offer))};
    for (const Mistake *each = mistakes.items; each < mistakes.items + mistakes.count; each++) {
        if (!options->function || has_word(options->function, each->function)) {
            const Defect named = {.name = copy_string(each->name),
                                  .path = copy_string(folder.text)};
            search.offers[search.count++] =
                (Offer){.mistake = each, .proposal = {.edited = each->source, .defect = named}};
        }
    }
    bool ok = false;
    if (baseline_open(judge, catalogue, options->compiler, CANDIDATE_SEEDS, &search.baseline,
                      error) &&
        add_catalogue_symptoms(judge, catalogue, options, &search.symptoms, error)) {
        search.baseline.gives_up = true;
        ok = try_batches(&search, error) && write_offers(&search, folder.text, report, error);
    }
    for (size_t i = 0; i < search.count; i++) {
        proposal_free(&search.offers[i].proposal);
    }
    baseline_close(&search.baseline);
    list_free(&search.symptoms);
    free(search.offers);
    mistakes_free(&mistakes);
    list_free(&names);
    return ok;
}
