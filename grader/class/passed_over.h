/* Says which of a student's files were not graded, where that may matter. */
#ifndef SIMLAB_CLASS_PASSED_OVER_H
#define SIMLAB_CLASS_PASSED_OVER_H

#include "class/candidates.h"
#include "class/steps.h"

/* Adds the names of the files for which `picks` is true, and says where their copies are. */
void name_files(const Candidates *list, const Candidate *chosen,
                bool (*picks)(const Candidate *other, const Candidate *chosen), Text *out);

/* Tells the member about the files that they may have meant instead of the chosen one. */
void tell_rivals(Member *member, const Candidates *list, const Candidate *chosen);

/* Only one file is compiled, and always with the kit's header. This adds advice to the member's
 * `ignored` about any helper file or edited header that was therefore not used. */
void find_ignored(const ClassRun *run, Member *member, const Candidates *sources,
                  const Candidate *chosen);

#endif
