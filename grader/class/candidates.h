/* The files that could be a student's work, or their tests, and which of them counts. */
#ifndef SIMLAB_CLASS_CANDIDATES_H
#define SIMLAB_CLASS_CANDIDATES_H

#include "class/members.h"

/* Of two ages, the one with the higher number in the first field that differs is the newer. */
typedef struct {
    uint64_t fields[3];
} Age;

typedef struct {
    Work work;
    Age age;
    const char *document; /* optional: it is rich text, a PDF or the like */
    bool unchanged;       /* since it was issued */
    bool partial;         /* it has some of what the work must have */
    bool complete;        /* it has all of that */
} Candidate;

/* The caller frees `items`. */
typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

/* Among the uploads of this member. */
Age age_of(const Member *member, const Upload *upload);
int age_compare(Age one, Age other); /* above 0 if the first is newer */

/* The member's files of one role. Only their `work` and `age` are filled in. */
Candidates candidates_of(const Member *member, FileRole role);

/* NULL if there is none. */
const Candidate *favourite(const Candidates *list);

/* Whether `other` might have been meant in place of the favourite, and whether equally well. */
bool is_rival(const Candidate *other, const Candidate *chosen);
bool is_tie(const Candidate *other, const Candidate *chosen);

#endif
