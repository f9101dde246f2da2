/* What a student is given. It is an allow-list: a file that is not named here stays at home. */
#ifndef SIMLAB_ISSUE_BUNDLE_H
#define SIMLAB_ISSUE_BUNDLE_H

#include "issue/fileset.h"
#include "judge/suite.h"
#include "kit/kit.h"

enum {
    BUNDLE_FORMAT = 1,
};

/* What it takes to grade one lab: the grader's sources, the lab's checks and its header. */
bool bundle_add_grader(const Lab *lab, FileSet *set, Error *error);

/* The grader, and all else but the file to fix. Where the handouts cannot be made into HTML, a line
 * on standard error says why. */
bool bundle_gather(const Lab *lab, const LabSuite *suite, FileSet *set, Error *error);

/* Adds the blank diagnosis.md, which has questions for each stage that has a defect. */
bool bundle_diagnosis(const Lab *lab, const LabSuite *suite, Text *out, Error *error);

/* Sets the file to fix, and its pristine copy. */
void bundle_put_source(const Lab *lab, const Text *source, FileSet *set);

#endif
