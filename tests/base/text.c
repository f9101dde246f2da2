/* Decoding, escaping and wrapping. */
#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "judge/wording.h"
#include "support/shell.h"

#include <math.h>

static void decode(Text *out, const char *string)
{
    decode_text(string, strlen(string), out);
}

static void wrap(Text *out, const char *string)
{
    text_wrap(out, string, 70);
}

#define INDENT "                                                                      "

static const struct {
    void (*convert)(Text *, const char *);
    const char *from;
    const char *to;
} CONVERSIONS[] = {
    {decode, "\xef\xbb\xbfx\r\ny\rz\n\x1a", "x\ny\nz\n"},
    {decode, "\xef\xbb\xbf\xef\xbb\xbfx", "x"},
    {decode, "\xef\xbb\xbf\u00e9\xe9", "\u00e9\ufffd"},
    {decode, "\u00e9 \U0001F680", "\u00e9 \U0001F680"},
    {decode, "\x80 \x81 Jos\xe9", "\u20ac \ufffd Jos\u00e9"},
    /* Two bytes of this name would pass for UTF-8, but the file has one encoding. */
    {decode, "JOS\xc9\x92S, Zo\xeb", "JOS\u00c9\u2019S, Zo\u00eb"},
    {decode, "\xf4\x91\x80\x80", "\u00f4\u2018\u20ac\u20ac"},
    {decode, "\xfe\xff\x20\xac\n", "\u20ac"},
    {decode, "\xff\xfe\x3d\xd8\x80\xde\x3d\xd8", "\U0001F680\ufffd"},
    {decode, "\xc0\xaf\xed\xa0\xbd", "\u00c0\u00af\u00ed\u00a0\u00bd"},
    {escape_line, "a\nb\033[1m\xff\xc2\x9b\u00e9", "a b?[1m??\u00e9"},
    {escape_line, "\x7f\u00a0\xe2\x80\xae\xe2\x81\xa6\u2030\uffff\xf4\x90\x80\x80\xe2\x82",
     "?\u00a0??\u2030????"},
    {escape_markup, "<a b='\"'>&\x01", "&lt;a b=&#39;&quot;&#39;&gt;&amp;?"},
    {escape_csv, "=1+1", "'=1+1"},
    {escape_csv, " \t@x", "'  @x"},
    {escape_csv, "a,\"b\"", "\"a,\"\"b\"\"\""},
    {escape_csv, "007", "007"},
    {escape_shell, "labs/a.c", "labs/a.c"},
    {escape_shell, "it's $x", "'it'\\''s $x'"},
    {escape_shell, "", "''"},
    {wrap, "ab cd ef gh ij", INDENT "ab cd ef\n" INDENT "gh ij\n"},
    {wrap, "ab `c d e f g h`\n\ni", INDENT "ab\n" INDENT "`c d e f g h`\n\n" INDENT "i\n"},
};

START_TEST(text_is_converted)
{
    Text out = {0};
    CONVERSIONS[_i].convert(&out, CONVERSIONS[_i].from);
    ck_assert_str_eq(text_string(&out), CONVERSIONS[_i].to);
    text_free(&out);
}
END_TEST

START_TEST(a_cut_leaves_no_half_of_a_character)
{
    static const size_t kept[] = {0, 1, 1, 1, 4, 5, 5};
    for (size_t most = 0; most < COUNT_OF(kept); most++) {
        ck_assert_uint_eq(utf8_cut("a\u20acb", most), kept[most]);
    }
}
END_TEST

static const struct {
    Measurement measurement;
    const char *found;
    const char *required;
} WORDINGS[] = {
    {{"error", 1.44, -HUGE_VAL, 1e-6, false}, "error 1.4", "below 1e-6"},
    {{"error", 1.0004e-6, -HUGE_VAL, 1e-6, false}, "error 1.0004e-6", "below 1e-6"},
    {{"order", 4.001, 3.7, 4.3, false}, "order 4.00", "3.7 to 4.3"},
    {{"order", 3.6996, 3.7, 4.3, false}, "order 3.6996", "3.7 to 4.3"},
    {{"order", NAN, 1.7, HUGE_VAL, false}, "order NaN", "above 1.7"},
    {{"steps", 1234, 230, 230, false}, "steps 1234", "230"},
    {{"calls", 76, -HUGE_VAL, 30, true}, "calls 76", "at most 30"},
    {{"wrong rows", 0, -HUGE_VAL, 0, true}, "wrong rows 0", "0"},
};

START_TEST(rounding_never_carries_a_value_across_its_limit)
{
    CheckResult check = {.measurement = WORDINGS[_i].measurement};
    word_measurement(&check);
    ck_assert_str_eq(text_string(&check.found), WORDINGS[_i].found);
    ck_assert_str_eq(text_string(&check.required), WORDINGS[_i].required);
    text_free(&check.found);
    text_free(&check.required);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, text_is_converted, CONVERSIONS);
    tcase_add_test(tests, a_cut_leaves_no_half_of_a_character);
    add_test_for_each(tests, rounding_never_carries_a_value_across_its_limit, WORDINGS);
}
