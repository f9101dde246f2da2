#include "report/page_cases.h"

#include "base/escape.h"
#include "judge/case_wording.h"
#include "judge/wording.h"
#include "report/case_table.h"

/* Moves the words to the page, after the markup that opens them. */
static void put(const char *opening, Text *words, Text *out)
{
    text_add(out, opening);
    escape_markup(out, text_string(words));
    text_free(words);
}

static void put_inputs(const char *opening, const CaseResult *result, Text *out)
{
    StringList inputs = {0};
    word_inputs(result, &inputs);
    text_add(out, opening);
    for (size_t i = 0; i < inputs.count; i++) {
        text_add(out, "<span class=\"input\">");
        escape_markup(out, inputs.items[i]);
        text_add(out, i + 1 < inputs.count ? ",</span> " : "</span>");
    }
    list_free(&inputs);
}

void page_failing_case(const CheckResult *check, Text *out)
{
    if (!shown_case(check)) {
        return;
    }
    Text words = {0};
    case_introduction(check, &words);
    put("<p class=\"case\">", &words, out);
    put_inputs(check->failing->input_count > 0 ? "<br>\nInputs: " : "", check->failing, out);
    word_finding(&check->failing->finding, &words);
    put("<br>\n<b>", &words, out);
    text_add(out, "</b></p>\n");
}

void page_case_table(const CheckResult *check, Text *out)
{
    if (!check->cases || !has_a_case(check->ending)) {
        return;
    }
    text_format(out, "<details%s><summary>The cases</summary>\n<table class=\"cases\">\n",
                check->failing && check->case_count > 1 ? " open" : "");
    text_add(out, "<tr><th>Number<th>Verdict<th>Case<th>Result<th>Inputs\n");
    for (size_t i = 0; i < check->case_count; i++) {
        const CaseResult *each = &check->cases[i];
        Text words = {0};
        text_format(out, "<tr><td>%zu<td class=\"%s\">%s", i + 1, check_status_name(each->status),
                    case_mark(each));
        text_add(&words, each->name);
        put("<td>", &words, out);
        case_outcome(each, &words);
        put("<td>", &words, out);
        put_inputs("<td class=\"aside\">", each, out);
        text_add(out, "\n");
    }
    text_add(out, "</table></details>\n");
    if (check->case_count > 1 && check->evidence.exhibit_count > 0) {
        text_format(out, "<p class=\"aside\">What follows belongs to case %zu.</p>\n",
                    check->failing ? failing_case_number(check) : 1);
    }
}
