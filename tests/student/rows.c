/* The reader of a simulator's table, and the sample of it that is drawn. */
#include "student/rows.h"
#include "student/plot/sample.h"
#include "support/shell.h"

static bool note_row(const Rows *rows, void *seen, Error *error)
{
    (void)error;
    for (size_t i = 0; i < rows->names.count; i++) {
        text_format(seen, "%s%g", i ? " " : "|", rows->latest[i]);
    }
    return true;
}

/* Returns the names and the rows, or else the error. A pipe may cut the output anywhere. */
static const char *read_in_pieces(const char *output, size_t piece)
{
    Text seen = {0};
    Text names = {0};
    Rows rows = {.take = note_row, .context = &seen};
    Error error;
    bool ok = true;
    for (; ok && *output; output += strnlen(output, piece)) {
        ok = rows_feed(&rows, output, strnlen(output, piece), &error);
    }
    if (ok) {
        ok = rows_finish(&rows, &error);
    }
    list_join(&rows.names, "/", &names);
    const char *outcome = ok ? formatted("%s%s", text_string(&names), text_string(&seen))
                             : formatted("%s", error.message);
    text_free(&names);
    text_free(&seen);
    rows_free(&rows);
    return outcome;
}

#define ROWS "|0 1|0.5 -0.002"

static const char *const TABLES[][2] = {
    {"t,x\n0,1\n0.5,-2e-3\n", "t/x" ROWS},
    {"t,7\n0,1\n,\n0.5,-2e-3\n", "t/7" ROWS},
    {"t, x\r\n0, 1\r\n.5, -2E-03", "t/x" ROWS},
    {"\xef\xbb\xbft,x,\r0,1,\r0.5,-0.002,\r", "t/x" ROWS},
    {"\"t\",\"x\"\n\"0\",\"1\"\n\"0.5\",\"-0.002\"\n", "t/x" ROWS},
    {"t (s)\tx (\xb5m)\n0\t1\n0.5\t-0.002\n", "t (s)/x (\xc2\xb5m)" ROWS},
    {"   t      x\n----------\n\n  0.0   +1.0\n  0.5 -0.002  # last\n", "t/x" ROWS},
    {"My run, with 2 bodies, today\n# t x\n0 1\n% half\n// way\n0.5 -0.002\nDone.\n", "t/x" ROWS},
    {"t x\n# in SI\n0 1\n0.5 -0.002\n100 steps were taken\n", "t/x" ROWS},
    {"\xef\xbb\xbf"
     "0 1\n0.5 -0.002\n",
     "column 1/column 2" ROWS},
    {"0 1 2\n100 steps taken\n", "column 1/column 2/column 3|0 1 2"},
    {"0 1\n0.5 nan\n1 -inf\n", "column 1/column 2|0 1|0.5 nan|1 -inf"},
};

START_TEST(a_table_is_read_however_it_is_printed)
{
    ck_assert_str_eq(read_in_pieces(TABLES[_i][0], 1000), TABLES[_i][1]);
    ck_assert_str_eq(read_in_pieces(TABLES[_i][0], 1), TABLES[_i][1]);
}
END_TEST

static const char *const UNCLEAR[][2] = {
    {"", "printed nothing"},
    {"t;x\n0;1\n", "Its last line is \"0;1\""},
    {"0\t1\n0,5\t0,25\n", "a point for decimals"},
    {"0,1\n0.5\n", "\"0.5\" has 1"},
    {"0,1,2\n0.5,,2\n", "cell 2 of the line \"0.5,,2\""},
    {"0 1\n0.5 ******\n", "cell 2 of the line"},
    {"0 1\n0.5 1.0D-03\n", "cell 2 of the line"},
    {"t,x\n0,NA\n0.5,1\n", "cell 2 of the line \"0,NA\""},
    {"t,x\nn/a,1\n0.5,1\n", "cell 1 of the line \"n/a,1\""},
    {"t,x\n0,1\n,1\n", "cell 1 of the line"},
    {"t x\n0 1\n0.5s 1\n", "cell 1 of the line"},
};

START_TEST(what_is_no_table_is_refused_with_its_line)
{
    assert_has(read_in_pieces(UNCLEAR[_i][0], 1000), UNCLEAR[_i][1]);
}
END_TEST

START_TEST(a_line_has_limits)
{
    assert_has(read_in_pieces(sh_ok("seq 1001 | xargs"), 4096), "limit of 1000 columns");
    assert_has(read_in_pieces(sh_ok("printf %%200000s x"), 4096), "limit of 100000 bytes");
}
END_TEST

START_TEST(a_sample_is_even_and_keeps_both_ends)
{
    static const char *const expected[] = {[3] = "\n0\n1\n2<",
                                           [7] = "\n0\n2\n4\n6<",
                                           [8] = "\n0\n2\n4\n6\n7<",
                                           [20] = "\n0\n4\n8\n12\n16\n19<"};
    Rows rows = {0};
    Sample sample = {.most_numbers = 4};
    list_add(&rows.names, "t");
    for (size_t count = 1; count <= 20; count++) {
        rows.latest[0] = (double)count - 1;
        sample_add(&sample, &rows);
        Text markup = {0};
        sample_markup(&sample, &rows.names, "", &markup);
        if (expected[count]) {
            assert_has(text_string(&markup), formatted(">t%s", expected[count]));
        }
        text_free(&markup);
    }
    sample_free(&sample);
    rows_free(&rows);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, a_table_is_read_however_it_is_printed, TABLES);
    add_test_for_each(tests, what_is_no_table_is_refused_with_its_line, UNCLEAR);
    tcase_add_test(tests, a_line_has_limits);
    tcase_add_test(tests, a_sample_is_even_and_keeps_both_ends);
}
