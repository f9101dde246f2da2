/* Verifies the two Check suites that a lab may have for `make mytests`. The starter suite must pass
 * on the reference. The model suite must pass on every correct file, but it may miss defects. */
#ifndef SIMLAB_AUTHORING_VERIFY_SUITES_H
#define SIMLAB_AUTHORING_VERIFY_SUITES_H

#include "judge/judge.h"

typedef struct {
    const char *name;
    bool holds;
    Text finding; /* a remark if it holds, or else the problem */
} SuiteProof;

/* One for each suite that exists. The caller frees each finding, also after a failure. */
typedef struct {
    SuiteProof items[2];
    size_t count;
} SuiteProofs;

/* The work is done in child processes, so the caller may grade files afterwards. */
bool verify_suites(const Judge *judge, SuiteProofs *proofs, Error *error);

#endif
