/* The experiment behind one check, as text. Each function adds to `out`. */
#ifndef SIMLAB_REPORT_EXPLAIN_H
#define SIMLAB_REPORT_EXPLAIN_H

#include "report/text.h"

/* The failing case, if there is one: its inputs, its result and the right one. */
void explain_case(const CheckResult *check, Text *out);

/* The check's line of the verdict, that case, and the check's method. */
void explain_method(const Result *result, const CheckResult *check, const TextStyle *style,
                    Text *out);

/* Its cases, parameters and tables. Unless `full`, long tables are thinned to share a screen. */
void explain_evidence(const CheckResult *check, bool full, Text *out);

/* What the file printed, if anything. */
void explain_prints(const Result *result, bool full, Text *out);

#endif
