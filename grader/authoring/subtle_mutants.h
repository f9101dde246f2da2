/* Mutants that have the right formulas and still give wrong answers. A "precision" mutant computes
 * in float, a "threshold" mutant treats a small value as zero, and a "cached" mutant keeps a value
 * from an earlier call. */
#ifndef SIMLAB_AUTHORING_SUBTLE_MUTANTS_H
#define SIMLAB_AUTHORING_SUBTLE_MUTANTS_H

#include "authoring/mutator.h"

/* Adds these mutants for every function in the mutator's source. */
void add_subtle_mutants(Mutator *mutator);

#endif
