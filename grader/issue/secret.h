/* The course secret, and what is derived from it. */
#ifndef SIMLAB_ISSUE_SECRET_H
#define SIMLAB_ISSUE_SECRET_H

#include "issue/key.h"

enum {
    SECRET_FORMAT = 1,
    SECRET_BYTES = 32,
};

typedef struct {
    unsigned char key[SECRET_BYTES];
    bool guessable; /* it is a short phrase that somebody typed */
} Secret;

/* Writes a new random one, for its owner's eyes only. A file that is there stays. */
bool secret_create(const char *path, Error *error);

/* A file that simlab did not write counts as a pass phrase. */
bool secret_read(const char *path, Secret *secret, Error *error);

/* Keyed hashes, the same on every machine. Neither tells anything about the other, or about one of
 * another lab or holder. */
uint64_t secret_lot(const Secret *secret, const char *lab, const char *holder);
IdToken secret_token(const Secret *secret, const char *lab, const char *holder);

#endif
