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
    Text driver;
    double largest; /* in the reference's default run */
} Baseline;

/* `compiler` is the one that the user named, or NULL. baseline_close releases it, also after a
 * failure. */
bool baseline_open(const Judge *judge, const Catalogue *catalogue, const char *compiler,
                   uint64_t seeds, Baseline *baseline, Error *error);
void baseline_close(Baseline *baseline);

/* The caller names `defect`; proposal_free releases it. */
typedef struct {
    Defect defect;
    bool accepted;
    Error refusal;
    double largest; /* in its default run */
} Proposal;

/* Works out the edits, the stage and the checks, or else the refusal. False is a grader's fault. */
bool proposal_try(const Baseline *baseline, const char *edited, Proposal *proposal, Error *error);

/* Adds the text of an accepted proposal's file. `explanation` and `role` may be NULL. */
void proposal_describe(const Proposal *proposal, const char *tier, const char *explanation,
                       const char *role, Text *out);

void proposal_free(Proposal *proposal);

#endif
