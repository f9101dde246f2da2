/* Checks that variants can be issued, by grading every subset of their defects. */
#ifndef SIMLAB_ISSUE_CHECK_SUBSETS_H
#define SIMLAB_ISSUE_CHECK_SUBSETS_H

#include "authoring/spellings.h"
#include "judge/judge.h"

enum {
    MOST_SUBSETS = 1 << MOST_DEFECTS,
};

/* Grades every subset of each variant's defects, and the reference in each of its spellings. Fails
 * if any score is wrong.
 *
 * A file that several variants share is graded once. `graded` is set to the number of files. `jobs`
 * may be 0 for the default. */
bool variants_prove(const Judge *judge, const Catalogue *catalogue, const Spellings *spellings,
                    const Variant *variants, size_t count, size_t jobs, size_t *graded,
                    Error *error);

/* Checks that only the empty subset scores 100, that the full set scores 0, and that no fix lowers
 * the score. `scores` has an element for each subset. Bit n of its index is set if the subset has
 * the defect of stage n. */
bool scores_are_sound(const LabSuite *suite, const Variant *variant, const int *scores,
                      Error *error);

#endif
