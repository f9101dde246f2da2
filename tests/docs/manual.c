/* Runs each sh block of the README and the guides. tests/authoring/guide.c does so for
 * authoring.md.
 */
#include "support/shell.h"

/* Packages are not installed again, and `make test`, which is running, is only looked up. */
#define PRELUDE                                                                                    \
    "set -e; cd $T/kit; HOME=$T; PATH=$T/.local/bin:$PATH; make() { [ $1 != setup ] || shift; "    \
    "if [ $1 = test ]; then grep -q ^test: tests/tests.mk; "                                       \
    "else command make -s BUILD=$BUILD \"$@\"; fi; }; "

static const struct {
    const char *page;
    const char *then; /* a command that looks at what the page's commands left */
    const char *says;
    bool is_long;
} PAGES[] = {
    {"README.md", "cat ../me301/grades/scores.csv", "1234,doejane,graded,100", .is_long = false},
    {"handouts/manual/verdict.md", ":", "\"score\": 100", .is_long = false},
    /* A suite that was never run also scores 0, but has no count of missed defects. */
    {"handouts/manual/your-own-tests.md", ":",
     "Score of the suite: 0 / 100\n  model          missed ", .is_long = true},
    {"handouts/manual/plot-and-study.md", "ls flight.html euler.html", "converging at order 1",
     .is_long = false},
    {"handouts/manual/variants.md", "ls ../me301/hopper/bundles", "1234.zip", .is_long = true},
    {"handouts/manual/grading-a-class.md", "cat ../grades/hopper/import.csv", "1234,jd,A,20",
     .is_long = true},
    /* A package that fails also gives 0, but with another status. */
    {"handouts/manual/hosted-graders.md", ":",
     "{\"score\": 0, \"extra_data\": {\"status\": \"graded\"}", .is_long = true},
    {"handouts/manual/installing.md", "ls my-lab", "Makefile", .is_long = true},
};

static void lay_out_a_kit(void)
{
    const char *sheet = "Student,ID,SIS Login ID,Section,hopper (7)\n"
                        "    Points Possible,,,,20\n\"Doe, Jane\",1234,jd,A,\n";
    write_temp("kit/class.csv", sheet);
    write_temp("kit/export.csv", sheet);
    sh_ok("cp -R Makefile grader labs reference handouts tests -p $T/kit; cd $T/kit; "
          "cp reference/hopper/hopper.c doejane_1234_5_hopper.c; zip -m submissions.zip doe*");
}

START_TEST(the_commands_of_a_page_work)
{
    lay_out_a_kit();
    const char *said = "";
    const char *at = sh_ok("cat %s", PAGES[_i].page);
    while ((at = strstr(at, "\n```sh\n"))) {
        const char *start = at + strlen("\n```sh");
        at = strstr(start, "\n```");
        said = formatted("%s%s", said, sh_ok(PRELUDE "%.*s", (int)(at - start), start));
    }
    assert_has(formatted("%s%s", said, sh_ok("cd $T/kit; %s", PAGES[_i].then)), PAGES[_i].says);
}
END_TEST

START_TEST(the_verdict_in_the_readme_is_real)
{
    sh_ok("$SIMLAB variant --lab rigid_body --practice >$T/rigid_body.c; "
          "$SIMLAB grade $T/rigid_body.c | sed 's/ SRC=[^ ]*//' >$T/verdict; "
          "sed -n '/^rigid_body /,/^Next:/p' README.md | grep -vxF ... >$T/shown");
    ck_assert_str_eq(sh("grep -xFf $T/shown $T/verdict").out, sh_ok("cat $T/shown"));
}
END_TEST

START_TEST(every_link_leads_to_a_file)
{
    ck_assert_str_eq(
        sh_ok("for page in README.md handouts/*.md handouts/manual/*.md; do "
              "for link in $(grep -oP '(]\\(|src=.)\\K[^):#\"]*[.][a-z]*(?=[)#\"])' $page); do "
              "[ -e $(dirname $page)/$link ] || echo $page $link; done; done"),
        "");
}
END_TEST

/* Versions of Graphviz place things differently, so only the words are compared. */
START_TEST(each_chart_is_drawn_from_its_source)
{
    sh_ok("words() { sed -n 's/.*>\\(.*\\)<.text>/\\1/p' | sort; }; "
          "for chart in handouts/figures/*.dot; do "
          "diff <(dot -Tsvg $chart | words) <(words <${chart%%.dot}.svg) || exit; done");
    sh_ok("cd handouts/figures; words() { grep -o '>[^<>]*</t' | sort; }; for plot in *.gp; do "
          "diff <(gnuplot style.gnuplot $plot | words) <(words <${plot%%.gp}.svg) || exit; done");
    sh_ok("$SIMLAB handouts --out $T/pages");
    ck_assert_str_eq(sh_ok("grep -c '<svg' $T/pages/README.html"), "2\n");
    ck_assert_str_eq(sh("grep -rl '<img' $T/pages").out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    for (int i = 0; i < (int)COUNT_OF(PAGES); i++) {
        add_row(tests, the_commands_of_a_page_work, i, PAGES[i].is_long);
    }
    add_long_test(tests, each_chart_is_drawn_from_its_source);
    tcase_add_test(tests, the_verdict_in_the_readme_is_real);
    tcase_add_test(tests, every_link_leads_to_a_file);
}
