/* Works out a defect's edits from an edited copy of the reference. */
#ifndef SIMLAB_AUTHORING_DERIVE_EDITS_H
#define SIMLAB_AUTHORING_DERIVE_EDITS_H

#include "defects/defect.h"

/* Adds to `defect` the smallest edits whose old texts are unique in their functions. Layout and
 * comments are ignored. Fails if no code differs, or if code outside the functions differs. */
bool derive_edits(const char *reference, const char *edited, Defect *defect, Error *error);

#endif
