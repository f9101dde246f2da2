/* Reads labels such as "q (m)|v (m/s)". Each function that takes `out` appends to it. */
#ifndef SIMLAB_JUDGE_LABEL_H
#define SIMLAB_JUDGE_LABEL_H

#include "base/text.h"
#include "judge/case_result.h"

int label_count(const char *labels);

/* "v", or "u[3]" for an element of an array. */
void label_name(Label label, Text *out);

/* "m/s", or nothing. */
void label_unit(Label label, Text *out);

/* Adds the label's word for this value. Returns false if there is none. */
bool label_choice(Label label, double value, Text *out);

#endif
