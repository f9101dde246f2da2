/* The mistakes that the audit offers as candidates, and the rule for their tiers. */
#include "support/shell.h"

#include "authoring/candidates.h"
#include "authoring/mistakes/mistakes.h"
#include "authoring/run_gap.h"

#define HELPER "Vec go(Vec a, Vec b)\n{\n    return a;\n}\n"
#define FUNCTION HELPER "Vec f(Vec y, Vec v, double t, double h, const double *u)\n{\n    %s\n}\n"

typedef struct {
    const char *kind;
    const char *before;
    const char *after;
    const char *name;        /* without "-in-f" */
    const char *explanation; /* after "In `f`, " */
} Example;

static const Example EXAMPLES[] = {
    {"lost term", "const double drag = -t;\n    return spring + drag + drive;",
     "return spring + drive;", "drag-term-lost", "the term `drag` is left out of the sum."},
    {"lost term", "return c * (u[0] - rod->air);", "return c * u[0];", "air-term-lost",
     "the term `rod->air` is left out of the sum."},
    {"lost term", "return (t - start) / h;", "return t / h;", "start-taken-as-zero",
     "`start` is left out, as if it were always zero."},
    {"lost factor", "return 0.5 * m * t * t;", "return m * t * t;", "factor-half-lost",
     "the factor `0.5` is left out of the product."},
    {"lost factor", "return y.x + h * v.x;", "return y.x + v.x;", "factor-h-lost",
     "the factor `h` is left out of the product."},
    {"lost factor", "return c / (dx * dx);", "return c / dx;", "dx-square-lost",
     "one of the factors `dx` is left out, so its power is too low."},
    {"lost statement", "show(y);\n    y = v;\n    return y;", "show(y);\n    return y;",
     "y-not-updated", "a statement that updates `y` is left out, so it keeps its earlier value."},
    {"lost statement", "if (t < 0.0) {\n        return y;\n    }\n    return v;", "return v;",
     "t-guard-lost", "the special case `t < 0.0` is not handled."},
    {"lost call", "return fabs(t - h) / 3;", "return (t - h) / 3;", "t-h-keeps-sign",
     "the absolute value of `t - h` is not taken, so it keeps its sign."},
    {"lost call", "return fmin(t + h, end);", "return t + h;", "fmin-with-end-lost",
     "`t + h` is used as it is, without being compared with `end`."},
    {"stale value", "Vec k1 = y;\n    Vec k2 = v;\n    show(k2);\n    return k2;",
     "Vec k1 = y;\n    Vec k2 = v;\n    show(k1);\n    return k2;", "k2-stale",
     "the earlier `k1` is used where `k2` is needed."},
    {"stale value", "const Vec next = step(y, h);\n    return slope(next);", "return slope(y);",
     "next-stale", "the earlier `y` is used where `next` is needed."},
    {"stale value", "return slope(y, t + h / 2.0);", "return slope(y, t);", "time-not-advanced",
     "a call is given the time `t`, and not the later time `t + h / 2.0`."},
    {"stale value", "while (more()) {\n        t = from + i * h;\n    }",
     "while (more()) {\n        t = from;\n    }", "clock-stopped",
     "the time stays at `from` on every pass of the loop."},
    {"stale value", "v = kick(y);\n    y = drift(v);", "y = drift(v);\n    v = kick(y);",
     "v-updated-late", "`v` is updated too late, so `y` is worked out from its old value."},
    {"update in place", "return (Vec){.x = y.z * v.x, .z = y.x * y.z};",
     "y.x = y.z * v.x;\n    y.z = y.x * y.z;\n    return y;", "y-updated-in-place",
     "the result is built in `y`, so later components use those that are already updated."},
    {"update in place", "const Vec k = slope(t, go(y, v));\n    use(k);",
     "y = go(y, v);\n    const Vec k = slope(t, y);\n    use(k);", "y-overwritten-by-stages",
     "each trial value is stored in `y`, so later stages no longer start from the original."},
    {"update in place", "const Vec old = y;\n    y = step(old);\n    return old;",
     "y = step(y);\n    return y;", "old-not-saved",
     "no copy of `y` is saved, so its new value is used where the old one is needed."},
    {"integer division", "return 0.5 * h;", "return 1 / 2 * h;", "integer-half",
     "a half is written as `1 / 2`, which is zero in integers."},
    {"integer division", "return 2.0 * h / 3.0;", "return 2 / 3 * h;", "integer-fraction",
     "the fraction `2 / 3` is worked out in integers, so it loses its remainder."},
    {"degrees", "return sin(a) + cos(a);", "return sin(a * M_PI / 180.0) + cos(a * M_PI / 180.0);",
     "a-taken-as-degrees", "`a` is converted from degrees, although it is in radians already."},
    {"wrong frame", "return t * sin(a) + h * cos(a) + sin(b);",
     "return t * cos(a) + h * sin(a) + sin(b);", "a-from-wrong-axis",
     "sine and cosine are exchanged, as if `a` were measured from the other axis."},
    {"wrong frame", "return go(y, v);", "return go(v, y);", "go-operands-exchanged",
     "`y` and `v` are given to `go` in the wrong order."},
    {"wrong frame", "return m.a12 * t + m.a21 * m.a11;", "return m.a21 * t + m.a12 * m.a11;",
     "m-transposed", "the rows and columns of `m` are exchanged."},
    {"boundary case", "return t <= h;", "return t < h;", "t-edge-moved",
     "`t < h` stands for `t <= h`, so the case in which they are equal goes wrong."},
    {"boundary case", "for (int i = 0; i < n; i++) {}", "for (int i = 0; i < n - 1; i++) {}",
     "n-loop-one-short", "the loop up to `n` stops one pass early."},
    {"boundary case", "for (int i = 0; i < n; i++) {}", "for (int i = 1; i < n; i++) {}",
     "n-loop-starts-at-one", "the loop up to `n` starts at 1, so it misses its first pass."},
    {"boundary case", "return ceil(t);", "return floor(t);", "count-rounded-down",
     "a count is rounded down, although it must be rounded up."},
    {"threshold", "return t == 0.0;", "return fabs(t) < 1e-9;", "small-t-taken-as-zero",
     "`t` is treated as zero whenever its size is below 1e-9."},
    {"threshold", "const double r = size(y);\n    return t / r;",
     "const double r = size(y);\n    return t / (r + 1e-9);", "r-padded",
     "1e-9 is added to `r` to avoid a division by zero, which spoils small values."},
    {"copy and paste", "return (Vec){.x = t * v.x, .y = t * v.y};",
     "return (Vec){.x = t * v.x, .y = t * v.x};", "x-left-for-y",
     "code was copied from the component before, and one `x` was not changed to `y`."},
    {"lost minus", "return -k * t;", "return k * t;", "k-minus-lost",
     "the minus sign before `k` is left out."},
    {"lost brackets", "return c / (dx * dx);", "return c / dx * dx;", "brackets-lost",
     "the brackets around `dx * dx` are left out, so it is split up."},
};

/* The mistake of that name in the function with that body. Its rule is NULL if there is none. */
static Mistake mistake_in(const char *body, const char *name)
{
    StringList names = {0};
    Mistakes mistakes = mistakes_make(formatted(FUNCTION, body), &names);
    Mistake found = {0};
    for (size_t i = 0; i < mistakes.count; i++) {
        if (strcmp(mistakes.items[i].name, formatted("%s-in-f", name)) == 0) {
            found = mistakes.items[i];
            found.source = (char *)formatted("%s", found.source);
            found.explanation = (char *)formatted("%s", found.explanation);
        }
    }
    mistakes_free(&mistakes);
    list_free(&names);
    return found;
}

START_TEST(each_kind_has_its_edit_its_name_and_its_explanation)
{
    const Example *example = &EXAMPLES[_i];
    const Mistake mistake = mistake_in(example->before, example->name);
    ck_assert_msg(mistake.rule, "%s is not made", example->name);
    ck_assert_str_eq(mistake.rule->kind->name, example->kind);
    ck_assert_str_eq(mistake.source, formatted(FUNCTION, example->after));
    ck_assert_str_eq(mistake.explanation, formatted("In `f`, %s", example->explanation));
}
END_TEST

/* Each name is made from the first body, and must not be made from the second. */
static const struct {
    const char *name;
    const char *sensible;
    const char *senseless;
} NONSENSE[] = {
    {"factor-half-lost", "return 0.5 * h;", "double half = 0.5 * h;"},
    {"n-term-lost", "return t + n - k;", "return u + n - k;"},
    {"air-term-lost", "return g(t - rod->air);", "return fabs(t - rod->air);"},
    {"m-transposed", "double m[3][3]; show(m[i][j]);", "double m[3][2]; show(m[i][j]);"},
    {"n-loop-one-long", "for (i = 0; i < n; i++) { t += i; }",
     "for (i = 0; i < n; i++) { t += u[i]; }"},
    {"n-loop-one-short", "Vec w = y; for (i = 0; i < n; i++) { w.at[i] = t; }",
     "Vec w; for (i = 0; i < n; i++) { w.at[i] = t; }"},
    {"i-edge-moved", "return i > 0 ? t : h;", "return i > 0 ? u[i - 1] : h;"},
    {"vx-left-for-vz", "return (Vec){.vx = v.vx, .vz = v.vz};",
     "return (Vec){.vx = v.vx, .vz = t * v.vz};"},
};

START_TEST(what_nobody_would_write_is_not_made)
{
    ck_assert_ptr_nonnull(mistake_in(NONSENSE[_i].sensible, NONSENSE[_i].name).rule);
    ck_assert_ptr_null(mistake_in(NONSENSE[_i].senseless, NONSENSE[_i].name).rule);
}
END_TEST

START_TEST(a_name_that_is_taken_gets_a_number)
{
    StringList names = {0};
    list_add(&names, "count-rounded-down-in-f");
    Mistakes mistakes = mistakes_make("int f(double a)\n{\n    return ceil(a);\n}\n", &names);
    ck_assert_uint_eq(mistakes.count, 2);
    ck_assert_str_eq(mistakes.items[0].name, "count-rounded-down-in-f-2");
    ck_assert_str_eq(mistakes.items[1].name, "count-rounded-to-nearest-in-f");
    mistakes_free(&mistakes);
    list_free(&names);
}
END_TEST

START_TEST(the_tier_follows_the_checks_and_the_default_run)
{
    ck_assert_int_eq(measured_tier(3, 0.01), TIER_EASY);
    ck_assert_int_eq(measured_tier(2, 0.01), TIER_MEDIUM);
    ck_assert_int_eq(measured_tier(3, 0.009), TIER_MEDIUM);
    ck_assert_int_eq(measured_tier(2, 0.009), TIER_HARD);
}
END_TEST

START_TEST(each_column_of_a_run_is_compared_on_its_own_scale)
{
    static const char known[] = "t,x,error\n0,-2,0\n1000,1,1e-16\n";
    ck_assert_double_eq(run_gap(known, known), 0.0);
    ck_assert_double_eq(run_gap("t,x,error\n0,-2,0\n1000,1.5,1e-16\n", known), 0.25);
    ck_assert_double_lt(run_gap("t,x,error\n0,-2,0\n1000,1,9e-16\n", known), 1e-6);
    ck_assert_double_eq(run_gap("t,x,error\n0,-2,0\n", known), 0.5);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, each_kind_has_its_edit_its_name_and_its_explanation, EXAMPLES);
    add_test_for_each(tests, what_nobody_would_write_is_not_made, NONSENSE);
    tcase_add_test(tests, a_name_that_is_taken_gets_a_number);
    tcase_add_test(tests, the_tier_follows_the_checks_and_the_default_run);
    tcase_add_test(tests, each_column_of_a_run_is_compared_on_its_own_scale);
}
