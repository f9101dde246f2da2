/* Looks for holes in a lab's checks, by grading mutants of its reference. */
#ifndef SIMLAB_AUTHORING_AUDIT_H
#define SIMLAB_AUTHORING_AUDIT_H

#include "authoring/verify_options.h"

/* The lab is sound if each mutant loses a stage other than the whole simulator or is recorded as
 * equivalent, and no record is stale. */
bool audit_lab(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
               Error *error);

#endif
