/* SHA-256, by which submitted files are named and compared. */
#ifndef SIMLAB_CLASS_DIGEST_H
#define SIMLAB_CLASS_DIGEST_H

#include "base/text.h"

/* In hexadecimal. */
typedef struct {
    char text[65];
} Digest;

Digest digest_of(const Text *content);

/* Empty unless `text` is a digest, so the result is safe as a file's name. */
Digest digest_from(const char *text);

bool same_digest(const Digest *one, const Digest *other);

#endif
