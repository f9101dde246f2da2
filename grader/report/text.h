/* The verdict as people read it. Each function adds to `out`. */
#ifndef SIMLAB_REPORT_TEXT_H
#define SIMLAB_REPORT_TEXT_H

#include "judge/result.h"

typedef struct {
    bool colour;
    /* The make variables that name this lab and file, for the suggested next command. NULL
     * suggests none. */
    const char *variables;
} TextStyle;

/* Whether standard output is a terminal that wants colour. */
bool terminal_wants_colour(void);

void report_text(const Result *result, const TextStyle *style, Text *out);

/* For a command that cannot go on with a file that was not run: why, and the next step. */
void report_unbuilt(const Result *result, const TextStyle *style, Text *out);

/* The last line: the make target to run next, for `check` unless that is NULL. */
void report_next(const TextStyle *style, const char *target, const CheckResult *check, Text *out);

/* The line of one check, and under it what a failure means. The second adds its case. */
void report_meaning(const CheckResult *check, const TextStyle *style, Text *out);
void report_check(const CheckResult *check, const TextStyle *style, Text *out);

/* One line for a lab: its score and its first failure. */
void report_line(const Result *result, const TextStyle *style, Text *out);

/* "error 1.4, needs below 1e-6", or why the check was skipped. */
void report_finding(const CheckResult *check, Text *out);

#endif
