#include "report/page.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/template.h"
#include "report/case_table.h"
#include "report/evidence.h"
#include "report/page_cases.h"
#include "report/plot.h"
#include "report/suspect_map.h"
#include "report/text.h"
#include "report/tools.h"
#include "report/web_page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROWS = 25,
};

/* Users' text is escaped, so it cannot contain this. */
static const char PLOT_MARK[] = "<!--plot-->";

typedef struct {
    const PageSpec *spec;
    const Result *result;
    Text body;
    StringList scripts; /* one for each PLOT_MARK in the body */
} Page;

static void add_between(Text *out, const char *open, const char *words, const char *close)
{
    if (*words) {
        text_add(out, open);
        escape_markup(out, words);
        text_add(out, close);
    }
}

/* A `command` in backticks becomes code. */
static void add_paragraph(Text *out, const char *words)
{
    text_add(out, *words ? "<p>" : "");
    for (bool code = false; *words; code = !code) {
        const size_t length = strcspn(words, "`");
        char *part = copy_bytes(words, length);
        add_between(out, code ? "<code>" : "", part, code ? "</code>" : "");
        free(part);
        words += length + (words[length] == '`');
        text_add(out, *words ? "" : "</p>\n");
    }
}

static void add_picture(const char *markup, const char *label, Text *out)
{
    add_between(out, "<div role=\"img\" aria-label=\"", *label ? label : "plot", "\">");
    text_format(out, "%s</div>\n", markup);
}

static void add_finding(const CheckResult *check, Text *out)
{
    Text finding = {0};
    if (check->status == CHECK_SKIP) {
        text_add(&finding, text_string(&check->message));
    } else {
        report_finding(check, &finding);
    }
    escape_markup(out, text_string(&finding));
    text_free(&finding);
}

/* Adds only the first line of the message, since the case is shown separately. */
static void add_meaning(const CheckResult *check, Text *out)
{
    const char *message = check->status == CHECK_FAIL ? text_string(&check->message) : "";
    char *first_line = copy_bytes(message, strcspn(message, "\n"));
    escape_markup(out, first_line);
    free(first_line);
}

static void add_verdict_rows(const Result *result, size_t stage, Text *rows)
{
    add_between(rows, "<tr class=\"stage\"><th colspan=\"3\">", result->suite->stages[stage]->name,
                "");
    text_format(rows, "<th>%d / %d\n", stage_points(result, stage),
                stage_max_points(result->suite, stage));
    for (size_t i = 0; i < result->check_count; i++) {
        const CheckResult *check = &result->checks[i];
        if (check->stage == stage) {
            text_format(rows, "<tr><td class=\"%s\">%s<td><a href=\"#check%zu\">",
                        check_status_name(check->status), status_mark(check->status), i);
            add_between(rows, "", check->check->name, "</a><td>");
            add_finding(check, rows);
            text_add(rows, "<td>");
            add_meaning(check, rows);
            text_add(rows, "\n");
        }
    }
}

static bool add_verdict(Page *page, Error *error)
{
    Text rows = {0};
    Text picture = {0};
    Text map = {0};
    bool ok = false;
    for (size_t stage = 0; stage < stage_count(page->result->suite); stage++) {
        add_verdict_rows(page->result, stage, &rows);
    }
    if (page->spec->map) {
        if (!suspect_map_picture(page->spec->kit, page->result, &picture, error)) {
            goto done;
        }
        text_add(&map, "<figure>");
        Text element = {0};
        svg_inline(text_string(&picture), "map", &element);
        add_picture(text_string(&element), "The checks and their functions", &map);
        text_free(&element);
        text_add(&map, "</figure>\n<details><summary>As a table</summary>\n");
    }
    suspect_map_table(page->result, &map);
    text_add(&map, page->spec->map ? "</details>" : "");
    const Blank blanks[] = {{"rows", text_string(&rows)}, {"map", text_string(&map)}, {0}};
    ok = template_fill(kit_template(page->spec->kit, "report", "verdict.html").text, blanks,
                       &page->body, error);
done:
    text_free(&map);
    text_free(&picture);
    text_free(&rows);
    return ok;
}

static void add_table(const CheckResult *check, const Exhibit *exhibit, bool open, Text *out)
{
    const size_t worst = exhibit_worst_row(exhibit);
    Text rows = {0};
    size_t shown = 0;
    for (size_t row = 0; row < exhibit->rows; row++) {
        const bool kept = exhibit_keeps_row(exhibit, row, MOST_ROWS, worst);
        for (size_t column = 0; kept && column < exhibit->columns.count; column++) {
            text_add(&rows, column == 0 ? "\n<tr><td>" : "<td>");
            exhibit_cell(check, exhibit, row, column, &rows);
        }
        shown += kept;
    }
    text_format(out, "<details%s><summary>The numbers", open ? " open" : "");
    if (shown < exhibit->rows) {
        text_format(out, " (%zu of %zu rows)", shown, exhibit->rows);
    }
    text_add(out, "</summary>\n<table class=\"numbers\">\n<tr>");
    for (size_t column = 0; column < exhibit->columns.count; column++) {
        add_between(out, "<th>", exhibit->columns.items[column], "");
    }
    text_format(out, "%s\n</table></details>\n", text_string(&rows));
    text_free(&rows);
}

static bool add_exhibit(Page *page, const CheckResult *check, const Exhibit *exhibit, Error *error)
{
    Text *out = &page->body;
    const size_t before = page->scripts.count;
    Text guide = {0};
    const bool ok =
        !page->spec->plots ||
        plot_exhibit(page->spec->kit, exhibit, check->status == CHECK_FAIL, &page->scripts, error);
    const size_t count = page->scripts.count - before;
    add_between(out, "<h4>", exhibit->title, "</h4>\n");
    text_add(out, count > 0 ? "<figure class=\"plots\">\n" : "");
    for (size_t i = 0; i < count; i++) {
        add_picture(PLOT_MARK, exhibit->title, out);
    }
    text_add(out, count > 0 ? "</figure>\n" : "");
    if (check->status == CHECK_FAIL) {
        exhibit_guide(exhibit, &guide);
    }
    add_between(out, "<p class=\"aside\">", text_string(&guide), "</p>\n");
    const bool wanted = check->status == CHECK_FAIL || exhibit->plot != PLOT_NONE;
    add_table(check, exhibit, wanted && count == 0, out);
    text_free(&guide);
    return ok;
}

static bool add_check(Page *page, size_t index, Error *error)
{
    const CheckResult *check = &page->result->checks[index];
    Text *out = &page->body;
    text_format(out, "<details class=\"check\"%s><summary><h3><span class=\"%s\">%s</span> ",
                check->status == CHECK_FAIL ? " open" : "", check_status_name(check->status),
                status_mark(check->status));
    add_between(out, "", check->check->name, "</h3></summary>\n");
    text_format(out, "<p id=\"check%zu\"><b>", index);
    add_finding(check, out);
    text_add(out, ".</b> ");
    add_meaning(check, out);
    text_add(out, "</p>\n");
    page_failing_case(check, out);
    add_between(out, "<pre>",
                page->spec->crash_lines ? text_string(&page->spec->crash_lines[index]) : "",
                "</pre>\n");
    /* A method also says how to read a failure, which is of no use after a pass. */
    add_paragraph(out, check->status == CHECK_PASS ? "" : check->check->method);
    page_case_table(check, out);

    Text words = {0};
    StringList parameters = {0};
    mishap_place(check, &words);
    add_paragraph(out, text_string(&words));
    text_truncate(&words, 0);
    evidence_parameters(&check->evidence, &parameters);
    list_join(&parameters, "; ", &words);
    add_between(out, "<p class=\"aside\">Parameters: ", text_string(&words), ".</p>\n");
    list_free(&parameters);
    text_free(&words);

    bool ok = true;
    for (size_t i = 0; ok && i < check->evidence.exhibit_count; i++) {
        const Exhibit *exhibit = &check->evidence.exhibits[i];
        ok = exhibit->rows == 0 || add_exhibit(page, check, exhibit, error);
    }
    text_add(out, "</details>\n");
    return ok;
}

static bool add_body(Page *page, Error *error)
{
    const Result *result = page->result;
    const bool built = result->status == LIBRARY_BUILT;
    add_between(&page->body, "<p class=\"fail\">", text_string(&result->message), "</p>\n");
    text_add(&page->body, built && page->spec->scene ? page->spec->scene : "");
    const CheckResult *first = result_first_failure(result);
    if (first && shown_case(first)) {
        text_format(&page->body, "<h2>Start here: <a href=\"#check%td\">", first - result->checks);
        add_between(&page->body, "", first->check->name, "</a></h2>\n");
        page_failing_case(first, &page->body);
    }
    bool ok = !built || add_verdict(page, error);
    add_between(&page->body, "<h2>What the compiler said</h2>\n<pre>",
                text_string(&result->diagnostics), "</pre>\n");
    for (size_t i = 0; ok && built && i < result->check_count; i++) {
        const size_t stage = result->checks[i].stage;
        if (i == 0 || stage != result->checks[i - 1].stage) {
            add_between(&page->body, "<h2>Stage: ", result->suite->stages[stage]->name, "</h2>\n");
        }
        ok = add_check(page, i, error);
    }
    add_between(&page->body, "<h2>What your file printed</h2>\n<pre>", text_string(&result->output),
                "</pre>\n");
    return ok;
}

/* Adds the body, with the plots in the places of their marks. */
static bool fill_in_plots(const Page *page, Text *out, Error *error)
{
    StringList pictures = {0};
    const bool ok = plots_draw(&page->scripts, &pictures, error);
    const char *rest = text_string(&page->body);
    for (size_t i = 0; ok && i < pictures.count; i++) {
        const char *mark = strstr(rest, PLOT_MARK);
        text_append(out, rest, (size_t)(mark - rest));
        char *prefix = string_format("figure%zu", i + 1);
        svg_inline(pictures.items[i], prefix, out);
        free(prefix);
        rest = mark + strlen(PLOT_MARK);
    }
    text_add(out, rest);
    list_free(&pictures);
    return ok;
}

bool report_page(const PageSpec *spec, const Result *result, Text *out, Error *error)
{
    Page page = {.spec = spec, .result = result};
    char *title = string_format("%s: %d / %d", result->lab, result_score(result), FULL_MARKS);
    char *about = string_format("%s. File %s, seed %" PRIu64 ", simlab %s.", result->suite->title,
                                spec->file, result->seed, SIMLAB_VERSION);
    Text body = {0};
    const bool ok = add_body(&page, error) && fill_in_plots(&page, &body, error) &&
                    web_page(spec->kit, title, about, &body, out, error);
    text_free(&body);
    list_free(&page.scripts);
    free(about);
    free(title);
    text_free(&page.body);
    return ok;
}
