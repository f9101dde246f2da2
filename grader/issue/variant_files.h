/* Writes a student's file with their personal names, either as issued or without its defects. */
#ifndef SIMLAB_ISSUE_VARIANT_FILES_H
#define SIMLAB_ISSUE_VARIANT_FILES_H

#include "authoring/spellings.h"
#include "issue/key.h"

/* Reads the copy of spellings.txt that is kept beside the key, and checks that the key's letters
 * fit it. */
bool issued_spellings_read(const Key *key, Spellings *spellings, Error *error);

/* The same, but reads the lab's own file if the folder has no copy yet. issued_spellings_keep
 * writes that copy. */
bool issued_spellings_open(const Lab *lab, const Catalogue *catalogue, const Key *key,
                           Spellings *spellings, Error *error);
bool issued_spellings_keep(const Key *key, const Spellings *spellings, Error *error);

/* Draws the personal names for a variant from the lot, and sets `letters` to them in the key's
 * form. The caller frees `letters`. */
bool variant_spelling(const Catalogue *catalogue, const Spellings *spellings,
                      const Variant *variant, uint64_t lot, char **letters, Error *error);

/* Writes the variant with the entry's token and names. */
bool variant_write(const Catalogue *catalogue, const Spellings *spellings, const KeyEntry *entry,
                   const Variant *variant, const char *path, Error *error);

#endif
