/* The folder that targets_prepare fills: the compiled files that a suite is scored on. They are
 * numbered, the correct ones first, and nothing in the folder names a defect. */
#ifndef SIMLAB_MYTESTS_SCORING_TARGETS_H
#define SIMLAB_MYTESTS_SCORING_TARGETS_H

#include "judge/judge.h"
#include "measure/random.h"

enum {
    TARGET_REFERENCE = 0,
};

/* Borrows the folder's name. targets_free releases the rest, also after a failure. */
typedef struct {
    const char *folder;
    /* A letter for each file: c for the reference or a rewrite, n for a near copy, or else the
     * digit of the defect's stage. */
    Text kinds;
    size_t count;
    size_t correct; /* with the near copies */
} Targets;

/* Compiles the reference, the rewrites, the near copies and every defect into `folder`, an empty
 * scratch folder of the caller's. Do it once: any number of processes may then score from that
 * folder at a time. The work is done in child processes, so nothing of the answer key enters the
 * caller's memory. */
bool targets_prepare(const Judge *judge, const char *folder, Error *error);

bool targets_open(const char *folder, Targets *targets, Error *error);
bool targets_read(const Targets *targets, size_t file, Text *image, Error *error);
bool targets_is_near_copy(const Targets *targets, size_t file);
size_t targets_stage(const Targets *targets, size_t file);
void targets_free(Targets *targets);

/* A stream that no suite can foresee. */
Random unforeseeable_random(void);

#endif
