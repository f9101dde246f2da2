/* Correct files that differ from the reference in one function, as a defect does. They stop a suite
 * from telling right from wrong by how much of the machine code is the reference's. */
#ifndef SIMLAB_MYTESTS_SCORING_NEAR_COPIES_H
#define SIMLAB_MYTESTS_SCORING_NEAR_COPIES_H

#include "base/list.h"
#include "kit/kit.h"

/* Adds up to three sources, the same on every run, and each changed in a different function. The
 * first has an unused variable, so its machine code always differs. The others are mutants from
 * equivalents.txt, which may be stale: grade a source before you rely on it. */
void near_copies_make(const Lab *lab, const char *reference, StringList *sources);

#endif
