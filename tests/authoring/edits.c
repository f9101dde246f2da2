/* Mutants are made of every kind, and the edits derived from a copy give that copy back.
 * SWEEP=1 tries every mutant of every lab. */
#include "support/verdict.h"

#include "authoring/derive_edits.h"
#include "authoring/mutants.h"
#include "authoring/proposal.h"
#include "defects/tokens.h"

#include <stdlib.h>

static const char HEADER[] = "typedef struct { double w, x, y; } Big;\n"
                             "typedef struct { double x; double y; } Small;\n";

static const char SOURCE[] = "#include <math.h>\n"
                             "static const double TABLE[2] = {0.25, 1e-3};\n"
                             "/* 7 + 7 */\n"
                             "double f(Small p, double m[2][2], int n)\n"
                             "{\n"
                             "    double sum = -p.x;\n"
                             "\n"
                             "    /* Adds up. */\n"
                             "    for (int i = 0; i < n; i++) {\n"
                             "        sum += m[i][n];\n"
                             "        puts(\"8 - 8\");\n"
                             "    }\n"
                             "    if (n == 3) {\n"
                             "        return atan2(sum, p.y);\n"
                             "    }\n"
                             "    return 2.0 * sum - sin(sum) / n;\n"
                             "}\n";

static const char *const EXPECTED[] = {
    "constant: static const double TABLE[2] = {0.5, 1e-3};",
    "nudge: static const double TABLE[2] = {0.25, 0.001001};",
    "sign: double sum = p.x;",
    "sign: return -atan2(sum, p.y);",
    "field: double sum = -p.y;",
    "field: return atan2(sum, p.x);",
    "constant: for (int i = 1; i < n; i++) {",
    "comparison: for (int i = 0; i <= n; i++) {",
    "comparison: if (n != 3) {",
    "operator: sum = m[i][n];",
    "index: sum += m[n][i];",
    "index: sum += m[i][i];",
    "index: sum += m[0][n];",
    "operand: return atan2(p.y, sum);",
    "operand: return sin(sum) / n - 2.0 * sum;",
    "operand: return 2.0 * sum - n / sin(sum);",
    "function: return 2.0 * sum - cos(sum) / n;",
    "statement:  <- sum += m[i][n];",
    "statement:  <- if (n == 3) { return atan2(sum, p.y); }",
};

START_TEST(every_kind_of_mutant_is_made_and_prose_is_left_alone)
{
    Mutants mutants = mutants_make(SOURCE, HEADER);
    Text all = {0};
    for (const Mutant *mutant = mutants.items; mutant < mutants.items + mutants.count; mutant++) {
        text_format(&all, "%s: %s <- %s\n", mutant->kind, mutant->after, mutant->before);
    }
    for (size_t i = 0; i < sizeof EXPECTED / sizeof EXPECTED[0]; i++) {
        assert_has(text_string(&all), EXPECTED[i]);
    }
    assert_lacks(text_string(&all), "7 + 7");
    assert_lacks(text_string(&all), "8 + 8");
    assert_lacks(text_string(&all), "TABLE[3]");
    assert_lacks(text_string(&all), "if (i == 3)");
    text_free(&all);
    mutants_free(&mutants);
}
END_TEST

/* Through the text of a defect file, and back. */
static const char *round_trip(const char *reference, const char *edited, size_t *edit_count)
{
    Proposal proposal = {0};
    Defect parsed;
    Text text = {0};
    Error error;
    ck_assert_msg(derive_edits(reference, edited, &proposal.defect, &error), "%s", error.message);
    proposal.defect.stage = strdup("model");
    proposal.defect.caught_by = strdup("law");
    proposal_describe(&proposal, "easy", NULL, NULL, &text);
    ck_assert_msg(defect_parse("a.defect", &text, &parsed, &error), "%s", error.message);
    text_free(&text);
    ck_assert_msg(apply_defects(reference, &(const Defect *){&parsed}, 1, &text, &error), "%s",
                  error.message);
    const char *result = formatted("%s", text_string(&text));
    *edit_count = parsed.edit_count;
    text_free(&text);
    defect_free(&parsed);
    defect_free(&proposal.defect);
    return result;
}

static const struct {
    const char *old;
    const char *typed;
    const char *issued; /* NULL: as typed */
    size_t edits;
} COPIES[] = {
    {"-p.x", "p.x", NULL, 1},
    {"= -p.x;", "= -p.x * p.y; /* oops */", "= -p.x * p.y;", 1},
    {"sum - sin", "sum+sin", "sum + sin", 1},
    {"double sum", "float sum", NULL, 1},
    {"int n)", "char n)", NULL, 1},
    {"sum", "total", NULL, 5},
    {"        sum += m[i][n];\n", "", NULL, 1},
    {"        puts(\"8 - 8\");\n", "", NULL, 1},
    {"8\");\n", "8\");\n\t\tn--;\n", "8\");\n        n--;\n", 1},
    {"-p.x;\n", "-p.x;\n    n++;\n", NULL, 1},
    {"up. */\n", "up. */\n    n++;\n", NULL, 1},
    {"        puts(\"8 - 8\");\n    }\n", "    }\n    puts(\"8 - 8\");\n", NULL, 2},
    {"    return 2.0 * sum - sin(sum) / n;\n",
     "    while (n) {\n        return 2.0 * sum - sin(sum) / n;\n    }\n", NULL, 2},
    {"    if (n == 3) {\n        return atan2(sum, p.y);\n    }\n", "", NULL, 1},
};

START_TEST(an_edit_keeps_the_layout_and_comments_of_the_reference)
{
    Text typed = {0};
    Text issued = {0};
    text_add(&typed, SOURCE);
    text_add(&issued, SOURCE);
    text_replace(&typed, COPIES[_i].old, COPIES[_i].typed);
    text_replace(&issued, COPIES[_i].old, COPIES[_i].issued ? COPIES[_i].issued : COPIES[_i].typed);
    size_t edits = 0;
    ck_assert_str_eq(round_trip(SOURCE, typed.data, &edits), issued.data);
    ck_assert_uint_le(edits, COPIES[_i].edits);
    text_free(&typed);
    text_free(&issued);
}
END_TEST

/* Several start with the same word as a function, or end with the same. */
static const char *const DECLARATIONS[] = {
    "static const double K = 2.0;",
    "static double calls;",
    "double g(double x);",
    "double table[2] = {1.0, 2.0};",
    "static Small origin = (Small){0};",
    "typedef double Real;",
    "enum { TWO = 2 };",
    "#include <stdlib.h>",
    "#define TWO 2.0",
};

START_TEST(a_new_declaration_is_refused_wherever_it_stands)
{
    static const char first[] = "static double half(double x)\n{\n    return x / 2.0;\n}\n";
    static const char second[] = "double f(double x)\n{\n    return half(x);\n}\n";
    static const char wrong[] = "double f(double x)\n{\n    return -half(x);\n}\n";
    const char *added = DECLARATIONS[_i];
    const char *const copies[] = {
        formatted("%s\n%s%s", added, first, wrong),
        formatted("%s%s\n%s", first, added, wrong),
        formatted("%s%s%s\n", first, wrong, added),
    };
    for (size_t i = 0; i < sizeof copies / sizeof copies[0]; i++) {
        Defect defect = {0};
        Error error;
        ck_assert_msg(!derive_edits(formatted("%s%s", first, second), copies[i], &defect, &error),
                      "accepted:\n%s", copies[i]);
        assert_has(error.message, formatted("outside a function, near '%.4s", added));
        /* To remove it is a change outside the functions too. */
        ck_assert(!derive_edits(copies[i], formatted("%s%s", first, second), &defect, &error));
        assert_has(error.message, "outside a function");
        defect_free(&defect);
    }
}
END_TEST

START_TEST(the_mutants_of_every_reference_come_back_from_their_edits)
{
    const char *lab = lab_named(_i);
    const char *reference = sh_ok("cat reference/%s/%s.c", lab, lab);
    Mutants mutants = mutants_make(reference, sh_ok("cat labs/%s/%s.h", lab, lab));
    ck_assert_uint_gt(mutants.count, 50);
    const size_t stride = is_sweep() ? 1 : mutants.count / 15;
    for (size_t i = 0; i < mutants.count; i += stride) {
        Text edited = {0};
        size_t edits = 0;
        mutant_source(&mutants.items[i], reference, &edited);
        if (function_span(reference, mutants.items[i].function, &(Span){0})) {
            ck_assert_msg(same_code(round_trip(reference, edited.data, &edits), edited.data), "%s",
                          mutants.items[i].after);
        }
        text_free(&edited);
    }
    mutants_free(&mutants);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_kind_of_mutant_is_made_and_prose_is_left_alone);
    add_test_for_each(tests, an_edit_keeps_the_layout_and_comments_of_the_reference, COPIES);
    add_test_for_each(tests, a_new_declaration_is_refused_wherever_it_stands, DECLARATIONS);
    add_slow_test_for_each_lab(tests, the_mutants_of_every_reference_come_back_from_their_edits);
}
