/* The basic tools of a check: drawing inputs, running the student's code, and requiring a result.
 * Checks with cases use the draws, the require_ functions and the evidence. The rest is for checks
 * without cases.
 *
 * A check without cases is a Check test, and runs in the trusted judge. It calls `observe` with an
 * experiment, which is a function that runs in a new, sandboxed child. The experiment sees a copy
 * of the judge's memory, calls the student's code through STUDENT, and sends raw numbers back
 * through RECORD. The student's code could change those numbers. So work out errors and verdicts in
 * the judge, and never take from the child a value that the judge already knows. */
#ifndef SIMLAB_JUDGE_EXPERIMENT_H
#define SIMLAB_JUDGE_EXPERIMENT_H

#include "judge/exhibit.h"
#include "measure/table.h"
#include "sandbox/child.h"

#include <stdbool.h>

#pragma GCC visibility push(default)

#define COUNTED(...)                                                                               \
    (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double)

/* ---- In an experiment ---- */

/* The student's function of that name, with its type from the lab's header. */
#define STUDENT(function) ((__typeof__(&(function)))child_function(#function))

/* Sends numbers to the judge, which splits them into rows. An experiment may send 2 million. */
#define RECORD(...) child_record(COUNTED(__VA_ARGS__))

/* ---- In a check ---- */

/* These draw a random number between `low` and `high`. Each check has its own stream, which depends
 * on the seed. Make only one draw in each statement or initialiser, because C lets the compiler
 * evaluate operands and arguments in any order. */
double draw(double low, double high);
double draw_signed(double low, double high); /* the same, with a random sign */
int draw_integer(int low, int high);         /* both ends included */

#define ANY_ROWS ((size_t)0) /* one or more */

/* Runs the experiment in a child, and returns what it recorded. The table is valid until the check
 * ends. If the child crashes, hangs or exits, this function does not return, and the check fails.
 * The same happens if it records a NaN, an infinity, or the wrong count of numbers. */
Table observe(Experiment experiment, const void *setup, size_t rows, size_t columns);

/* Like `observe`, for evidence that must not change the verdict. If anything goes wrong, it returns
 * a table with no rows. */
Table observe_aside(Experiment experiment, const void *setup, size_t rows, size_t columns);

/* These require a measured value to be within a limit. NaN always fails. `quantity` is a word or
 * two that names the value. The verdict shows the requirement that failed, or the first one if none
 * did.
 *
 * In a check without cases, a failure ends the check at once. In the experiment of a case, it fails
 * the case, and the experiment continues. */
void require_below(const char *quantity, double measured, double limit);
void require_above(const char *quantity, double measured, double limit);
void require_between(const char *quantity, double measured, double low, double high);
void require_at_most(const char *quantity, double count, int most); /* for whole numbers */

/* These record evidence for the student: `note` a single number, and `show` a table or a plot.
 * Evidence is kept only for `explain` and `report`, so test `explaining` before any costly work. */
bool explaining(void);
void note(const char *name, double value, const char *unit);
void show(ExhibitStyle style); /* show_row then adds its rows */
void show_row(const double *values, size_t count);
#define SHOW_ROW(...) show_row(COUNTED(__VA_ARGS__))

#pragma GCC visibility pop

#endif
