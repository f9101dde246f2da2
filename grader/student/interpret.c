#include "student/interpret.h"

#include "judge/case_wording.h"
#include "judge/motion.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *meaning;
    const char *experiment;
} Advice;

static const char PRINT_VALUES[] =
    "Print what the function takes and what it returns, with printf and %g. `make explain` shows "
    "your prints, and where the trouble starts.";
static const char PRINT_INDICES[] =
    "Print each index and divisor just before it is used, and end each print with a line end. "
    "`make explain` shows your prints: the last one is the nearest to the trouble.";
static const char PRINT_LOOP[] =
    "Print each loop's counter and its limit for the first few turns. `make explain` shows your "
    "prints. Does the counter move towards the limit, and can it jump over it?";
static const char READ_WARNINGS[] =
    "Run `make grade` and read the compiler's warnings. Then run `make diff` to see what you "
    "renamed or removed.";
static const char FIND_ADDITION[] =
    "Run `make diff`, and take out what you added that does more than compute and print.";
static const char ONLY_COMPUTE[] =
    "The grader lets your functions compute and print, and nothing else. It stopped this one "
    "before it could measure anything.";

static const Advice ADVICE[ENDING_COUNT] = {
    [ENDING_NOT_FINITE] = {"If it is there at once, one operation made it: a division by 0, or "
                           "sqrt, pow, log or acos outside its range, unless it is an INFINITY "
                           "that nothing replaced. If it comes after many steps, it grew: a wrong "
                           "sign, or an unstable step.",
                           PRINT_VALUES},
    [ENDING_MISSING_FUNCTION] = {"The grader calls each function by the name in the header, so it "
                                 "must be spelt that way and must not be static.",
                                 READ_WARNINGS},
    [ENDING_UNDEFINED_NAME] = {"Only your one file, the C library and its mathematics are there to "
                               "call. A misspelt name compiles, and fails when it is reached.",
                               READ_WARNINGS},
    [ENDING_NOT_LOADED] = {"The file failed before any of its functions ran. No lab needs a large "
                           "global array.",
                           FIND_ADDITION},
    [ENDING_CRASH] = {"A crash says nothing about the physics yet. An array of n elements ends at "
                      "index n - 1, and a pointer must point at something before it is used.",
                      PRINT_INDICES},
    [ENDING_STACK_OVERFLOW] = {"A function that calls itself needs a case that ends the calls, and "
                               "local arrays share a few megabytes.",
                               PRINT_VALUES},
    [ENDING_DIVISION] = {"Between integers, a division drops its remainder, so 1 / 2 is 0. "
                         "Dividing by such a 0 stops the program.",
                         PRINT_INDICES},
    [ENDING_ABORT] = {"An assert that fails aborts. The checks use any input that the header "
                      "allows, so yours may demand too much.",
                      PRINT_VALUES},
    [ENDING_TIMEOUT] = {"Correct code needs a small part of the time allowed. A loop that waits "
                        "for two doubles to be equal, or whose step is 0, never ends.",
                        PRINT_LOOP},
    [ENDING_EXIT] = {"A call of exit ends the experiment before it has a result. The function must "
                     "return one for every input that the header allows.",
                     FIND_ADDITION},
    [ENDING_FILE] = {ONLY_COMPUTE, FIND_ADDITION},
    [ENDING_PROCESS] = {ONLY_COMPUTE, FIND_ADDITION},
    [ENDING_NETWORK] = {ONLY_COMPUTE, FIND_ADDITION},
    [ENDING_TOO_MUCH] = {"A loop runs on long after it should have ended, or its step is far too "
                         "short.",
                         PRINT_LOOP},
    [ENDING_GARBLED] = {"Something was written outside its array, or a function that you were "
                        "handed was called more or less often than the header says.",
                        PRINT_INDICES},
};

/* For an order below the one required. */
static const Reading LOW_ORDERS[] = {
    {.low = -HUGE_VAL,
     .high = -0.5,
     .text = "The error grows as the step shrinks, so each step adds a mistake that is not scaled "
             "by its "
             "length."},
    {.low = -0.5,
     .high = 0.5,
     .text = "An error that ignores the step means that the code solves another problem: a term, a "
             "sign or "
             "the total length of the steps is wrong, or only rounding is left."},
    {.low = 0.5,
     .high = 1.5,
     .text = "First order is what one slope gives. The equation is right, but the samples within a "
             "step "
             "add nothing: ask at which time and at which state each is taken."},
    {.low = 1.5,
     .high = 2.5,
     .text = "Second order means that the samples are centred on the step, but their finer errors "
             "do not "
             "cancel: ask how they are weighted, and which earlier one each builds on."},
    {.low = 2.5,
     .high = 3.5,
     .text =
         "Third order is nearly right: only the last error term fails to cancel, as when one late "
         "sample builds on the wrong earlier one."},
    {.text = NULL},
};

/* For a relative error that ought to be rounding alone. */
static const Reading ERROR_SIZES[] = {
    {.low = 1e-2,
     .high = HUGE_VAL,
     .text =
         "So large an error is no rounding: a sign, a factor, a whole term, an index or a loop's "
         "range "
         "differs from the equations."},
    {.low = 1e-5,
     .high = 1e-2,
     .text =
         "The result is close, yet too far off for rounding: a small term, a time or a constant is "
         "slightly wrong."},
    {.low = 0.0,
     .high = 1e-5,
     .text =
         "The leading digits are right and the later ones are lost. Either a term that is tiny in "
         "this "
         "experiment is wrong, or a float is in use: it holds about 7 digits, and a double 16."},
    {.text = NULL},
};

static const double ROUNDING_LIMIT = 1e-8;

static const char REMEMBERS[] =
    "A function's result must depend on its arguments alone. Look for a static or global variable "
    "that one call sets and a later call reads. Scratch space is fine if it is written before it "
    "is read.";

static const char ONLY_EXTREME[] =
    "The ordinary cases pass, so your formula is right for them. Look for a fixed threshold such "
    "as 1e-12, a branch for special inputs, or a step that loses digits, overflows or underflows.";

static bool is_about(const Reading *reading, const CheckResult *check)
{
    if (!reading->quantity || strcmp(reading->quantity, check->measurement.quantity) == 0) {
        return true;
    }
    const char *function = check->failing ? check->failing->finding.function : NULL;
    return function && strcmp(reading->quantity, function) == 0;
}

static const char *matching(const Reading *readings, const CheckResult *check)
{
    const double value = check->measurement.value;
    for (; readings && readings->text; readings++) {
        if (value >= readings->low && value <= readings->high && is_about(readings, check)) {
            return readings->text;
        }
    }
    return NULL;
}

static double required_order(const Measurement *measurement)
{
    return isfinite(measurement->high) ? (measurement->low + measurement->high) / 2.0
                                       : measurement->low + ORDER_SLACK;
}

bool is_order(const Measurement *measurement)
{
    return ends_with(measurement->quantity, "order") && isfinite(measurement->low) &&
           isfinite(measurement->value);
}

static const char *general_reading(const CheckResult *check)
{
    const Measurement *measurement = &check->measurement;
    if (!is_order(measurement)) {
        const bool exact = strstr(measurement->quantity, "error") && !isfinite(measurement->low) &&
                           measurement->high <= ROUNDING_LIMIT;
        return exact ? matching(ERROR_SIZES, check) : NULL;
    }
    if (measurement->value > required_order(measurement)) {
        return "The error falls faster than this method allows: it is another method, or the run "
               "with the longer step has blown up.";
    }
    const char *low = matching(LOW_ORDERS, check);
    return low && round(measurement->value) < round(required_order(measurement))
               ? low
               : "The order is only a little low, so a small error of lower order is mixed in. See "
                 "whether it sinks further at the shorter steps of `make explain`.";
}

const char *experiment_after_mishap(Ending ending)
{
    return ADVICE[ending].experiment;
}

static void interpret_measurement(const CheckResult *check, Text *out)
{
    const Measurement *measurement = &check->measurement;
    text_add(out, check->check->meaning);
    if (is_order(measurement)) {
        const double order = required_order(measurement);
        text_format(out, " Each halving divides your error by %.3g; order %g would give %.3g.",
                    exp2(measurement->value), order, exp2(order));
    }
    const char *own = matching(check->check->readings, check);
    const char *reading = own ? own : general_reading(check);
    text_format(out, "%s%s", reading ? " " : "", reading ? reading : "");
    if (!own && is_order(measurement)) {
        text_add(out, " If instead the errors in `make explain` are tiny and jump about, the order "
                      "means nothing: digits are being lost, as in a float.");
    }
}

const CheckResult *earlier_failure(const Result *result, const CheckResult *check)
{
    for (const CheckResult *other = result->checks; other < check; other++) {
        const char *function = other->failing ? other->failing->finding.function : NULL;
        if (function && has_word(check->check->functions, function)) {
            return other;
        }
    }
    return NULL;
}

void interpret_failure(const Result *result, const CheckResult *check, Text *out)
{
    const char *message = text_string(&check->message);
    if (check->remembers) {
        text_add(out, REMEMBERS);
    } else if (ADVICE[check->ending].meaning) {
        text_format(out, "%.*s %s", (int)strcspn(message, "\n"), message,
                    ADVICE[check->ending].meaning);
    } else if (check->failing && check->failing->extreme) {
        text_add(out, ONLY_EXTREME);
    } else {
        interpret_measurement(check, out);
        if (check->failing > check->cases) {
            text_add(out, " Some cases pass, so ask what is different about those that fail.");
        }
    }
    const CheckResult *earlier = earlier_failure(result, check);
    if (earlier) {
        text_format(out, " The check %s fails too, in %s. Fix that first.", earlier->check->name,
                    earlier->failing->finding.function);
    }
}
