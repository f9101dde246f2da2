/* Measures the size of errors. Every function here returns NaN if an input is NaN, unlike fmax. */
#ifndef SIMLAB_MEASURE_NORMS_H
#define SIMLAB_MEASURE_NORMS_H

#include <stddef.h>

#pragma GCC visibility push(default)

/* The larger of two errors. */
double worse(double a, double b);

/* |value - truth| / |truth|. */
double relative_error(double value, double truth);

/* |difference| / |size|, or |difference| itself where the size is 0. */
double error_over(double difference, double size);

/* The length of a - b, each component divided by its scale. A NULL scale means all ones. */
double scaled_distance(const double *a, const double *b, const double *scale, size_t count);

/* The order p for which halving the step divides the error by 2^p. */
double halving_order(double coarse_error, double fine_error);

/* Simpson's rule: the integral over two steps of size h, from the values at three points. */
double simpson_panel(double start, double middle, double end, double h);

#pragma GCC visibility pop

#endif
