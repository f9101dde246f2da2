#include "problems.h"

static Problem draw_in_units(int n, double kelvins, double per_second)
{
    Problem p = {.n = n, .kelvins = 10.0 * fabs(kelvins), .per_second = per_second};
    p.rod.length = draw(1.3, 1.8);
    p.rod.diffusivity = draw(0.03, 0.06) * per_second;
    p.rod.cooling = draw(0.1, 0.2) * per_second;
    p.rod.ambient = draw(12.0, 19.0) * kelvins;
    p.rod.left = draw(60.0, 90.0) * kelvins;
    p.rod.right = draw(-9.0, -3.0) * kelvins;
    p.pull = (Row){draw(2.2, 2.8) * per_second, -4.37 * per_second, 0.73 * per_second};
    p.square = draw(0.02, 0.04) * per_second / kelvins;
    p.nudge = draw(0.2, 0.6) * fabs(kelvins);
    p.h = draw(0.3, 0.7) / per_second;
    for (int i = 0; i < PERIOD; i++) {
        p.u[i] = draw_signed(4.0, 16.0) * kelvins;
        p.v[i] = draw_signed(0.4, 1.6);
        p.x[i] = draw_signed(4.0, 16.0) * kelvins * per_second;
        p.matrix[i].lower = draw_signed(1.2, 1.9) * per_second;
        p.matrix[i].diagonal = draw(-4.9, -3.6) * per_second;
        p.matrix[i].upper = draw_signed(0.4, 0.9) * per_second;
    }
    p.fence_in_front = n % 2;
    return p;
}

Problem draw_problem(int n)
{
    return draw_in_units(n, 1.0, 1.0);
}

/* Both positions of the fence are tried with n = 1, n = 2 and every value of n % 3. */
void every_problem(const char *what, void (*adjust)(Problem *p))
{
    static const int sizes[] = {4, 1, 1, 2, 2, 3, 6, 5, 8, PERIOD};
    Problem *added[4 + sizeof sizes / sizeof *sizes];
    size_t count = 0;
    for (; count < sizeof sizes / sizeof *sizes; count++) {
        added[count] =
            CASE(words("%s with n = %d", what, sizes[count]), draw_problem(sizes[count]));
        added[count]->fence_in_front = count % 2;
    }
    added[count++] = EXTREME_CASE(words("%s with tiny values", what), draw_in_units(4, 1e-18, 1));
    added[count++] = EXTREME_CASE(words("%s with huge values", what), draw_in_units(3, -1e9, 1));
    added[count++] = EXTREME_CASE(words("%s with tiny rates", what), draw_in_units(6, 1, 1e-24));
    added[count++] = EXTREME_CASE(words("%s with huge rates", what), draw_in_units(5, 1, 1e18));
    while (adjust && count > 0) {
        adjust(added[--count]);
    }
}

Problem *given_rod(Problem *p)
{
    given_integer("n", &p->n);
    given("length (m)|diffusivity (m^2/s)|cooling (1/s)|ambient (C)|left (C)|right (C)", &p->rod);
    return p;
}

void given_nodes(const Problem *p, const char *label, double values[PERIOD])
{
    given_array(label, values, p->n <= PERIOD ? p->n : 0);
}

void given_matrix(Problem *p)
{
    for (int i = 0; i < p->n && p->n <= PERIOD; i++) {
        p->matrix[0].lower = p->matrix[p->n - 1].upper = JUNK;
        given(words("lower[%d]|diagonal[%d]|upper[%d]", i, i, i), &p->matrix[i]);
    }
}

Stencil around(const double values[PERIOD], int n, int node, double left, double right)
{
    return (Stencil){node > 0 ? values[(node - 1) % PERIOD] : left, values[node % PERIOD],
                     node < n - 1 ? values[(node + 1) % PERIOD] : right};
}

double row_times(Row row, Stencil x)
{
    return row.lower * x.before + row.diagonal * x.here + row.upper * x.after;
}
