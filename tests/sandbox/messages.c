/* The compiler's errors are explained where they mislead, and its warnings are put in order. */
#include "base/memory.h"
#include "sandbox/diagnostics.h"
#include "support/verdict.h"

static const char *const COMPILERS[] = {"gcc", "clang"};

static const char HEADERS[] = "#include <math.h>\n#include <string.h>\n#include <time.h>\n"
                              "#include <complex.h>\n#include \"oscillator.h\"\n";

typedef struct {
    const char *code; /* line 6 of the file */
    const char *says; /* NULL if no header is to blame */
} Clash;

static const Clash CLASHES[] = {
    {"static State y1(State y, double a, State k) { return a ? y : k; }", "y1, but math.h"},
    {"double y0 = 1;", "y0, but math.h"},
    {"enum { j0 };", "j0, but math.h"},
    {"int j1(void) { return 1; }", "j1, but math.h"},
    {"typedef int jn;", "jn, but math.h"},
    {"\tconst\tdouble /* \u03b3 */ yn = 1;", "yn, but math.h"},
    {"static double gamma(double x) { return x; }", "gamma, but math.h"},
    {"static int index;", "index, but string.h"},
    {"double time;", "time, but time.h"},
    {"struct tm { double t; };", "tm, but time.h"},
    {"const double M_PI = 3.14;", "M_PI, but math.h"},
    {"double spin(double I) { return 1; } double mass, I;", "I, but complex.h"},
    {"int rk4_step(void) { return 1; }", NULL},
    {"int tm_sec = 1; int tm_sec = 2;", NULL},
    {"double f(void) { return 2 M_PI; }", NULL},
    {"double f(void) { double y1 = 1; double y1 = 2; return y1; }", NULL},
};

START_TEST(a_name_that_a_header_owns_is_explained)
{
    const Clash *clash = &CLASHES[(size_t)_i / COUNT_OF(COMPILERS)];
    const char *compiler = COMPILERS[(size_t)_i % COUNT_OF(COMPILERS)];
    const char *path = write_temp("a.c", formatted("%s%s\n", HEADERS, clash->code));
    const json_t *result = graded("--cc %s --lab oscillator %s", compiler, path);
    ck_assert_str_eq(string_at(result, "status"), "compile_error");
    if (clash->says) {
        assert_has(string_at(result, "message"),
                   formatted("Line 6 declares %s already owns that name. Rename", clash->says));
    } else {
        ck_assert_str_eq(string_at(result, "message"), "The file does not compile.");
    }
}
END_TEST

/* So many harmless warnings lie on both sides of it that a report cannot hold them all. */
START_TEST(the_format_warning_comes_first)
{
    sh_ok("spare() { seq -f \"static void $1%%g(void) {}\" 150; }; "
          "{ spare a; cat %s; spare b; } >$T/many.c",
          write_temp("a.c", "void f(double damper, int idle) { printf(\"%d\", damper); }\n"));
    const json_t *result = graded("--cc %s --lab oscillator $T/many.c", COMPILERS[_i]);
    const char *text = string_at(result, "text");
    ck_assert_ptr_nonnull(strstr(text, "warning: "));
    ck_assert(starts_with(strstr(text, "warning: "), "warning: format "));
    ck_assert_uint_le(strlen(string_at(result, "compiler_output")), 8192);
    assert_has(string_at(result, "compiler_output"), "the rest is cut");
}
END_TEST

/* gcc gets both of these right only while it keeps track of each macro's expansion. */
START_TEST(a_macro_is_warned_about_only_when_it_is_at_fault)
{
    const char *file =
        write_temp("a.c", "#define BUMP(a, b) a += 1; b += 1\n"
                          "#define SAME(a, b) ((a) == (b))\n"
                          "int f(int x, int y) { if (x) BUMP(x, y); return SAME(y, y); }\n");
    const char *output = string_at(graded("--cc gcc --lab oscillator %s", file), "compiler_output");
    assert_has(output, "macro expands to multiple statements");
    ck_assert_ptr_null(strstr(output, "self-comparison"));
}
END_TEST

#define IN_F "a.c: In function 'f':\n"
#define IN_G "a.c: In function 'g':\n"
#define SPARE "a.c:1:1: warning: 'h' defined but not used [-Wunused-function]\n"
#define UNUSED "a.c:2:9: warning: unused variable 'x' [-Wunused-variable]\n    2 | int x;\n"
#define FORMAT "a.c:3:9: warning: format '%d' expects 'int' [-Wformat=]\n"
#define ERROR                                                                                      \
    "a.c:7:1: error: too few arguments\nIn file included from a.c:1:\na.h:1:1: note: here\n"

START_TEST(a_diagnostic_keeps_its_function_and_its_notes)
{
    Text output = {0};
    Text arranged = {0};
    text_add(&output, SPARE IN_F UNUSED FORMAT IN_G ERROR);
    diagnostics_arrange(&output, 1000, &arranged);
    ck_assert_str_eq(text_string(&arranged), IN_G ERROR IN_F FORMAT UNUSED "At top level:\n" SPARE);
    text_free(&arranged);
    text_free(&output);
}
END_TEST

void add_tests(TCase *tests)
{
    /* A quick run tries each clash under gcc, and the first under clang too. */
    for (int i = 0; i < (int)(COUNT_OF(CLASHES) * COUNT_OF(COMPILERS)); i++) {
        add_row(tests, a_name_that_a_header_owns_is_explained, i, i > 1 && i % 2 == 1);
    }
    add_test_for_each(tests, the_format_warning_comes_first, COMPILERS);
    tcase_add_test(tests, a_macro_is_warned_about_only_when_it_is_at_fault);
    tcase_add_test(tests, a_diagnostic_keeps_its_function_and_its_notes);
}
