#include "measure/norms.h"

#include <math.h>

double worse(double a, double b)
{
    return isnan(a) || a > b ? a : b;
}

double relative_error(double value, double truth)
{
    return fabs(value - truth) / fabs(truth);
}

double error_over(double difference, double size)
{
    return fabs(size == 0.0 ? difference : difference / size);
}

double scaled_distance(const double *a, const double *b, const double *scale, size_t count)
{
    double sum = 0.0;
    for (size_t i = 0; i < count; i++) {
        const double difference = (a[i] - b[i]) / (scale ? scale[i] : 1.0);
        sum += difference * difference;
    }
    return sqrt(sum);
}

double halving_order(double coarse_error, double fine_error)
{
    return log2(coarse_error / fine_error);
}

double simpson_panel(double start, double middle, double end, double h)
{
    return h * (start + 4.0 * middle + end) / 3.0;
}
