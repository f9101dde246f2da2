/* What a confined child sends back. It lies in memory shared with the judge, so the numbers that
 * came before a crash survive it. The child can write anything there: nothing in it is trusted. */
#ifndef SIMLAB_SANDBOX_REPLY_H
#define SIMLAB_SANDBOX_REPLY_H

#include "base/process.h"

#include <stdint.h>

enum {
    REPLY_CAPACITY = 1 << 21, /* numbers */
    REPLY_NAME_SIZE = 64,
};

typedef enum {
    ENDING_UNKNOWN,
    ENDING_FINISHED,
    ENDING_NOT_FINITE,
    ENDING_MISSING_FUNCTION, /* one that the header declares */
    ENDING_UNDEFINED_NAME,   /* one that the file uses */
    ENDING_NOT_LOADED,
    ENDING_CRASH,
    ENDING_STACK_OVERFLOW,
    ENDING_DIVISION,
    ENDING_ABORT,
    ENDING_TIMEOUT,
    ENDING_EXIT,
    ENDING_FILE,
    ENDING_PROCESS,
    ENDING_NETWORK,
    ENDING_TOO_MUCH,
    ENDING_GARBLED,
    ENDING_COUNT,
} Ending;

typedef struct {
    uint32_t ending;
    char function[REPLY_NAME_SIZE]; /* the one that was running, or was called last */
    char looping[REPLY_NAME_SIZE];  /* one that has been calling others for long, if any */
    uint64_t count;
    double values[];
} Reply;

/* A reply after checking. observation_free releases it. */
typedef struct {
    Ending ending;
    char name[REPLY_NAME_SIZE]; /* of the function at fault: an identifier, or empty */
    double *values;
    size_t count;
    size_t finite_count; /* how many come before the first that is not finite */
    Text output;         /* what the child printed; safe to print */
} Observation;

/* Checks a reply that has room for `capacity` numbers, and works out how its process ended. */
Observation reply_read(const Reply *reply, size_t capacity, const Exit *exit);

void observation_free(Observation *observation);

#endif
