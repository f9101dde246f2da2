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

/* Writes a new random secret that only its owner can read. An existing file is not replaced. */
bool secret_create(const char *path, Error *error);

/* Reads a secret. A file that simlab did not write is used as a pass phrase. */
bool secret_read(const char *path, Secret *secret, Error *error);

/* Both return a keyed hash of the lab and the holder, who is a student or a group. The lot is the
 * number that chooses the variant. The results are the same on every machine, and one result
 * reveals nothing about any other. */
uint64_t secret_lot(const Secret *secret, const char *lab, const char *holder);
IdToken secret_token(const Secret *secret, const char *lab, const char *holder);

#endif
