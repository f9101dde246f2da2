/* The variants that a class draws from. All have the same mix of tiers. */
#ifndef SIMLAB_ISSUE_VARIANT_POOL_H
#define SIMLAB_ISSUE_VARIANT_POOL_H

#include "defects/catalogue.h"

/* Borrows the catalogue's defects. The caller frees `variants`. */
typedef struct {
    Variant *variants;
    size_t count;
} VariantPool;

/* The stages that `chosen` leaves NULL take defects without a role. The tiers are mixed as evenly
 * as they can be, which for three defects is one of each, unless another mix gives more than twice
 * as many variants. */
bool variant_pool_build(const Catalogue *catalogue, const Variant *chosen, VariantPool *pool,
                        Error *error);

/* Adds the names of its defects, separated by spaces. */
void variant_names(const Variant *variant, Text *out);

#endif
