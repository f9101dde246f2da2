/* Mutants that keep every formula and still give wrong answers: "precision" works in float,
 * "threshold" takes a small value for zero, and "cached" keeps a value from an earlier call. */
#ifndef SIMLAB_AUTHORING_SUBTLE_MUTANTS_H
#define SIMLAB_AUTHORING_SUBTLE_MUTANTS_H

#include "authoring/mutator.h"

/* Adds those of every function in the mutator's source. */
void add_subtle_mutants(Mutator *mutator);

#endif
