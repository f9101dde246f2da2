/* Results as JSON, TAP and JUnit XML. */
#ifndef SIMLAB_REPORT_FORMATS_FORMATS_H
#define SIMLAB_REPORT_FORMATS_FORMATS_H

#include "report/format.h"

#include <jansson.h>

enum {
    RESULT_FORMAT = 1,
};

/* One object, or for all labs an array of them. */
void write_json(const Result *results, size_t count, bool all_labs, Text *out);
void write_tap(const Result *results, size_t count, bool all_labs, Text *out);
void write_junit(const Result *results, size_t count, bool all_labs, Text *out);

/* The caller owns the reference. */
json_t *result_json(const Result *result);

/* A number, or null if it is not finite. */
json_t *json_measured(double value);

/* Adds the value, indented, with a final line end. */
void json_print(const json_t *value, Text *out);

#endif
