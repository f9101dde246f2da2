/* Offers mutants that would make good defects. */
#ifndef SIMLAB_VARIANTS_AUTHOR_CANDIDATES_H
#define SIMLAB_VARIANTS_AUTHOR_CANDIDATES_H

#include "variants/author/hunt.h"
#include "variants/author/proof.h"
#include "variants/catalogue.h"

/* Writes their files to <out>/<lab>/candidates, and lists them in `report`. The hunt is over. */
bool offer_candidates(const Hunt *hunt, const Catalogue *catalogue, const ProofOptions *options,
                      Text *report, Error *error);

#endif
