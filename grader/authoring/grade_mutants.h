/* Grades each mutant, and runs as few checks as it can. */
#ifndef SIMLAB_AUTHORING_GRADE_MUTANTS_H
#define SIMLAB_AUTHORING_GRADE_MUTANTS_H

#include "authoring/mutants.h"
#include "judge/judge.h"

/* From best to worst. A mutant's status is its worst over the seeds. */
typedef enum {
    MUTANT_NOT_COMPILED,
    MUTANT_KILLED,
    MUTANT_KILLED_LATE, /* by the whole simulator alone */
    MUTANT_SURVIVED,
    MUTANT_STATUS_COUNT,
} MutantStatus;

typedef struct {
    MutantStatus status;
    uint64_t seed; /* the first seed that gave this status */
} MutantResult;

typedef struct {
    const Judge *judge;
    const Text *reference;
    const Mutants *mutants;
    uint64_t seeds;
    MutantResult *results; /* the caller's, one per mutant */
} MutantGrading;

/* Fills in `results`. Fails if the reference does not score 100, because every mutant would then
 * seem to be killed. */
bool grade_mutants(MutantGrading *grading, size_t jobs, Error *error);

#endif
