/* Suggests mistakes that would make good defects. These are called candidates. */
#ifndef SIMLAB_AUTHORING_CANDIDATES_H
#define SIMLAB_AUTHORING_CANDIDATES_H

#include "authoring/verify_options.h"
#include "defects/catalogue.h"
#include "judge/judge.h"

/* Writes the candidates' files to <out>/<lab>/candidates, and lists them in `report`. */
bool offer_candidates(const Judge *judge, const Catalogue *catalogue, const VerifyOptions *options,
                      Text *report, Error *error);

/* Returns the tier of a defect. `checks` is the number of checks that it fails on every seed. `gap`
 * is how much it changes the default run, as run_gap measures it. */
Tier measured_tier(size_t checks, double gap);

#endif
