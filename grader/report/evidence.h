/* A check's evidence in words and cells, as `explain` and `report` both show it. Each function
 * that takes `out` adds to it. */
#ifndef SIMLAB_REPORT_EVIDENCE_H
#define SIMLAB_REPORT_EVIDENCE_H

#include "judge/result.h"

/* Adds each parameter once, as "step = 0.01 s". */
void evidence_parameters(const Evidence *evidence, StringList *parameters);

/* How to read that kind of exhibit; nothing for a plain table. */
void exhibit_guide(const Exhibit *exhibit, Text *out);

/* Whether a thinned table shows this row. It shows about `most` evenly spread rows, and `worst`. */
bool exhibit_keeps_row(const Exhibit *exhibit, size_t row, size_t most, size_t worst);

/* Whether the column holds known values, to compare with the student's in the column before it. */
bool exhibit_column_is_known(const Exhibit *exhibit, size_t column);

/* The row with the largest error, or 0 if the table shows none. */
size_t exhibit_worst_row(const Exhibit *exhibit);

/* One cell, with enough digits to show the error that failed the check. */
void exhibit_cell(const CheckResult *check, const Exhibit *exhibit, size_t row, size_t column,
                  Text *out);

/* Where the experiment stopped giving usable numbers; nothing if it did not, or never began. */
void mishap_place(const CheckResult *check, Text *out);

#endif
