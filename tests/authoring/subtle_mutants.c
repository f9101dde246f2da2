/* The mutants of the kinds precision, threshold and cached, on small sources. */
#include "support/shell.h"

#include "authoring/mutants.h"

#include <string.h>

#define HEADER "typedef struct { double x, y; } Pair;\ntypedef enum { ON, OFF } Mode;\n"
#define START "#include <math.h>\n" HEADER
#define ONCE "static int cache_set; if (!cache_set) { cache = "

static const struct {
    const char *kind;
    const char *source;
    const char *mutants; /* all of that kind: the function, and the lines after the change */
} CASES[] = {
    {"precision", START "static double half(double x, const double *p, double a[])\n{ return x; }",
     "half: static float half(double x, const double *p, double a[])\n"
     "half: static double half(float x, const double *p, double a[])\n"},
    {"precision",
     START "double f(double x) {\nconst double exact = -0.5;\nconst double tenth = 0.1;\n"
           "long double wide = x;\ndouble *p = &x;\nreturn hypot(exact, tenth); }",
     "f: const float tenth = 0.1;\nf: return hypotf(exact, tenth); }\n"},
    {"precision",
     START "double use(double (*g)(double), double *p);\nstatic double g(double x) { return x; }\n"
           "double f(void) {\ndouble out;\ndouble row[2];\ndouble own[2] = {0.1, 1};\n"
           "return use(g, &out) + use(g, row) + own[0]; }",
     "f: float own[2] = {0.1, 1};\n"},
    {"threshold",
     START "static double f(double x, double (*g)(double)) {\nconst double two = 2.0;\n"
           "const double four = two * two;\nconst double y = two * sin(x);\n"
           "const double z = g(y);\nreturn z; }",
     "f: const double y = fabs(two * sin(x)) < 1e-9 ? 0.0 : two * sin(x);\n"
     "f: const double raw_z = g(y), z = fabs(raw_z) < 1e-9 ? 0.0 : raw_z;\n"},
    {"threshold",
     START "static int f(Pair p, int n) { return\np.x - p.y == 0.0 ||\np.x != 0.0 ||\n"
           "p.x > 0.0 ||\np.x <= 0.0 ||\np.x < 0.0 ||\np.x >= 0.0 ||\nn == 0; }",
     "f: fabs(p.x - p.y) < 1e-9 ||\nf: fabs(p.x) >= 1e-9 ||\nf: p.x > 1e-9 ||\n"
     "f: p.x <= 1e-9 ||\nf: p.x < -1e-9 ||\nf: p.x >= -1e-9 ||\n"},
    {"threshold", START "double f(int n, const double h, double u[])\n{\nreturn h; }",
     "f: double f(int n, double h, double u[]) { h = fabs(h) < 1e-9 ? 0.0 : h;\n"},
    {"threshold", "double f(double h)\n{\nreturn h; }",
     "f: double f(double h) { h = __builtin_fabs(h) < 1e-9 ? 0.0 : h;\n"},
    {"cached",
     START "double f(double x, Mode m) {\nconst Mode mode = m;\nconst double root = sqrt(2.0);\n"
           "Pair zero = {.x = 0.0};\nconst Pair p = {\n.x = x,\n};\n"
           "while (x > 1) { const double y = x / 2; x = y; }\nreturn p.x; }",
     "f: static Pair cache; " ONCE "(Pair){ .x = x, }; cache_set = 1; } const Pair p = cache;\n"},
    {"cached", START "double f(double *out, const Pair *p) {\ndouble y = p->y;\nreturn y; }",
     "f: static double cache; " ONCE "p->y; cache_set = 1; } double y = cache;\n"
     "f: static double cache; static const void *cache_key = &cache; "
     "if (cache_key != p) { cache = p->y; cache_key = p; } double y = cache;\n"},
};

START_TEST(just_these_mutants_are_made_and_each_compiles)
{
    Mutants mutants = mutants_make(CASES[_i].source, "");
    Text made = {0};
    for (const Mutant *mutant = mutants.items; mutant < mutants.items + mutants.count; mutant++) {
        if (strcmp(mutant->kind, CASES[_i].kind) == 0) {
            text_format(&made, "%s: %s\n", mutant->function, mutant->after);
            Text source = {0};
            mutant_source(mutant, CASES[_i].source, &source);
            sh_ok("cc -std=c11 -pedantic-errors -fsyntax-only -x c - <<'END'\n%s\nEND\n",
                  source.data);
            text_free(&source);
        }
    }
    ck_assert_str_eq(text_string(&made), CASES[_i].mutants);
    text_free(&made);
    mutants_free(&mutants);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, just_these_mutants_are_made_and_each_compiles, CASES);
}
