#include "report/suspect_map.h"

#include "base/escape.h"
#include "base/template.h"
#include "report/tools.h"

#include <stdlib.h>

static const char ALARM[] = "color=\"#a52a00\", penwidth=2.2";

const char *status_mark(CheckStatus status)
{
    return status == CHECK_PASS ? "ok" : status == CHECK_FAIL ? "FAIL" : "skip";
}

/* The whole simulator's checks call nearly everything, so they count only as a last resort. */
static bool points_anywhere(const Result *result, const CheckResult *check)
{
    const CheckResult *first = result_first_failure(result);
    return !is_whole_simulator(result->suite, check->stage) ||
           (check->status == CHECK_FAIL && first->stage == check->stage);
}

static bool is_suspect(const Result *result, const char *function)
{
    for (size_t i = 0; i < result->check_count; i++) {
        const CheckResult *check = &result->checks[i];
        if (check->status == CHECK_FAIL && points_anywhere(result, check) &&
            has_word(check->check->functions, function)) {
            return true;
        }
    }
    return false;
}

static void add_stage(const Result *result, size_t stage, Text *body)
{
    text_format(body, "subgraph cluster%zu {\nlabel=", stage);
    graphviz_quote(body, result->suite->stages[stage]->name);
    for (size_t i = 0; i < result->check_count; i++) {
        const CheckResult *check = &result->checks[i];
        if (check->stage == stage) {
            text_format(body, "\ncheck%zu [width=2.2, label=", i);
            char *label = string_format("%s: %s", status_mark(check->status), check->check->name);
            graphviz_quote(body, label);
            free(label);
            text_format(body, " %s]",
                        check->status == CHECK_FAIL   ? ALARM
                        : check->status == CHECK_SKIP ? "style=dotted"
                                                      : "");
        }
    }
    text_add(body, "\n}\n");
}

static void add_arrows(const Result *result, size_t index, Text *body)
{
    const CheckResult *check = &result->checks[index];
    StringList functions = {0};
    list_split(&functions, check->check->functions, " ");
    for (size_t i = 0; i < functions.count; i++) {
        const char *name = functions.items[i];
        const bool suspect = is_suspect(result, name);
        Text node = {0};
        char *label = string_format("%s()%s", name, suspect ? ": suspect" : "");
        graphviz_quote(&node, label);
        free(label);
        text_format(body, "%s [style=rounded, width=3 %s]\n", text_string(&node),
                    suspect ? ALARM : "");
        text_format(body, "check%zu -> %s:w", index, text_string(&node));
        text_format(body, check->status == CHECK_FAIL ? " [style=solid, %s]\n" : "\n", ALARM);
        text_free(&node);
    }
    list_free(&functions);
}

bool suspect_map_picture(const Kit *kit, const Result *result, Text *out, Error *error)
{
    Text body = {0};
    Text graph = {0};
    /* dot stacks them from the bottom up. */
    for (size_t stage = stage_count(result->suite); stage-- > 0;) {
        add_stage(result, stage, &body);
    }
    for (size_t i = 0; i < result->check_count; i++) {
        if (points_anywhere(result, &result->checks[i])) {
            add_arrows(result, i, &body);
        }
    }
    const Blank blanks[] = {{"body", text_string(&body)}, {0}};
    const bool ok =
        template_fill(kit_template(kit, "report", "map.dot").text, blanks, &graph, error) &&
        graphviz_draw(&graph, "svg", out, error);
    text_free(&graph);
    text_free(&body);
    return ok;
}

void suspect_map_table(const Result *result, Text *out)
{
    text_add(out, "<table>\n<tr><th>Result<th>Check<th>Functions\n");
    for (size_t i = 0; i < result->check_count; i++) {
        const CheckResult *check = &result->checks[i];
        if (points_anywhere(result, check)) {
            text_format(out, "<tr><td class=\"%s\">%s<td>", check_status_name(check->status),
                        status_mark(check->status));
            escape_markup(out, check->check->name);
            text_add(out, check->status == CHECK_FAIL ? "<td>suspect: <code>" : "<td><code>");
            escape_markup(out, check->check->functions);
            text_add(out, "</code>\n");
        }
    }
    text_add(out, "</table>\n");
}
