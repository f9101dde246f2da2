/* Works out a defect's edits from an edited copy of the reference. */
#ifndef SIMLAB_AUTHORING_DERIVE_EDITS_H
#define SIMLAB_AUTHORING_DERIVE_EDITS_H

#include "defects/defect.h"

/* Adds to `defect` the smallest edits whose old texts are unique in their functions. Only code
 * counts: the edits keep the reference's layout and comments, whatever the copy's. Fails if no code
 * differs, or some outside the functions. */
bool derive_edits(const char *reference, const char *edited, Defect *defect, Error *error);

#endif
