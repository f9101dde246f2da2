/* The variants that a class draws from: every combination of defects that is fair. */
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

/* The stages that `chosen` leaves NULL take defects without a role. Each variant holds a defect
 * that takes an experiment to find, if any can. Their tiers add up to the same total, or to two
 * neighbouring totals if one does not give enough variants. */
bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, DrawFrom from,
                        VariantPool *pool, Error *error);

/* Adds the names of its defects, separated by spaces. */
void variant_names(const Variant *variant, Text *out);

#endif
