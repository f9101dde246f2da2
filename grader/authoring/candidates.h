/* Offers mistakes that would make good defects. */
#ifndef SIMLAB_AUTHORING_CANDIDATES_H
#define SIMLAB_AUTHORING_CANDIDATES_H

#include "authoring/verify_options.h"
#include "defects/catalogue.h"
#include "judge/judge.h"

/* Writes their files to <out>/<lab>/candidates, and lists them in `report`. */
bool offer_candidates(const Judge *judge, const Catalogue *catalogue, const VerifyOptions *options,
                      Text *report, Error *error);

/* The tier of a defect that fails that many checks on every seed, and whose default run differs
 * from the reference's by `gap`, as run_gap measures it. */
Tier measured_tier(size_t checks, double gap);

#endif
