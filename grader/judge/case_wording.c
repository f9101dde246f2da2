#include "judge/case_wording.h"

#include "judge/label.h"
#include "judge/wording.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_DIGITS = 4,
    INPUT_DIGITS = 7,
    SURE_DIGITS = 15,
    ALL_DIGITS = 17,
};

static bool is_mishap(const Finding *finding)
{
    return finding->ending != ENDING_UNKNOWN;
}

/* Whether the finding requires a limit, and does not compare with a known value. */
static bool is_limit(const Finding *finding)
{
    return !finding->label.text || finding->measurement.is_count;
}

static double rounded(double value, int digits)
{
    char number[40];
    snprintf(number, sizeof number, "%.*g", digits, value);
    return strtod(number, NULL);
}

/* 1.0000000003 must not be shown as 1. */
static int input_digits(double value)
{
    int digits = INPUT_DIGITS;
    while (digits < SURE_DIGITS && rounded(value, digits) == rounded(value, digits - 3)) {
        digits++;
    }
    return digits;
}

/* Returns enough digits to show the first two in which the numbers differ. */
static int telling_digits(const Finding *finding)
{
    const double gap = fabs(finding->got - finding->expected);
    const double size = fmax(fabs(finding->got), fabs(finding->expected));
    if (finding->holds || !(gap > 0.0) || !isfinite(gap)) {
        return INPUT_DIGITS - 1;
    }
    return (int)fmin(ALL_DIGITS, fmax(FEWEST_DIGITS, 3.0 - log10(gap / size)));
}

static void add_value(Label label, double value, int digits, Text *out)
{
    if (!label_choice(label, value, out)) {
        word_number(out, value, digits);
    }
}

static void add_unit(Label label, Text *out)
{
    Text unit = {0};
    if (label.text) {
        label_unit(label, &unit);
    }
    text_format(out, "%s%s", unit.length > 0 ? " " : "", text_string(&unit));
    text_free(&unit);
}

void word_input_value(const CaseInput *input, Text *out)
{
    add_value(input->label, input->value, input_digits(input->value), out);
}

static void add_input(const CaseInput *input, Text *out)
{
    label_name(input->label, out);
    text_add(out, " = ");
    word_input_value(input, out);
    add_unit(input->label, out);
}

void word_inputs(const CaseResult *result, StringList *inputs)
{
    for (size_t i = 0; i < result->input_count; i++) {
        Text input = {0};
        add_input(&result->inputs[i], &input);
        list_add(inputs, text_string(&input));
        text_free(&input);
    }
}

void word_quantity(const Finding *finding, Text *out)
{
    if (finding->label.text) {
        label_name(finding->label, out);
    } else {
        text_add(out, is_mishap(finding) ? "result" : finding->measurement.quantity);
    }
}

void word_got(const Finding *finding, Text *out)
{
    if (is_mishap(finding)) {
        text_add(out, mishap_name(finding->ending));
    } else {
        add_value(finding->label, finding->got, telling_digits(finding), out);
    }
}

void word_expected(const Finding *finding, Text *out)
{
    if (is_mishap(finding)) {
        text_add(out, "a result");
    } else if (is_limit(finding)) {
        word_range(&finding->measurement, out);
    } else if (isnan(finding->expected) && finding->measurement.quantity[0]) {
        text_add(out, "a finite number");
    } else {
        add_value(finding->label, finding->expected, telling_digits(finding), out);
    }
}

void word_finding(const Finding *finding, Text *out)
{
    if (finding->place.at.label.text) {
        text_add(out, "At ");
        add_input(&finding->place.at, out);
    }
    if (finding->place.step > 0) {
        text_format(out, " (step %d of %d)", finding->place.step, finding->place.steps);
    }
    text_add(out, finding->place.at.label.text ? ", your " : "Your ");
    if (is_mishap(finding)) {
        text_add(out, "code gave no result.");
        return;
    }
    word_quantity(finding, out);
    text_add(out, " is ");
    word_got(finding, out);
    add_unit(isfinite(finding->got) ? finding->label : (Label){0}, out);
    text_add(out, ", but it should be ");
    word_expected(finding, out);
    add_unit(isfinite(finding->expected) ? finding->label : (Label){0}, out);
    text_add(out, ".");
}

size_t failing_case_number(const CheckResult *check)
{
    return (size_t)(check->failing - check->cases) + 1;
}

/* Returns the worst finding, in any case, for the quantity that the first case measures. */
static const Finding *worst_of_its_kind(const CheckResult *check)
{
    const Finding *worst = &check->cases->finding;
    for (size_t i = 0; i < check->case_count; i++) {
        const Finding *other = &check->cases[i].finding;
        if (other->margin < worst->margin &&
            strcmp(other->measurement.quantity, worst->measurement.quantity) == 0) {
            worst = other;
        }
    }
    return worst;
}

static void word_verdict(CheckResult *check, const Finding *finding)
{
    check->measurement = finding->measurement;
    if (finding->measurement.quantity[0]) {
        word_measurement(check);
        return;
    }
    word_quantity(finding, &check->found);
    snprintf(check->measurement.quantity, sizeof check->measurement.quantity, "%s",
             text_string(&check->found));
    text_add(&check->found, " ");
    word_got(finding, &check->found);
    word_expected(finding, &check->required);
}

/* `last_name` is the last name that the child recorded. It is empty if no function was called. */
static void word_cause(CheckResult *check, const char *last_name)
{
    const Finding *finding = &check->failing->finding;
    const bool lost = !isfinite(finding->got) && finding->measurement.quantity[0] &&
                      finding->label.text && !is_mishap(finding);
    if (is_mishap(finding) || lost) {
        check->ending = lost ? ENDING_NOT_FINITE : finding->ending;
        check->measurement = (Measurement){.value = NAN, .low = -HUGE_VAL, .high = HUGE_VAL};
        const bool in_function =
            *last_name && finding->function && check->ending != ENDING_UNDEFINED_NAME;
        word_mishap(check, in_function ? finding->function : last_name);
    } else {
        word_verdict(check, finding);
    }
    if (check->remembers) {
        text_truncate(&check->message, 0);
        text_add(&check->message,
                 "The result depends on an earlier call, so a value is being kept.");
    } else if (finding->stopped) {
        text_format(&check->message,
                    "%s was stopped: look for an endless loop, or for too many calls.",
                    finding->function);
    } else if (check->failing->extreme && check->ending == ENDING_FINISHED) {
        text_add(&check->message,
                 "Only extreme inputs fail. The ordinary ones give the right result.");
    } else if (check->ending == ENDING_FINISHED) {
        text_add(&check->message, check->check->meaning);
    }
    if (check->failing->extreme && !check->remembers &&
        (finding->stopped || check->ending != ENDING_FINISHED)) {
        text_add(&check->message, " Only extreme inputs fail.");
    }
}

void word_cases(CheckResult *check, const char *undefined)
{
    for (size_t i = 0; i < check->case_count && check->cases[i].status != CHECK_SKIP; i++) {
        check->margin = fmin(check->margin, check->cases[i].margin);
    }
    if (!check->failing) {
        word_verdict(check, worst_of_its_kind(check));
        return;
    }
    word_cause(check, undefined);
    if (!has_a_case(check->ending)) {
        return;
    }
    text_format(&check->message, "\nCase %zu is %s. ", failing_case_number(check),
                check->failing->name);
    word_finding(&check->failing->finding, &check->message);
}
