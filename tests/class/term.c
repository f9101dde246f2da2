/* Follows handouts/manual/teaching-a-term.md, with the tables and the commands that it shows. */
#include "support/shell.h"

#define GRADES "$T/me301/hopper-grades"

static const char *page;

/* Returns the page's next block of that language. */
static const char *next_block(const char *language)
{
    const char *fence = formatted("\n```%s\n", language);
    const char *start = strstr(page, fence);
    ck_assert_ptr_nonnull(start);
    start += strlen(fence);
    page = strstr(start, "```");
    return formatted("%.*s", (int)(page - start), start);
}

static const char *run_next_command(void)
{
    return sh_ok("exec 2>&1; cd $T/kit; make() { command make -s BUILD=$BUILD \"$@\"; }; %s",
                 next_block("sh"));
}

/* 1002 is late, 1003 hands in the file of 1001, and 1004 sends nothing. */
static void hand_in(void)
{
    sh_ok("cd $T/me301; set -e; send() { cp hopper/fixed/$2.c $1_1_hopper.c; "
          "echo It climbed. >$1_2_diagnosis.md; zip -m submissions.zip $1_*; }; "
          "send doejane_1001 1001; send roesam_LATE_1002 1002; send poeann_1003 1001");
}

START_TEST(the_term_goes_as_the_page_says)
{
    page = sh_ok("cat handouts/manual/teaching-a-term.md");
    sh_ok("mkdir $T/kit; cp -pR Makefile grader labs reference handouts tests $T/kit");
    run_next_command();
    write_temp("me301/class.csv", next_block("csv"));
    ck_assert(strncmp(run_next_command(), "Students: 4", strlen("Students: 4")) == 0);
    hand_in();

    run_next_command();
    const char *attention = sh_ok("cat " GRADES "/attention.txt");
    assert_has(attention, "the file carries the token issued to 1001");
    assert_has(attention, "is in the gradebook and sent nothing");
    assert_has(attention, "No score until the report is marked");

    write_temp("me301/hopper-grades/marks.csv", next_block("csv"));
    write_temp("me301/hopper-grades/overrides.csv", next_block("csv"));
    assert_has(run_next_command(), "1001 (Doe, Jane): none -> 94");
    ck_assert_str_eq(sh_ok("tail -n 4 " GRADES "/import.csv | cut -d, -f3,6"),
                     "1001,18.80\n1002,20.00\n1003,0.00\n1004,EX\n");
    ck_assert_ptr_null(strstr(page, "```sh"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_term_goes_as_the_page_says);
}
