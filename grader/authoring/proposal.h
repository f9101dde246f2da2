/* A proposal is an edited copy of the reference, which may be accepted as a defect. */
#ifndef SIMLAB_AUTHORING_PROPOSAL_H
#define SIMLAB_AUTHORING_PROPOSAL_H

#include "authoring/sweep.h"
#include "defects/catalogue.h"

/* What proposals are compared with. It borrows the judge and the catalogue, and it must not be
 * moved, because `reference` points to `driver`. */
typedef struct {
    const Catalogue *catalogue;
    Text driver;
    Sample reference; /* each proposal is graded with the same settings as this sample */
} Baseline;

/* Grades the reference, and fails unless it scores 100. `compiler` is the one that the user named,
 * or NULL. The caller frees `driver`, also after a failure. */
bool baseline_open(const Judge *judge, const Catalogue *catalogue, const char *compiler,
                   uint64_t seeds, Baseline *baseline, Error *error);

/* The caller sets `edited` and the defect's name and path, and releases `defect`. */
typedef struct {
    const char *edited;
    Defect defect;
    bool accepted;
    Error refusal; /* why it is not accepted */
    Outcome outcome;
} Proposal;

/* Grades each proposal. An accepted one gets its edits, its stage and the checks that catch it.
 * `jobs` may be 0, as in a Pool. Returns false only for a fault of the grader. */
bool proposals_try(const Baseline *baseline, Proposal *proposals, size_t count, size_t jobs,
                   Error *error);

/* Adds the text of an accepted proposal's defect file. `explanation` and `role` may be NULL. */
void proposal_describe(const Proposal *proposal, const char *tier, const char *explanation,
                       const char *role, Text *out);

#endif
