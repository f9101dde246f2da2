/* Finds out what becomes of each mutant, running as few checks as it can. */
#ifndef SIMLAB_VARIANTS_AUTHOR_HUNT_H
#define SIMLAB_VARIANTS_AUTHOR_HUNT_H

#include "judge/judge.h"
#include "variants/author/mutants.h"

/* From best to worst. A mutant's fate is its worst over the seeds. */
typedef enum {
    FATE_NOT_COMPILED,
    FATE_KILLED,
    FATE_KILLED_LATE, /* by the last stage alone */
    FATE_SURVIVED,
    FATE_COUNT,
} Fate;

typedef struct {
    Fate fate;
    uint64_t seed; /* the first with that fate */
    size_t stage;  /* of the check that killed it */
    bool quiet;    /* no warning, and that check got finite numbers from it */
} Ruling;

typedef struct {
    const Judge *judge;
    const char *reference;
    const Mutants *mutants;
    uint64_t seeds;
    Ruling *rulings; /* the caller's, one per mutant */
} Hunt;

/* Fails if the reference does not pass, for then a kill would mean nothing. */
bool hunt_run(Hunt *hunt, size_t jobs, Error *error);

#endif
