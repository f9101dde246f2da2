/* An edited copy of the reference on its way to becoming a defect. */
#ifndef SIMLAB_AUTHORING_PROPOSAL_H
#define SIMLAB_AUTHORING_PROPOSAL_H

#include "authoring/sweep.h"
#include "defects/catalogue.h"

/* What proposals are tried against. It borrows the judge and the catalogue. */
typedef struct {
    const Judge *judge;
    const Catalogue *catalogue;
    uint64_t seeds;
    bool with_clang;
    bool gives_up; /* as in a Sample; the caller may set it after baseline_open */
    Text driver;
    Text run;       /* what the reference's default run prints */
    double largest; /* in that run */
} Baseline;

/* `compiler` is the one that the user named, or NULL. baseline_close releases it, also after a
 * failure. */
bool baseline_open(const Judge *judge, const Catalogue *catalogue, const char *compiler,
                   uint64_t seeds, Baseline *baseline, Error *error);
void baseline_close(Baseline *baseline);

/* The caller sets `edited`, which it keeps, and names `defect`; proposal_free releases it. */
typedef struct {
    const char *edited;
    Defect defect;
    bool accepted;
    Error refusal;
    char *symptoms;       /* from symptoms_of */
    size_t failed_checks; /* on every seed, in any stage */
    double largest;       /* in its default run */
    double run_gap;       /* between that run and the reference's */
} Proposal;

/* Works out the edits, the stage and the checks of each, or else its refusal. `jobs` may be 0, as
 * in a Pool. False is a grader's fault. */
bool proposals_try(const Baseline *baseline, Proposal *const *proposals, size_t count, size_t jobs,
                   Error *error);

/* Adds the text of an accepted proposal's file. `explanation` and `role` may be NULL. */
void proposal_describe(const Proposal *proposal, const char *tier, const char *explanation,
                       const char *role, Text *out);

void proposal_free(Proposal *proposal);

#endif
