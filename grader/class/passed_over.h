/* Says which of a student's files were not graded, where that may matter. */
#ifndef SIMLAB_CLASS_PASSED_OVER_H
#define SIMLAB_CLASS_PASSED_OVER_H

#include "class/candidates.h"
#include "class/steps.h"

/* Adds the files that the test picks, with where their copies are. */
void name_files(const Candidates *list, const Candidate *chosen,
                bool (*picks)(const Candidate *other, const Candidate *chosen), Text *out);

/* Advises the member of the files that might have been meant in place of the chosen one. */
void tell_rivals(Member *member, const Candidates *list, const Candidate *chosen);

/* Only one file is compiled, against the kit's header. This finds what the work may have needed. */
void find_ignored(const ClassRun *run, Member *member, const Candidates *sources,
                  const Candidate *chosen);

#endif
