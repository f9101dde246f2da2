/* The variants that a class is dealt from. All have the same mix of tiers. */
#ifndef SIMLAB_VARIANTS_ISSUE_DECK_H
#define SIMLAB_VARIANTS_ISSUE_DECK_H

#include "variants/catalogue.h"

/* Borrows the catalogue's defects. The caller frees `variants`. */
typedef struct {
    Variant *variants;
    size_t count;
} Deck;

/* The stages that `chosen` leaves NULL take defects without a role. The mix is one easy, one medium
 * and one hard, unless another gives more than twice as many variants. */
bool deck_build(const Catalogue *catalogue, const Variant *chosen, Deck *deck, Error *error);

/* Adds the names of its defects, separated by spaces. */
void variant_names(const Variant *variant, Text *out);

#endif
