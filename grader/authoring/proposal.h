/* An edited copy of the reference on its way to becoming a defect. */
#ifndef SIMLAB_VARIANTS_AUTHOR_PROPOSAL_H
#define SIMLAB_VARIANTS_AUTHOR_PROPOSAL_H

#include "variants/author/sweep.h"
#include "variants/catalogue.h"

/* What proposals are tried against. It borrows the judge and the catalogue. */
typedef struct {
    const Judge *judge;
    const Catalogue *catalogue;
    uint64_t seeds;
    bool with_clang;
    Text driver;
    double largest; /* in the reference's default run */
} Panel;

/* `compiler` is the one that the user named, or NULL. panel_close releases it, also after a
 * failure. */
bool panel_open(const Judge *judge, const Catalogue *catalogue, const char *compiler,
                uint64_t seeds, Panel *panel, Error *error);
void panel_close(Panel *panel);

/* The caller names `defect`; proposal_free releases it. */
typedef struct {
    Defect defect;
    bool accepted;
    Error refusal;
    double largest; /* in its default run */
} Proposal;

/* Works out the edits, the stage and the checks, or else the refusal. False is a grader's fault. */
bool proposal_try(const Panel *panel, const char *edited, Proposal *proposal, Error *error);

/* Adds the text of an accepted proposal's file. `explanation` and `role` may be NULL. */
void proposal_describe(const Proposal *proposal, const char *tier, const char *explanation,
                       const char *role, Text *out);

void proposal_free(Proposal *proposal);

#endif
