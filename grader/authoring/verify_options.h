/* What `verify` and `audit` have in common. */
#ifndef SIMLAB_AUTHORING_VERIFY_OPTIONS_H
#define SIMLAB_AUTHORING_VERIFY_OPTIONS_H

#include "kit/kit.h"

typedef struct {
    uint64_t seeds;       /* from 1 to this */
    size_t jobs;          /* 0: one more than there are cores */
    const char *compiler; /* optional */
    const char *out;      /* files go to its subfolder <lab> */
    const char *function; /* for audit, optional: mutate only these */
    size_t candidates;    /* for audit: how many to offer for each stage */
} VerifyOptions;

/* Adds its findings to `report`. False means that the lab could not be examined at all. */
typedef bool (*LabExaminer)(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
                            Error *error);

/* Whether the audit should look at this function. */
static inline bool is_audited(const VerifyOptions *options, const char *function)
{
    return !options->function || has_word(options->function, function);
}

static inline bool output_folder_make(const char *path, Error *error)
{
    if (!folder_make(path, error)) {
        return FAILURE(error, "%s; name another folder with OUT= or --out", error->message);
    }
    return true;
}

#endif
