/* Describes a case in words. Each function that takes `out` appends to it. */
#ifndef SIMLAB_JUDGE_CASE_WORDING_H
#define SIMLAB_JUDGE_CASE_WORDING_H

#include "judge/result.h"

/* Sets the measurement, the margin and the texts of a check from its cases. `undefined` is the name
 * that the file lacks, if that is why it failed. */
void word_cases(CheckResult *check, const char *undefined);

/* These add the parts of a finding. The two numbers have no unit, and have enough digits to show
 * how they differ. */
void word_quantity(const Finding *finding, Text *out);
void word_got(const Finding *finding, Text *out);
void word_expected(const Finding *finding, Text *out);

/* "At time = 0.2 s, your q is 0.31 m, but it should be 0.3 m." */
void word_finding(const Finding *finding, Text *out);

/* "0.01", or the word for a choice. */
void word_input_value(const CaseInput *input, Text *out);

/* Adds an item for each input, as "h = 0.01 s". */
void word_inputs(const CaseResult *result, StringList *inputs);

/* The number of the failing case, from 1. */
size_t failing_case_number(const CheckResult *check);

#endif
