/* Writes the verdict's words for a measurement or for a mishap. A mishap is any way in which the
 * student's code gives no usable result, such as a crash or a timeout. */
#ifndef SIMLAB_JUDGE_WORDING_H
#define SIMLAB_JUDGE_WORDING_H

#include "judge/result.h"

/* Adds a number with that many significant digits, as 1e-6 rather than 1e-06. */
void word_number(Text *out, double value, int digits);

/* Adds the value with two digits, or with two decimals for an order. It uses more digits if
 * rounding would put the value on the wrong side of a limit. */
void word_value(const Measurement *measurement, Text *out);

/* "below 1e-6", "at most 30" or "3.7 to 4.3". */
void word_range(const Measurement *measurement, Text *out);

/* "crashed", "timed out" and so on. */
const char *mishap_name(Ending ending);

/* Returns whether this ending depends on the input, so that showing the case would help. */
bool has_a_case(Ending ending);

/* Both set the check's `found` and `required`. word_mishap also sets its `message`. */
void word_measurement(CheckResult *check);
void word_mishap(CheckResult *check, const char *function);

#endif
