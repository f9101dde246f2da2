/* Proves variants fit to issue, by grading every subset of their defects. */
#ifndef SIMLAB_ISSUE_CHECK_SUBSETS_H
#define SIMLAB_ISSUE_CHECK_SUBSETS_H

#include "authoring/spellings.h"
#include "judge/judge.h"

enum {
    MOST_SUBSETS = 1 << MOST_DEFECTS,
};

/* The reference is proven in every spelling too. A file that several variants share is graded once;
 * `graded` is how many there were. `jobs` may be 0 for the default. */
bool variants_prove(const Judge *judge, const Catalogue *catalogue, const Spellings *spellings,
                    const Variant *variants, size_t count, size_t jobs, size_t *graded,
                    Error *error);

/* Only the empty subset scores 100, the whole scores 0, and no fix lowers the score. `scores` has
 * one for each subset: bit n of its index stands for the defect of stage n. */
bool scores_are_sound(const LabSuite *suite, const Variant *variant, const int *scores,
                      Error *error);

#endif
