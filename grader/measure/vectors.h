/* Arithmetic on any struct that holds only doubles, such as a vector, a quaternion or a state. */
#ifndef SIMLAB_MEASURE_VECTORS_H
#define SIMLAB_MEASURE_VECTORS_H

#include <stddef.h>

#pragma GCC visibility push(default)

/* The value with every field multiplied by the factor. */
#define TIMES(factor, ...)                                                                         \
    (*(__typeof__(__VA_ARGS__) *)vector_scale(factor, VECTOR_COPY(__VA_ARGS__),                    \
                                              sizeof(__VA_ARGS__)))

/* a + factor b. */
#define PLUS(a, factor, ...)                                                                       \
    (*(__typeof__(a) *)vector_add(VECTOR_COPY(a), factor, VECTOR_COPY(__VA_ARGS__), sizeof(a)))

/* The square root of the sum of the squares of the fields. */
#define LENGTH(...) vector_length(VECTOR_COPY(__VA_ARGS__), sizeof(__VA_ARGS__))

/* ---- Used by the macros above ---- */

#define VECTOR_COPY(...) ((__typeof__((void)0, (__VA_ARGS__))[]){__VA_ARGS__})

/* Each size is in bytes. The first two change their first vector, and return it. */
void *vector_scale(double factor, void *vector, size_t size);
void *vector_add(void *a, double factor, const void *b, size_t size);
double vector_length(const void *vector, size_t size);

#pragma GCC visibility pop

#endif
