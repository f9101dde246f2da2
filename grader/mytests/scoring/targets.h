/* The folder that mytests_prepare fills: the compiled files that a suite is scored on. They are
 * numbered, the correct ones first, and nothing in the folder names a defect. */
#ifndef SIMLAB_VARIANTS_MYTESTS_BENCH_H
#define SIMLAB_VARIANTS_MYTESTS_BENCH_H

#include "base/file.h"
#include "measure/random.h"

enum {
    BENCH_REFERENCE = 0,
};

/* Borrows the folder's name. bench_free releases the rest, also after a failure. */
typedef struct {
    const char *folder;
    Text kinds; /* a letter for each file: c if it is correct, or else its stage's digit */
    size_t count;
    size_t correct;
} Bench;

bool bench_open(const char *folder, Bench *bench, Error *error);
bool bench_read(const Bench *bench, size_t file, Text *image, Error *error);
size_t bench_stage(const Bench *bench, size_t file);
void bench_free(Bench *bench);

/* A stream that no suite can foresee. */
Random bench_random(void);

#endif
