/* Proves a lab: correct files pass, wrong ones fail as they declare, and every check can fail. */
#ifndef SIMLAB_VARIANTS_AUTHOR_VERIFY_H
#define SIMLAB_VARIANTS_AUTHOR_VERIFY_H

#include "variants/author/proof.h"

bool verify_lab(const Lab *lab, const ProofOptions *options, Text *report, bool *sound,
                Error *error);

#endif
