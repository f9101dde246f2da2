#include "measure/vectors.h"

#include <math.h>

void *vector_scale(double factor, void *vector, size_t size)
{
    double *fields = vector;
    for (size_t i = 0; i < size / sizeof(double); i++) {
        fields[i] *= factor;
    }
    return vector;
}

void *vector_add(void *a, double factor, const void *b, size_t size)
{
    double *sum = a;
    const double *added = b;
    for (size_t i = 0; i < size / sizeof(double); i++) {
        sum[i] += factor * added[i];
    }
    return a;
}

double vector_length(const void *vector, size_t size)
{
    const double *fields = vector;
    double squares = 0.0;
    for (size_t i = 0; i < size / sizeof(double); i++) {
        squares += fields[i] * fields[i];
    }
    return sqrt(squares);
}
