/* Compiling the targets is most of the work of `make mytests`, so a kit's checkout keeps them in
 * its build folder. A class run never uses these, since it needs padding that nobody has seen. */
#ifndef SIMLAB_MYTESTS_SCORING_KEPT_TARGETS_H
#define SIMLAB_MYTESTS_SCORING_KEPT_TARGETS_H

#include "judge/judge.h"

/* Finds a kept folder that was compiled from the answer key as it is now. If there is none, it
 * fills `scratch`, an empty scratch folder of the caller's, and tries to keep a copy. */
bool kept_targets_find(const Judge *judge, const Path *scratch, Path *folder, Error *error);

#endif
