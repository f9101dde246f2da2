/* The algebra stage: products, lengths, rotated vectors and angles. */
#include "attitudes.h"

/* The last call repeats the product a b. If the code keeps a value from it, the next case fails. */
static void product(void *each)
{
    Quat a = *(const Quat *)each;
    Quat b = TIMES(LENGTH(a) > 1e9 ? 1e-15 : 1.0, (Quat){0.62, 0.34, -0.1, 0.7});
    given(PARTS("a"), &a);
    given(PARTS("b"), &b);
    compare_quat(YOURS(quat_multiply, a, b), known_product(a, b));
    const Quat reversed = YOURS(quat_multiply, b, a), known = known_product(b, a);
    compare_all(PARTS("b_times_a"), &reversed, &known, fmax(1.0, LENGTH(known)));
    const Quat conjugate = YOURS(quat_conjugate, a), opposite = {a.w, -a.x, -a.y, -a.z};
    compare_all(PARTS("conjugate_of_a"), &conjugate, &opposite, fmax(1.0, LENGTH(a)));
    compare_quat(YOURS(quat_multiply, a, b), known_product(a, b));
}

static void length(void *each)
{
    Quat *q = each;
    given(PARTS("q"), q);
    const double known = LENGTH(*q);
    compare("length", YOURS(quat_norm, *q), known, fmax(1.0, known));
    if (known == 0.0 || (known > 0.001 && known < 1000.0)) {
        compare_quat(YOURS(quat_normalize, *q), known > 0.0 ? TIMES(1 / known, *q) : IDENTITY);
    }
}

static void quaternions(void)
{
    CASE("an ordinary quaternion", TIMES(draw(1.2, 1.8), (Quat){0.5, 0.3, -0.7, -0.4}));
    CASE("a quaternion of length 1", ATTITUDE);
    CASE("a negative scalar part", TIMES(-0.7, ATTITUDE));
    CASE("a scalar part of 1", (Quat){1.0, 2.0, 3.0, 4.0});
    CASE("a scalar part of 0", (Quat){0.0, 0.3, -0.4, 0.1});
    CASE("a scalar alone", (Quat){-3.0, 0.0, 0.0, 0.0});
    CASE("the zero quaternion", (Quat){0.0, 0.0, 0.0, 0.0});
    EXTREME_CASE("a length of 0.00101", TIMES(0.00101, ATTITUDE));
    EXTREME_CASE("a length of 990", TIMES(990.0, ATTITUDE));
    EXTREME_CASE("a tiny length", TIMES(4e-11, ATTITUDE));
    EXTREME_CASE("a huge length", TIMES(1e15, ATTITUDE));
    EXTREME_CASE("a tiny vector part", (Quat){1.0, -2e-11, 3e-11, -4e-11});
    for (int i = 2; i <= 12; i++) {
        const double gap = 4.0 * pow(-0.1, i);
        EXTREME_CASE(words("a length of 1 %+g", gap), TIMES(1.0 + gap, ATTITUDE));
    }
}

static void turns(void)
{
    large_turns();
    small_turns();
}

static void vectors(void)
{
    turns();
    CASE("the zero vector", spin_through(0.9, AXIS))->v = TIMES(0.0, AXIS);
    EXTREME_CASE("a tiny vector", spin_through(0.9, AXIS))->v = TIMES(4e-11, ACROSS);
    EXTREME_CASE("a huge vector", spin_through(0.9, AXIS))->v = TIMES(4e10, ACROSS);
    EXTREME_CASE("v close to the axis", spin_through(0.9, AXIS))->v = PLUS(AXIS, 3e-11, ACROSS);
}

static void rotate(void *each)
{
    Spin *spin = each;
    Quat q = known_step(IDENTITY, spin->rate, spin->h);
    given(PARTS("q"), &q);
    given("v.x|v.y|v.z", &spin->v);
    const Vec3 yours = YOURS(quat_rotate, q, spin->v), known = known_rotation(q, spin->v);
    compare_all("result.x|result.y|result.z", &yours, &known, fmax(1.0, LENGTH(known)));
}

/* The product of two vectors has the scalar part -x . y, and their cross product as the rest. */
static void axes(void *each)
{
    const Spin *spin = each;
    Quat q = known_step(IDENTITY, spin->rate, spin->h);
    given(PARTS("q"), &q);
    const Vec3 x = YOURS(quat_rotate, q, (Vec3){1.0, 0.0, 0.0});
    compare("length of the rotated x axis", LENGTH(x), 1.0, 1.0);
    const Vec3 y = YOURS(quat_rotate, q, (Vec3){0.0, 1.0, 0.0});
    compare("length of the rotated y axis", LENGTH(y), 1.0, 1.0);
    const Quat xy = known_product((Quat){0.0, x.x, x.y, x.z}, (Quat){0.0, y.x, y.y, y.z});
    compare("dot product of the x and y axes", -xy.w, 0.0, 1.0);
    const Vec3 z = YOURS(quat_rotate, q, (Vec3){0.0, 0.0, 1.0});
    compare_all("z_axis.x|z_axis.y|z_axis.z", &z, &(Vec3){xy.x, xy.y, xy.z}, 1.0);
}

static void angle(void *each)
{
    const Spin *spin = each;
    Quat a = spin->q, b = known_step(a, spin->rate, spin->h);
    given(PARTS("a"), &a);
    given(PARTS("b"), &b);
    const double known = fabs(remainder(LENGTH(spin->rate) * spin->h, 2.0 * M_PI));
    compare("angle (rad)", YOURS(quat_angle, a, b), known, fmax(1.0, known));
}

const LabCheck algebra_checks[] = {
    {CHECK("product", quaternions, product), .functions = "quat_multiply quat_conjugate",
     .meaning = "Products and conjugates must follow Hamilton's rules, such as i j = k.",
     .method = "Your a b, b a and conjugate of a are compared with the handout's formulas."},
    {CHECK("length", quaternions, length), .functions = "quat_norm quat_normalize",
     .meaning = "The length must be |q|, and normalising must divide q by it.",
     .method = "Quaternions of many lengths are measured, and then normalised.",
     .tryouts = {{"q=1,2,2,4 T=0", "qz", 0.8, 1e-9, "This q has length 5, and 4 / 5 is 0.8."}}},
    {CHECK("rotate", vectors, rotate), .functions = "quat_rotate quat_multiply quat_conjugate",
     .meaning = "A vector that is fixed in the body must turn with the body.",
     .method = "Your vector is compared with q (0, v) q*, for turns of every size.",
     .tryouts = {{"q=1,1,1,1 v=1,2,3 T=0 output=pointing", "vy", 1.0, 1e-9,
                  "This attitude takes x to y, y to z, and z to x."}}},
    {CHECK_WITHIN("axes", turns, axes, 3 * ROUNDING_TOLERANCE),
     .functions = "quat_rotate quat_multiply quat_conjugate",
     .meaning = "Rotated axes must keep length 1, right angles and the right-hand rule.",
     .method = "The three axes are rotated. The new z must be the cross product of x and y."},
    {CHECK("angle", turns, angle), .functions = "quat_angle quat_multiply quat_conjugate",
     .meaning = "The angle must be that of the shortest turn from a to b.",
     .method = "An attitude a is turned through a known angle to give b. A turn of more than "
               "pi has a shorter way round, and a whole revolution gives b = -a, with angle 0."},
    {0},
};
