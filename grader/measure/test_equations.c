#include "measure/test_equations.h"

#include <math.h>

static const double FASTER_BY_PAIR = 0.05;
static const double LEFT_OVER_RATE = 0.25;

void linear_slope(const void *equation, double t, const void *state, void *slope)
{
    const LinearEquation *linear = equation;
    const double *y = state;
    double *rate = slope;
    for (size_t i = 0; i < linear->width; i++) {
        const double next = i + 1 < linear->width ? y[i + 1] : -y[0];
        rate[i] = linear->a * y[i] + linear->b * next + linear->c + linear->d * t;
    }
}

/* Such a method gives the Taylor series of the solution, up to the power `order`. Each derivative
 * comes from putting the one before into the equation, with c + d t differentiated too. */
void linear_step(const LinearEquation *equation, int order, double t, double h, double *state)
{
    LinearEquation derived = *equation;
    double derivatives[2][MOST_COMPONENTS] = {{0}};
    double factor = 1.0;
    for (int power = 1; power <= order; power++) {
        double *derivative = derivatives[power % 2];
        linear_slope(&derived, t, power == 1 ? state : derivatives[(power - 1) % 2], derivative);
        factor *= h / power;
        for (size_t i = 0; i < equation->width; i++) {
            state[i] += factor * derivative[i];
        }
        derived.c = derived.d;
        derived.d = 0.0;
    }
}

static Whirl whirl_of_pair(const Whirlpool *pool, size_t first)
{
    return (Whirl){pool->whirl.a * (1.0 + FASTER_BY_PAIR * (double)first), pool->whirl.b};
}

void whirlpool_slope(const void *whirlpool, double t, const void *state, void *slope)
{
    const Whirlpool *pool = whirlpool;
    const double *seen = state;
    double *rate = slope;
    double y[MOST_COMPONENTS];
    for (size_t i = 0; i < pool->width; i++) {
        y[i] = seen[i] + pool->origin[i] + (t - pool->start) * pool->velocity[i];
    }
    for (size_t i = 0; i < pool->width; i += 2) {
        const Whirl whirl = whirl_of_pair(pool, i);
        if (i + 1 < pool->width) {
            whirl_slope(&whirl, t, &y[i], &rate[i]);
        } else {
            rate[i] = -LEFT_OVER_RATE * (whirl.a + whirl.b * cos(t)) * y[i] * y[i];
        }
    }
    for (size_t i = 0; i < pool->width; i++) {
        rate[i] -= pool->velocity[i];
    }
}

void whirlpool_solution(const void *whirlpool, double elapsed, double *state)
{
    const Whirlpool *pool = whirlpool;
    const double swing = pool->whirl.b * (sin(pool->start + elapsed) - sin(pool->start));
    for (size_t i = 0; i < pool->width; i += 2) {
        const double turned = whirl_of_pair(pool, i).a * elapsed + swing;
        const double angle = 1.0 + (double)i + turned;
        if (i + 1 < pool->width) {
            state[i] = cos(angle);
            state[i + 1] = sin(angle);
        } else {
            state[i] = 1.0 / (0.3 + LEFT_OVER_RATE * turned);
        }
    }
    for (size_t i = 0; i < pool->width; i++) {
        state[i] -= pool->origin[i] + elapsed * pool->velocity[i];
    }
}
