#include "authoring/candidates.h"

#include "authoring/mistakes/mistakes.h"
#include "authoring/proposal.h"
#include "base/memory.h"
#include "judge/load.h"
#include "measure/random.h"
#include "student/run_driver.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANDIDATE_SEEDS = 10,
    BATCH_SIZE = 6, /* fixed, so that the number of cores does not change what is offered */
    MANY_CHECKS = 3,
};

/* A run whose numbers are more than this many times the reference's would not look believable. */
static const double MOST_GROWTH = 100.0;

/* A difference between two runs that is below this is no wider than a line in a plot. */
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
    const Stage *stage; /* NULL until a mistake in the same function has been graded */
    Text listing;       /* its lines in the report, once it is made */
} Offer;

typedef struct {
    const VerifyOptions *options;
    Path folder;
    Baseline baseline;
    Text known_run; /* what the reference's default run prints */
    Offer *offers;
    size_t count;
    StringList symptoms; /* of the catalogue's defects, and of the candidates so far */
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

/* Scores how similar the offer is to those already chosen. The same kind in the same stage counts
 * most. A fraction that depends on the offer's code breaks ties in the same way on every run. */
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

static size_t checks_always_failed(const Outcome *outcome)
{
    size_t count = 0;
    for (const Tally *tally = outcome->checks; tally < outcome->checks + MOST_CHECKS; tally++) {
        count += tally->failures > 0 && tally->passes == 0;
    }
    return count;
}

static bool write_offer(const Search *search, Offer *offer, Proposal *proposal, Error *error)
{
    const Mistake *mistake = offer->mistake;
    const char *reference = text_string(&search->baseline.catalogue->reference);
    const size_t failed = checks_always_failed(&proposal->outcome);
    const bool visible = proposal->outcome.run_gap >= VISIBLE_GAP;
    const char *tier = tier_name(measured_tier(failed, proposal->outcome.run_gap));
    Text *listing = &offer->listing;
    text_format(listing, "  %-12s %s\n    %s; %s: it fails %zu %s, and the default run %s it\n",
                offer->stage->name, mistake->name, mistake->rule->kind->name, tier, failed,
                failed == 1 ? "check" : "checks", visible ? "shows" : "hides");
    text_wrap(listing, mistake->explanation, 4);
    list_changed_lines(reference, mistake->source, '-', listing);
    list_changed_lines(mistake->source, reference, '+', listing);

    Text file = {0};
    proposal->defect.needs_experiment = mistake->rule->kind->escapes_reading && !visible;
    proposal_describe(proposal, tier, mistake->explanation, NULL, &file);
    const bool ok = file_write(proposal->defect.path, &file, error);
    text_free(&file);
    return ok;
}

/* A file's symptoms are what its failing checks say on the first seed. Two files with the same
 * symptoms count as the same mistake. Returns whether these symptoms are new. */
static bool add_symptoms(Search *search, const Outcome *outcome)
{
    Text symptoms = {0};
    for (const Tally *tally = outcome->checks; tally < outcome->checks + MOST_CHECKS; tally++) {
        text_format(&symptoms, "%s\n", tally->first_failure == 1 ? tally->why : "");
    }
    const bool is_new = !list_contains(&search->symptoms, symptoms.data);
    list_add(&search->symptoms, symptoms.data);
    text_free(&symptoms);
    return is_new;
}

/* Decides whether a graded mistake is offered, and writes its file if so. */
static bool settle(Search *search, Offer *offer, Proposal *proposal, Error *error)
{
    const LabSuite *suite = search->baseline.catalogue->suite;
    const double usual_size = search->baseline.reference.outcome.largest;
    offer->status = OFFER_DROPPED;
    if (!proposal->accepted || proposal->outcome.largest > MOST_GROWTH * usual_size) {
        return true;
    }
    const Stage *stage = suite->stages[suite_stage(suite, proposal->defect.stage)];
    for (Offer *other = search->offers; other < search->offers + search->count; other++) {
        if (other->status != OFFER_MADE && same_function(offer, other)) {
            other->stage = stage;
        }
    }
    if (stage_is_full(search, stage) || !add_symptoms(search, &proposal->outcome)) {
        return true;
    }
    offer->status = OFFER_MADE;
    return write_offer(search, offer, proposal, error);
}

static bool try_batches(Search *search, Error *error)
{
    bool ok = true;
    while (ok && choose_next(search)) {
        Offer *batch[BATCH_SIZE];
        Proposal proposals[BATCH_SIZE];
        size_t count = 0;
        for (; count < BATCH_SIZE && (batch[count] = choose_next(search)); count++) {
            const Mistake *mistake = batch[count]->mistake;
            batch[count]->status = OFFER_ON_TRIAL;
            proposals[count] = (Proposal){
                .edited = mistake->source,
                .defect.name = copy_string(mistake->name),
                .defect.path = string_format("%s/%s.defect", search->folder.text, mistake->name),
            };
        }
        ok = proposals_try(&search->baseline, proposals, count, search->options->jobs, error);
        for (size_t i = 0; i < count; i++) {
            if (ok) {
                ok = settle(search, batch[i], &proposals[i], error);
            }
            defect_free(&proposals[i].defect);
        }
    }
    return ok;
}

/* Stale defects are skipped, because `verify` reports them. */
static bool add_catalogue_symptoms(Search *search, Error *error)
{
    const Catalogue *catalogue = search->baseline.catalogue;
    Sample *samples = allocate(catalogue->count + 1, sizeof *samples);
    size_t count = 0;
    for (size_t i = 0; i < catalogue->count; i++) {
        const Defect *defect = &catalogue->defects[i];
        Sample sample = {.judge = search->baseline.reference.judge, .seeds = 1};
        Error stale;
        if (is_audited(search->options, defect->function) &&
            apply_defects(text_string(&catalogue->reference), &defect, 1, &sample.source, &stale)) {
            samples[count++] = sample;
        } else {
            text_free(&sample.source);
        }
    }
    const bool ok = sweep(samples, count, search->options->jobs, NULL, error);
    for (size_t i = 0; i < count; i++) {
        add_symptoms(search, &samples[i].outcome);
        text_free(&samples[i].source);
    }
    free(samples);
    return ok;
}

/* Captures the reference's default run, with which each mistake's run is then compared. */
static bool capture_known_run(Search *search, Error *error)
{
    Sample *reference = &search->baseline.reference;
    if (reference->outcome.bad_run[0]) {
        return true;
    }
    Driver driver;
    const bool ok = driver_open(reference->judge, &reference->source, &driver, error) &&
                    driver_capture(&driver, &(StringList){0}, &search->known_run, error);
    driver_close(&driver);
    reference->known_run = search->known_run.data;
    return ok;
}

static void list_offers(const Search *search, Text *report)
{
    const LabSuite *suite = search->baseline.catalogue->suite;
    Text listing = {0};
    for (size_t stage = 0; stage < stage_count(suite); stage++) {
        for (const Offer *offer = search->offers; offer < search->offers + search->count; offer++) {
            if (offer->stage == suite->stages[stage]) {
                text_add(&listing, text_string(&offer->listing));
            }
        }
    }
    if (listing.length > 0) {
        text_format(report, "Candidate defects, in %s:\n%s\n", search->folder.text, listing.data);
    }
    text_free(&listing);
}

bool offer_candidates(const Judge *judge, const Catalogue *catalogue, const VerifyOptions *options,
                      Text *report, Error *error)
{
    StringList names = {0};
    for (size_t i = 0; i < catalogue->count; i++) {
        list_add(&names, catalogue->defects[i].name);
    }
    Mistakes mistakes = mistakes_make(text_string(&catalogue->reference), &names);
    Search search = {
        .options = options,
        .folder = path_format("%s/%s/candidates", options->out, judge->lab.name),
        .offers = allocate(mistakes.count + 1, sizeof(Offer)),
    };
    for (const Mistake *each = mistakes.items; each < mistakes.items + mistakes.count; each++) {
        if (is_audited(options, each->function)) {
            search.offers[search.count++].mistake = each;
        }
    }
    bool ok = false;
    if (baseline_open(judge, catalogue, options->compiler, CANDIDATE_SEEDS, &search.baseline,
                      error) &&
        capture_known_run(&search, error) && add_catalogue_symptoms(&search, error)) {
        search.baseline.reference.gives_up = true;
        ok = try_batches(&search, error);
        list_offers(&search, report);
    }
    for (size_t i = 0; i < search.count; i++) {
        text_free(&search.offers[i].listing);
    }
    text_free(&search.baseline.driver);
    text_free(&search.known_run);
    list_free(&search.symptoms);
    free(search.offers);
    mistakes_free(&mistakes);
    list_free(&names);
    return ok;
}
