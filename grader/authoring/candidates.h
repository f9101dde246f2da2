/* Offers mutants that would make good defects. */
#ifndef SIMLAB_AUTHORING_CANDIDATES_H
#define SIMLAB_AUTHORING_CANDIDATES_H

#include "authoring/grade_mutants.h"
#include "authoring/verify_options.h"
#include "defects/catalogue.h"

/* Writes their files to <out>/<lab>/candidates, and lists them in `report`.
 * The mutants must have been graded already. */
bool offer_candidates(const MutantGrading *grading, const Catalogue *catalogue,
                      const VerifyOptions *options, Text *report, Error *error);

#endif
