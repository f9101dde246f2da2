/* Puts a measurement or a mishap into the words of the verdict. */
#ifndef SIMLAB_JUDGE_WORDING_H
#define SIMLAB_JUDGE_WORDING_H

#include "judge/result.h"

/* Adds a number with that many significant digits, as 1e-6 rather than 1e-06. */
void word_number(Text *out, double value, int digits);

/* Two digits, or two decimals for an order; more where rounding would cross a limit. */
void word_value(const Measurement *measurement, Text *out);

/* "below 1e-6", "at most 30" or "3.7 to 4.3". */
void word_range(const Measurement *measurement, Text *out);

/* "crashed", "timed out" and so on. */
const char *mishap_name(Ending ending);

/* False if the file would fail in this way whatever it was given. */
bool has_a_case(Ending ending);

/* Each sets the check's `found` and `required`; a mishap sets its `message` too. */
void word_measurement(CheckResult *check);
void word_mishap(CheckResult *check, const char *function);

#endif
