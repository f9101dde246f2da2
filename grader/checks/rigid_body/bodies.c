#include "bodies.h"

enum {
    ORDERINGS = 6,
};

static Body draw_ordered_body(int ordering)
{
    const int least = ordering % AXES;
    const int middle = (least + 1 + ordering / AXES) % AXES;
    Body body;
    body.inertia[least] = draw(2.3, 2.7);
    body.inertia[middle] = draw(3.5, 3.9);
    body.inertia[AXES - least - middle] = draw(4.8, 5.4);
    for (int axis = 0; axis < AXES; axis++) {
        body.rate[axis] = draw_signed(0.5, 1.5);
    }
    return body;
}

Body draw_body(void)
{
    return draw_ordered_body(draw_integer(0, ORDERINGS - 1));
}

static Body scaled(Body body, double inertia, double rate)
{
    for (int axis = 0; axis < AXES; axis++) {
        body.inertia[axis] *= inertia;
        body.rate[axis] *= rate;
    }
    return body;
}

void every_body(void)
{
    const Body usual = draw_ordered_body(0);
    CASE("an ordinary body", usual);
    CASE("a body that turns the other way", scaled(usual, 1.0, -1.0));
    for (int ordering = 1; ordering < ORDERINGS; ordering++) {
        CASE("a body with reordered moments", draw_ordered_body(ordering));
    }
    CASE("a body with round numbers", (Body){{1.0, 2.0, 3.0}, {0.1, 2.0, 0.1}});
    CASE("a sphere", (Body){{2.6, 2.6, 2.6}, {0.7, -1.1, 1.3}});
    CASE("a body at rest", scaled(usual, 1.0, 0.0));
    EXTREME_CASE("a small body that spins fast", scaled(usual, 1e-9, 1e4));
    EXTREME_CASE("a body as small as a speck of dust", scaled(usual, 1e-22, 1.0));
    EXTREME_CASE("a planet that hardly turns", scaled(usual, 1e30, 1e-13));
    for (int axis = 0; axis < AXES; axis++) {
        const char name = (char)('x' + axis);
        CASE(words("a body with no rate about %c", name), draw_body())->rate[axis] = 0.0;
        EXTREME_CASE(words("a spin very nearly about %c", name), scaled(usual, 1.0, 1e-13))
            ->rate[axis] = 1.0;
        EXTREME_CASE(words("a thin rod along %c", name), usual)->inertia[axis] *= 1e-14;
    }
    EXTREME_CASE("very nearly a sphere",
                 (Body){{2.6, 2.6 + 8e-10, 2.6 + 16e-10}, {0.7, -1.1, 1.3}});
}

const Body *given_body(Body *body)
{
    given("Jx (kg m^2)|Jy (kg m^2)|Jz (kg m^2)", body->inertia);
    given(RATE_LABELS, body->rate);
    return body;
}

Vec3 to_vec3(const double v[AXES])
{
    return (Vec3){v[0], v[1], v[2]};
}

double length_of(const double v[AXES])
{
    return hypot(hypot(v[0], v[1]), v[2]);
}

Vec3 true_acceleration(const double J[AXES], const double w[AXES])
{
    return (Vec3){w[1] * w[2] / J[0] * (J[1] - J[2]), w[2] * w[0] / J[1] * (J[2] - J[0]),
                  w[0] * w[1] / J[2] * (J[0] - J[1])};
}

double true_energy(const double inertia[AXES], const double rate[AXES])
{
    double sum = 0.0;
    for (int axis = 0; axis < AXES; axis++) {
        sum += inertia[axis] * rate[axis] * rate[axis];
    }
    return sum / 2.0;
}

double true_momentum(const double inertia[AXES], const double rate[AXES])
{
    return hypot(hypot(inertia[0] * rate[0], inertia[1] * rate[1]), inertia[2] * rate[2]);
}
