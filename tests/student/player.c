/* Plays pages in a headless browser, at a phone's width. probe.js reports what each one shows. */
#include "base/memory.h"
#include "support/verdict.h"

#include <math.h>

/* The gaps are shares of a column's size: the most for the reference, and the least for the
 * practice file, or 0 where its defects do not change this run. */
static const struct {
    const char *lab;
    const char *arguments;
    double right;
    double wrong;
} RUNS[] = {
    {"oscillator", "", 1e-6, 0.1},
    {"oscillator", "force=3 mass=2 v0=1", 1e-6, 0},
    {"rigid_body", "", 1e-5, 0.1},
    {"quaternion", "", 1e-3, 0.1},
    {"quaternion", "output=pointing q=1,2,3,4 v=0,1,1", 1e-12, 0},
    {"hopper", "", 1e-3, 0.1},
    {"hopper", "thrust=1200 gimbal=1 T=1 h=0.002", 1e-6, 0},
    {"orbit", "m=2", 1e-2, 0.1},
    {"adaptive", "", 1e-1, 0.1},
    {"adaptive", "problem=arenstorf method=dopri rtol=1e-11 atol=1e-13", 1e-4, 0},
    {"events", "", 1e-8, 0.1},
    {"events", "problem=javelin", 1e-8, 0},
    {"events", "problem=thermostat", 1e-8, 0},
    {"stiff", "", 1e-2, 0},
    {"stiff", "A=-1,4,-4,-1 h=0.001", 1e-3, 0},
    {"stiff", "problem=robertson h=0.00001 T=0.01", 1e-3, 0},
    {"heat", "", 1e-2, 0.1},
    /* The ends jump to their temperatures at the start, which the first steps cannot follow. */
    {"heat", "n=30 cooling=3 ambient=1 left=0.1 right=-0.1 h=0.0001", 1e-1, 0},
    {"verifier", "", 5e-2, 0.1},
};

/* Opens every page in the folder, and returns what was seen by the name of the page. */
static const json_t *play(const char *folder, const char *flags)
{
    sh_ok("cd $T/%s; for page in *.html; do "
          "{ echo '<script>'; cat $OLDPWD/tests/student/probe.js; echo '</script>'; } >>$page; "
          "echo \"<iframe width=360 name=${page%%.html} src=$page></iframe>\"; done >frames; "
          "{ echo '<pre></pre><script>const all = {}; onmessage = (message) => document."
          "querySelector(\"pre\").textContent = JSON.stringify(Object.assign(all, message.data));"
          "</script>'; cat frames; } >all.htm",
          folder);
    return sh_json("sh tests/browser.sh --virtual-time-budget=300 %s file://$T/%s/all.htm | "
                   "sed -n 's|.*<pre>\\(.*\\)</pre>.*|\\1|p'",
                   flags, folder);
}

static const json_t *page_named(const json_t *pages, const char *name)
{
    const json_t *page = json_object_get(pages, name);
    ck_assert_msg(page != NULL, "the page %s reported nothing", name);
    ck_assert_msg(json_is_true(json_object_get(page, "fits")), "%s is too wide", name);
    ck_assert_msg(json_is_false(json_object_get(page, "broken")), "%s draws a NaN", name);
    return page;
}

static double gap_of(const json_t *pages, const char *name)
{
    const json_t *page = page_named(pages, name);
    ck_assert_int_gt(integer_at(json_object_get(page, "played"), "picture"), 500);
    assert_has(string_at(page, "caption"), "The dashed ghost");
    return json_number_value(json_object_get(page, "gap"));
}

START_TEST(every_ghost_agrees_with_the_reference_and_not_with_the_practice_file)
{
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        const char *plot =
            formatted("$SIMLAB plot --lab %s --args '%s'", RUNS[i].lab, RUNS[i].arguments);
        sh_ok("%s reference/%s/%s.c --out $T/pages/right%zu.html", plot, RUNS[i].lab, RUNS[i].lab,
              i);
        if (RUNS[i].wrong > 0) {
            sh_ok("$SIMLAB variant --practice --lab %s >$T/wrong.c && "
                  "%s $T/wrong.c --out $T/pages/wrong%zu.html",
                  RUNS[i].lab, plot, i);
        }
    }
    const json_t *pages = play("pages", "--force-prefers-reduced-motion");
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        const double right = gap_of(pages, formatted("right%zu", i));
        ck_assert_msg(right >= 0 && right <= RUNS[i].right, "%s %s has the gap %g", RUNS[i].lab,
                      RUNS[i].arguments, right);
        const double wrong = RUNS[i].wrong > 0 ? gap_of(pages, formatted("wrong%zu", i)) : HUGE_VAL;
        ck_assert_msg(wrong >= RUNS[i].wrong, "the practice %s has the gap %g", RUNS[i].lab, wrong);
    }
    const json_t *opened = json_object_get(page_named(pages, "right0"), "opened");
    ck_assert_str_eq(string_at(opened, "button"), "Play");
    ck_assert_str_eq(string_at(opened, "time"), "t = 5");
}
END_TEST

static void assert_controls_work(const json_t *page)
{
    const json_t *dragged = json_object_get(page, "dragged");
    const json_t *played = json_object_get(page, "played");
    ck_assert_str_eq(string_at(json_object_get(page, "opened"), "button"), "Pause");
    ck_assert_str_eq(string_at(dragged, "button"), "Play");
    ck_assert_str_eq(string_at(dragged, "time"), "t = 5");
    ck_assert_str_eq(string_at(played, "button"), "Pause");
    ck_assert_str_eq(string_at(played, "time"), "t = 10");
    ck_assert_int_ne(integer_at(played, "picture"), integer_at(dragged, "picture"));
    ck_assert_str_eq(string_at(json_object_get(page, "paused"), "button"), "Play");
}

START_TEST(the_controls_work_and_every_kind_of_page_is_drawn)
{
    sh_ok("body=reference/rigid_body/rigid_body.c; set -e; "
          "$SIMLAB plot $body --out $T/pages/plot.html; "
          "$SIMLAB report $body --out $T/pages/report.html; "
          "$SIMLAB study $body --out $T/pages/study.html; "
          "$SIMLAB plot $body --args 'method=euler h=5 T=200' --out $T/pages/overflow.html; "
          "landing='plot --lab landing reference/landing/landing.c'; "
          "$SIMLAB $landing --args flights=50 --out $T/pages/campaign.html; "
          "$SIMLAB $landing --args show=flight --out $T/pages/flight.html; "
          "$SIMLAB new-lab --lab mine --course $T/course; "
          "mine=\"$SIMLAB plot --lab mine --course $T/course\"; $mine --out $T/pages/bare.html; "
          "sed -n '/^addScene/,/^});/p' handouts/manual/writing-a-lab.md "
          ">$T/course/labs/mine/scene.js; "
          "$mine $T/course/reference/mine/mine.c --out $T/pages/manual.html");
    const json_t *pages = play("pages", "");
    const json_t *plot = page_named(pages, "plot");
    assert_controls_work(plot);
    ck_assert_str_ne(string_at(json_object_get(plot, "played"), "cursor"),
                     string_at(json_object_get(plot, "dragged"), "cursor"));
    ck_assert_int_eq(integer_at(plot, "charts"), 5);
    assert_controls_work(page_named(pages, "report"));
    ck_assert_int_eq(integer_at(page_named(pages, "study"), "charts"), 8);
    ck_assert_int_eq(integer_at(page_named(pages, "overflow"), "charts"), 5);
    ck_assert_int_eq(integer_at(page_named(pages, "bare"), "charts"), 3);
    ck_assert_int_eq(integer_at(page_named(pages, "campaign"), "charts"), 2);
    assert_has(string_at(page_named(pages, "flight"), "caption"), "shows the wind");
    ck_assert_double_eq_tol(gap_of(pages, "manual"), 0.0, 1e-5);
}
END_TEST

void add_tests(TCase *tests)
{
    add_long_test(tests, every_ghost_agrees_with_the_reference_and_not_with_the_practice_file);
    tcase_add_test(tests, the_controls_work_and_every_kind_of_page_is_drawn);
}
