/* A student's file, in names of their own: as it is issued, and without its defects. */
#ifndef SIMLAB_ISSUE_VARIANT_FILES_H
#define SIMLAB_ISSUE_VARIANT_FILES_H

#include "authoring/spellings.h"
#include "issue/key.h"

/* A folder keeps a copy of the spellings that its key's letters stand for. This reads the copy, and
 * checks the key against it. */
bool issued_spellings_read(const Key *key, Spellings *spellings, Error *error);

/* The same, but a folder that has no copy yet takes the lab's own file. */
bool issued_spellings_open(const Lab *lab, const Catalogue *catalogue, const Key *key,
                           Spellings *spellings, Error *error);
bool issued_spellings_keep(const Key *key, const Spellings *spellings, Error *error);

/* Sets `letters` to those that the lot draws for this variant. The caller frees them. */
bool variant_spelling(const Catalogue *catalogue, const Spellings *spellings,
                      const Variant *variant, uint64_t lot, char **letters, Error *error);

/* Writes the variant with the entry's token and names. */
bool variant_write(const Catalogue *catalogue, const Spellings *spellings, const KeyEntry *entry,
                   const Variant *variant, const char *path, Error *error);

#endif
