/* A lab's answer key: its reference, and the defects of the kit and of the course. */
#ifndef SIMLAB_DEFECTS_CATALOGUE_H
#define SIMLAB_DEFECTS_CATALOGUE_H

#include "defects/defect.h"
#include "judge/stages.h"
#include "kit/kit.h"

enum {
    MOST_DEFECTS = MOST_STAGES - 1, /* in a variant: the whole simulator has none of its own */
};

/* Borrows the suite. catalogue_free releases the rest, also after a failure. */
typedef struct {
    const LabSuite *suite;
    Text reference;
    Defect *defects; /* sorted by name */
    size_t count;
} Catalogue;

/* A variant has one defect for each stage, in the order of the stages. NULL leaves a stage correct.
 * Entries after the lab's last stage are NULL too. */
typedef struct {
    const Defect *defects[MOST_DEFECTS];
} Variant;

/* How many defects a variant of the lab has, from "one defect" to "four defects". */
const char *defect_count_in_words(const LabSuite *suite);

/* Whether the lab's answer key exists, and this user may read it. */
bool has_answer_key(const Lab *lab);

/* Reads the reference and the defects. The error lists as many of the unusable defects as fit. */
bool catalogue_load(const Lab *lab, const LabSuite *suite, Catalogue *catalogue, Error *error);
void catalogue_free(Catalogue *catalogue);

/* NULL if there is none of that name. */
const Defect *catalogue_find(const Catalogue *catalogue, const char *name);
size_t defect_stage(const Catalogue *catalogue, const Defect *defect);

/* Adds the paths in reference/<lab>/<folder>/ that end in `suffix`: the kit's, then the course's.
 */
void answer_files(const Lab *lab, const char *folder, const char *suffix, StringList *paths);

/* Reads a file of the answer key as decoded text. */
bool answer_read(const char *path, Text *text, Error *error);

/* These give a defect to each stage that has none yet. variant_choose takes them from `names`,
 * which are separated by commas or spaces. variant_practice takes those with the role `practice`.
 * variant_draw draws them from the seed. */
bool variant_choose(const Catalogue *catalogue, const char *names, Variant *variant, Error *error);
bool variant_practice(const Catalogue *catalogue, Variant *variant, Error *error);
bool variant_draw(const Catalogue *catalogue, uint64_t seed, Variant *variant, Error *error);

/* Whether the variant has a defect that is marked `found-by: experiment`. */
bool variant_needs_experiment(const Variant *variant);

/* Adds the variant's source file to `out`. */
bool variant_source(const Catalogue *catalogue, const Variant *variant, Text *out, Error *error);

/* Adds the practice variant's source file to `out`. It loads the catalogue by itself. */
bool practice_file(const Lab *lab, const LabSuite *suite, Text *out, Error *error);

#endif
