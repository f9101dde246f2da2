/* Gives an upload to its owners, once identify.c has chosen how to read its name. */
#ifndef SIMLAB_CLASS_PLACING_H
#define SIMLAB_CLASS_PLACING_H

#include "class/steps.h"

/* What is known while the uploads are being placed. */
typedef struct {
    ClassRun *run;
    Members *members;
    json_t *titles;
    /* the range of attempts among uploads with one reading, or 0 if there are none */
    uint64_t least_attempt;
    uint64_t most_attempt;
    bool from_platform;       /* some upload is not a plain one */
    bool numbers_disagree;    /* some ids in the download have other names in the gradebook */
    StringList plain_ids;     /* ids of plain uploads that match no known student */
    const char *former_title; /* optional: the title that a folder of format 1 assumed */
    const Upload *unclear;    /* optional: an upload whose title was guessed */
} Sorting;

/* Returns the members who sent the upload according to this reading, and how sure that is. */
Claim claim_of(const Sorting *sorting, const Upload *upload, const NameReading *reading);

/* Gives the upload to the members whom the reading names. An unknown sender becomes a new member.
 * If the reading conflicts with what is known, the upload is set aside. */
void place_upload(Sorting *sorting, Upload *upload, const NameReading *reading);

/* Gives the upload to a stand-in member, who is in no gradebook, and returns that member. */
Member *set_aside(const Sorting *sorting, Upload *upload, const char *why);

/* Marks everybody who may have sent the upload as disputed, and their teams too. They get no score,
 * because this upload may be their newest work. */
void doubt_claimants(const Upload *upload, Claim claim, const char *why, const Member *stand_in);

#endif
