/* The files that could be a student's work, or their tests, and which of them counts. */
#ifndef SIMLAB_CLASS_CANDIDATES_H
#define SIMLAB_CLASS_CANDIDATES_H

#include "class/members.h"

/* How new an upload is. The first field that differs decides, and the higher number is newer. */
typedef struct {
    uint64_t fields[3];
} Age;

typedef struct {
    Work work;
    Age age;
    const char *document; /* optional: what the file is instead of C, such as a PDF */
    bool unchanged;       /* the file is as it was issued */
    bool partial;         /* it defines some of the lab's functions */
    bool complete;        /* it defines all of them */
} Candidate;

/* The caller frees `items`. */
typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

/* Returns the upload's age, which can be compared with those of the member's other uploads. */
Age age_of(const Member *member, const Upload *upload);
int age_compare(Age one, Age other); /* above 0 if the first is newer */

/* Returns the member's files of one role, with only `work` and `age` filled in. */
Candidates candidates_of(const Member *member, FileRole role);

/* Returns the candidate that should be graded, or NULL if the list is empty. */
const Candidate *favourite(const Candidates *list);

/* A rival is a file that the student may have meant instead of the chosen one. A tie is a rival
 * that is just as likely. */
bool is_rival(const Candidate *other, const Candidate *chosen);
bool is_tie(const Candidate *other, const Candidate *chosen);

#endif
