/* Gives an upload to the people whom one reading of its name points to. identify.c chooses it. */
#ifndef SIMLAB_CLASS_PLACING_H
#define SIMLAB_CLASS_PLACING_H

#include "class/steps.h"

/* What is known while the uploads are being placed. */
typedef struct {
    ClassRun *run;
    Members *members;
    json_t *titles;
    uint64_t least_attempt; /* of the uploads that have one reading; both are 0 without any */
    uint64_t most_attempt;
    bool from_platform;       /* some upload is not a plain one */
    bool numbers_disagree;    /* with the names in the gradebook */
    StringList plain_ids;     /* that nobody vouches for */
    const char *former_title; /* optional */
    const Upload *unclear;    /* one whose title was guessed */
} Sorting;

Claim claim_of(const Sorting *sorting, const Upload *upload, const NameReading *reading);

/* Somebody unknown becomes a new member. On a conflict, the upload is set aside. */
void place_upload(Sorting *sorting, Upload *upload, const NameReading *reading);

/* The upload is graded under a name of its own, which is in no gradebook. */
Member *set_aside(const Sorting *sorting, Upload *upload, const char *why);

/* Whoever might have sent it may have newer work than is known, and so may their team. */
void doubt_claimants(const Upload *upload, Claim claim, const char *why, const Member *stand_in);

#endif
