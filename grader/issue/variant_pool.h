/* The variants that a class draws from: combinations of defects that are about equally hard. */
#ifndef SIMLAB_ISSUE_VARIANT_POOL_H
#define SIMLAB_ISSUE_VARIANT_POOL_H

#include "defects/catalogue.h"

enum {
    ENOUGH_VARIANTS = 30, /* with fewer, most students know somebody who has the same one */
};

typedef enum {
    DRAW_ALL,
    DRAW_COURSE, /* only the course's defects, in each stage that has some */
} DrawFrom;

/* Borrows the catalogue's defects. The caller frees `variants`. */
typedef struct {
    Variant *variants;
    size_t count;
} VariantPool;

/* Builds the pool. Every variant has the defects in `chosen`, and each other stage has a defect
 * without a role.
 *
 * Every variant has a defect that takes an experiment to find, if that is possible. The tiers of
 * every variant add up to the same total, or to one of two neighbouring totals if one total gives
 * too few variants. */
bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, DrawFrom from,
                        VariantPool *pool, Error *error);

/* Adds the names of its defects, separated by spaces. */
void variant_names(const Variant *variant, Text *out);

#endif
