/* Packs a bundle for each student of a key who has none yet. */
#ifndef SIMLAB_ISSUE_PACKING_H
#define SIMLAB_ISSUE_PACKING_H

#include "issue/bundle.h"
#include "issue/key.h"

/* packing_free releases it, also after a failure. */
typedef struct {
    const Lab *lab;
    const Key *key;
    FileSet *common;          /* the files that all bundles share; each job changes its own copy */
    const KeyEntry **entries; /* the students who have no bundle */
    size_t count;
} Packing;

/* Finds the missing bundles, and gathers the files that they share. It writes nothing. */
bool packing_prepare(const Lab *lab, const LabSuite *suite, const Key *key, Packing *packing,
                     Error *error);

/* Writes each missing bundle from the student's issued file. `jobs` may be 0 for the default. */
bool packing_run(Packing *packing, size_t jobs, Error *error);

void packing_free(Packing *packing);

#endif
