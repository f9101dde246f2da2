/* Looks for mistakes that a lab's checks miss, by grading mutants of its reference. */
#ifndef SIMLAB_AUTHORING_AUDIT_H
#define SIMLAB_AUTHORING_AUDIT_H

#include "authoring/verify_options.h"

/* Sets `sound` if each mutant fails a stage other than the whole simulator, or is listed in
 * equivalents.txt. That file must also have no stale entry. */
bool audit_lab(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
               Error *error);

#endif
