/* Issues a lab to a class: a proven variant and a bundle for each student, and the key. */
#ifndef SIMLAB_ISSUE_ISSUE_H
#define SIMLAB_ISSUE_ISSUE_H

#include "issue/variant_pool.h"
#include "judge/judge.h"
#include "roster/student.h"

typedef struct {
    const Judge *judge;
    const Student *students; /* no two ids compare equal */
    size_t count;
    const char *secret;  /* a file, made if it is missing */
    const char *out;     /* a folder; what it already holds is kept */
    const char *defects; /* the defects that every new variant has; may be empty */
    DrawFrom from;
    size_t jobs; /* 0: one more than there are cores */
} Issue;

/* Issues the lab, and adds a summary for the terminal to `report`. */
bool issue_variants(const Issue *issue, Text *report, Error *error);

#endif
