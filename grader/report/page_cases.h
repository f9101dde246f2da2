/* A check's cases as HTML. Each function adds to `out`, or adds nothing if there is no such case.
 */
#ifndef SIMLAB_REPORT_PAGE_CASES_H
#define SIMLAB_REPORT_PAGE_CASES_H

#include "judge/result.h"

void page_failing_case(const CheckResult *check, Text *out);
void page_case_table(const CheckResult *check, Text *out);

#endif
