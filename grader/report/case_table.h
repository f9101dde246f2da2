/* A check's cases in words, as the verdict, `explain` and `report` show them. Each function adds to
 * `out`. */
#ifndef SIMLAB_REPORT_CASE_TABLE_H
#define SIMLAB_REPORT_CASE_TABLE_H

#include "judge/result.h"

/* The failing case, or NULL if there is none or the file would fail whatever its inputs. */
const CaseResult *shown_case(const CheckResult *check);

/* "Case 3 of 12 is a slow turn. It calls quat_step.", and after which calls it goes wrong. */
void case_introduction(const CheckResult *check, Text *out);

/* "ok", "WRONG" or "not run". */
const char *case_mark(const CaseResult *result);

/* "error 2e-16", or "q is 0.31, not 0.3". */
void case_outcome(const CaseResult *result, Text *out);

/* "Inputs: h = 0.1 s, ...", in whole lines. Those past `most_lines` are left out, unless it is 0.
 */
void case_input_lines(const CaseResult *result, int indent, size_t most_lines, Text *out);

/* The numbered cases, a line for each. If `full`, each is followed by its inputs. */
void case_table(const CheckResult *check, bool full, Text *out);

#endif
