/* SHA-256, by which submitted files are named and compared. */
#ifndef SIMLAB_CLASS_DIGEST_H
#define SIMLAB_CLASS_DIGEST_H

#include "base/text.h"

/* In hexadecimal. */
typedef struct {
    char text[65];
} Digest;

Digest digest_of(const Text *content);

/* Returns `text` as a digest, or an empty digest if it is not one. So the result is always safe to
 * use in a file name. */
Digest digest_from(const char *text);

bool same_digest(const Digest *one, const Digest *other);

#endif
