#include "judge/wording.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In a message, @ stands for the function at fault. */
typedef struct {
    const char *found;
    const char *required;
    const char *message;
} Mishap;

static const Mishap MISHAPS[ENDING_COUNT] = {
    [ENDING_NOT_FINITE] = {"NaN or infinity", "finite numbers",
                           "Look for 0/0, the root of a negative number, or a blow-up."},
    [ENDING_MISSING_FUNCTION] = {"function missing", "a result",
                                 "@ is not defined in your file, but the header declares it."},
    [ENDING_UNDEFINED_NAME] = {"undefined name", "a result",
                               "The file uses @, which is defined nowhere."},
    [ENDING_NOT_LOADED] =
        {"not loaded", "a result",
         "The file cannot be loaded. Its arrays may exceed the limit of 256 MiB."},
    [ENDING_CRASH] = {"crashed", "a result",
                      "Your code crashed in @: a bad pointer or index, or over 256 MiB in use."},
    [ENDING_STACK_OVERFLOW] = {"crashed", "a result",
                               "The stack overflowed in @: endless recursion, or a huge array."},
    [ENDING_DIVISION] = {"crashed", "a result", "Your code divided an integer by zero in @."},
    [ENDING_ABORT] = {"aborted", "a result",
                      "Your code aborted in @: a failed assert, or memory overwritten."},
    [ENDING_TIMEOUT] = {"timed out", "a result within 1 s of CPU time",
                        "Your code did not finish in @: an endless loop, or far too much work."},
    [ENDING_EXIT] = {"exited", "a result", "Your code exited in @. It has to return instead."},
    [ENDING_FILE] = {"stopped", "a result",
                     "Your code tried to open a file in @, which is not allowed. Print instead."},
    [ENDING_PROCESS] = {"stopped", "a result",
                        "Your code tried to start or signal a process in @, which is not allowed."},
    [ENDING_NETWORK] = {"stopped", "a result",
                        "Your code tried to use the network in @, which is not allowed."},
    [ENDING_TOO_MUCH] = {"too many steps", "a result",
                         "Your code took far more steps in @ than the experiment has room for."},
    [ENDING_GARBLED] = {"garbled reply", "a result",
                        "Your code overwrote the experiment's memory in @: check each index."},
};

void word_number(Text *out, double value, int digits)
{
    char number[40];
    const bool whole = value == floor(value) && fabs(value) < 1e6;
    snprintf(number, sizeof number, "%.*g", whole && digits < 6 ? 6 : digits, value + 0.0);
    char *exponent = strchr(number, 'e');
    if (exponent) {
        text_format(out, "%.*se%ld", (int)(exponent - number), number,
                    strtol(exponent + 1, NULL, 10));
    } else {
        text_add(out, isnan(value) ? "NaN" : number);
    }
}

static bool lies_within(const Measurement *measurement, double value)
{
    return value > measurement->low && value < measurement->high;
}

static bool is_honest(const Measurement *measurement, const char *number)
{
    const double shown = strtod(number, NULL);
    return isnan(shown) || shown == measurement->value ||
           (shown != measurement->low && shown != measurement->high &&
            lies_within(measurement, shown) == lies_within(measurement, measurement->value));
}

void word_value(const Measurement *measurement, Text *out)
{
    const double value = measurement->value;
    const bool order = ends_with(measurement->quantity, "order") && fabs(value) < 100.0;
    const size_t start = out->length;
    int digits = 2;
    do {
        text_truncate(out, start);
        if (order) {
            text_format(out, "%.*f", digits, fabs(value) < 0.005 ? 0.0 : value);
        } else {
            word_number(out, value, digits + (fabs(value) >= 99.5 && fabs(value) < 999.5));
        }
    } while (!is_honest(measurement, text_string(out) + start) && ++digits < 17);
}

static void start_afresh(CheckResult *check)
{
    text_truncate(&check->found, 0);
    text_truncate(&check->required, 0);
}

void word_range(const Measurement *measurement, Text *out)
{
    const bool has_low = isfinite(measurement->low);
    const bool has_high = isfinite(measurement->high);
    if (measurement->is_count) {
        text_add(out, measurement->high > 0.0 ? "at most " : "");
    } else {
        text_add(out, !has_low ? "below " : !has_high ? "above " : "");
    }
    word_number(out, has_low ? measurement->low : measurement->high, 4);
    if (has_low && has_high && measurement->low != measurement->high) {
        text_add(out, " to ");
        word_number(out, measurement->high, 4);
    }
}

void word_measurement(CheckResult *check)
{
    start_afresh(check);
    text_format(&check->found, "%s ", check->measurement.quantity);
    word_value(&check->measurement, &check->found);
    word_range(&check->measurement, &check->required);
}

const char *mishap_name(Ending ending)
{
    return MISHAPS[ending].found;
}

bool has_a_case(Ending ending)
{
    return ending != ENDING_MISSING_FUNCTION && ending != ENDING_UNDEFINED_NAME &&
           ending != ENDING_NOT_LOADED;
}

void word_mishap(CheckResult *check, const char *function)
{
    const Mishap *mishap = &MISHAPS[check->ending];
    start_afresh(check);
    text_add(&check->found, mishap->found);
    text_add(&check->required, mishap->required);
    text_add(&check->message, mishap->message);
    text_replace(&check->message, "@", *function ? function : "its start-up code");
}
