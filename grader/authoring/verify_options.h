/* What `verify` and `audit` have in common. */
#ifndef SIMLAB_VARIANTS_AUTHOR_PROOF_H
#define SIMLAB_VARIANTS_AUTHOR_PROOF_H

#include "judge/kit.h"

typedef struct {
    uint64_t seeds;       /* from 1 to this */
    size_t jobs;          /* 0: one per core */
    const char *compiler; /* optional */
    const char *out;      /* files go to its subfolder <lab> */
    const char *function; /* for audit, optional: mutate only these */
    size_t candidates;    /* for audit: how many to offer for each stage */
} ProofOptions;

/* Adds its findings to `report`. False means that the lab could not be examined at all. */
typedef bool (*Proof)(const Lab *lab, const ProofOptions *options, Text *report, bool *sound,
                      Error *error);

static inline bool proof_folder_make(const char *path, Error *error)
{
    return folder_make(path, error) ||
           FAILURE(error, "%s; name another folder with OUT= or --out", error->message);
}

#endif
