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

/* One defect per stage, in the order of the stages. NULL leaves a stage correct, and fills the
 * places that the lab has no stage for. */
typedef struct {
    const Defect *defects[MOST_DEFECTS];
} Variant;

/* How many defects a variant of the lab has, from "one defect" to "four defects". */
const char *defect_count_in_words(const LabSuite *suite);

/* Whether it is there, and this user may read it. */
bool has_answer_key(const Lab *lab);

/* The error names every defect that cannot be used, as far as there is room. */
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

/* These fill the stages that are still NULL. `names` are separated by commas or spaces. */
bool variant_choose(const Catalogue *catalogue, const char *names, Variant *variant, Error *error);
bool variant_practice(const Catalogue *catalogue, Variant *variant, Error *error);
bool variant_draw(const Catalogue *catalogue, uint64_t seed, Variant *variant, Error *error);

/* Whether one of its defects takes an experiment to find. */
bool variant_needs_experiment(const Variant *variant);

/* Adds the variant's source file to `out`. */
bool variant_source(const Catalogue *catalogue, const Variant *variant, Text *out, Error *error);

/* Adds the practice variant's, for a caller who has no other use for the catalogue. */
bool practice_file(const Lab *lab, const LabSuite *suite, Text *out, Error *error);

#endif
