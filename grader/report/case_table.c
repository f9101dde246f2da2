#include "report/case_table.h"

#include "judge/case_wording.h"
#include "judge/label.h"
#include "judge/wording.h"

#include <string.h>

enum {
    NAME_COLUMN = 15,
    WIDEST_NAME = 38,
    GAP = 2,
};

const CaseResult *shown_case(const CheckResult *check)
{
    return has_a_case(check->ending) ? check->failing : NULL;
}

static void add_earlier_calls(const CheckResult *check, Text *out)
{
    const int rehearsal = check->plan.rehearsal;
    text_add(out, " It is right when it is tried first, and wrong after ");
    for (size_t i = 0; i < check->failing->input_count; i++) {
        if (check->failing->inputs[i].round == rehearsal) {
            Label label = check->failing->inputs[i].label;
            label.is_array = false;
            text_add(out, "the same experiment with another ");
            label_name(label, out);
            text_add(out, ".");
            return;
        }
    }
    text_add(out, rehearsal == REHEARSAL_NONE        ? "the cases before it."
                  : rehearsal == REHEARSAL_BY_A_HAIR ? "a call with very nearly the same inputs."
                                                     : "a call that ends where this one begins.");
}

void case_introduction(const CheckResult *check, Text *out)
{
    text_format(out, "Case %zu of %zu is %s.", failing_case_number(check), check->case_count,
                check->failing->name);
    if (check->failing->finding.function) {
        text_format(out, " It calls %s.", check->failing->finding.function);
    }
    if (check->remembers) {
        add_earlier_calls(check, out);
    }
}

const char *case_mark(const CaseResult *result)
{
    return result->status == CHECK_PASS ? "ok" : result->status == CHECK_FAIL ? "WRONG" : "not run";
}

void case_outcome(const CaseResult *result, Text *out)
{
    const Finding *finding = &result->finding;
    if (result->status == CHECK_SKIP) {
        return;
    }
    if (finding->ending != ENDING_UNKNOWN) {
        word_got(finding, out);
    } else if (finding->holds && finding->measurement.quantity[0]) {
        text_format(out, "%s ", finding->measurement.quantity);
        word_value(&finding->measurement, out);
    } else {
        word_quantity(finding, out);
        text_add(out, " is ");
        word_got(finding, out);
        if (!finding->holds) {
            text_add(out, ", not ");
            word_expected(finding, out);
        }
    }
}

void case_input_lines(const CaseResult *result, int indent, size_t most_lines, Text *out)
{
    static const char more[] = " and more";
    StringList inputs = {0};
    word_inputs(result, &inputs);
    size_t line_start = out->length;
    size_t lines = 1;
    for (size_t i = 0; i < inputs.count; i++) {
        const bool last = i + 1 == inputs.count;
        const size_t kept_free = lines == most_lines && !last ? strlen(more) : 0;
        if (i == 0) {
            text_format(out, "%*sInputs:", indent, "");
        } else if (out->length - line_start + strlen(inputs.items[i]) + GAP + kept_free >
                   SCREEN_WIDTH) {
            if (lines++ == most_lines) {
                text_format(out, "%s\n", more);
                break;
            }
            line_start = out->length + 1;
            text_format(out, "\n%*s", indent + 1, "");
        }
        text_format(out, " %s%s", inputs.items[i], last ? "\n" : ",");
    }
    list_free(&inputs);
}

void case_table(const CheckResult *check, bool full, Text *out)
{
    int width = 0;
    for (size_t i = 0; i < check->case_count; i++) {
        const int length = (int)strlen(check->cases[i].name);
        width = length > width && length <= WIDEST_NAME ? length : width;
    }
    for (size_t i = 0; i < check->case_count; i++) {
        const CaseResult *each = &check->cases[i];
        Text outcome = {0};
        case_outcome(each, &outcome);
        const size_t start = out->length;
        text_format(out, "%4zu  %-7s  %s", i + 1, case_mark(each), each->name);
        const int length = (int)(out->length - start);
        const int padding = GAP + (length < NAME_COLUMN + width ? NAME_COLUMN + width - length : 0);
        if ((size_t)(length + padding) + outcome.length <= SCREEN_WIDTH) {
            text_format(out, "%*s%s\n", outcome.length ? padding : 0, "", text_string(&outcome));
        } else {
            text_add(out, "\n");
            text_wrap(out, text_string(&outcome), NAME_COLUMN + GAP);
        }
        text_free(&outcome);
        if (full) {
            case_input_lines(each, NAME_COLUMN + GAP, 0, out);
        }
    }
}
