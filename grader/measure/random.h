/* The kit's own generator (SplitMix64), so that a seed means the same on every machine. */
#ifndef SIMLAB_MEASURE_RANDOM_H
#define SIMLAB_MEASURE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

typedef struct {
    uint64_t state;
} Random;

/* Starts a stream of random numbers. Different names give unrelated streams for the same seed. */
Random random_stream(uint64_t seed, const char *name);

uint64_t random_bits(Random *random);

/* Uniform in [low, high). */
double random_between(Random *random, double low, double high);

/* Like random_between, but rounded to about four digits, so that people can read and type it. The
 * last digit is never 0 or 5, so a float cannot hold the number exactly. */
double random_short(Random *random, double low, double high);

/* Uniform in 0 .. count - 1. */
size_t random_index(Random *random, size_t count);

#pragma GCC visibility pop

#endif
