/* What a check is made of: draw a problem, observe the student's code, require a result.
 *
 * A check is a Check test and runs in the trusted judge. An experiment is a function that the
 * judge runs in a fresh, confined child. It sees a copy of the judge's memory, calls the student
 * through STUDENT, and sends back raw numbers through RECORD. It never works out an error or a
 * verdict, and the check never takes from it a value that the judge already knows. */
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

/* Sends numbers to the judge, which cuts all that were sent into rows. 2 million at most. */
#define RECORD(...) child_record(COUNTED(__VA_ARGS__))

/* ---- In a check ---- */

/* Seeded draws, from a stream of the check's own. Make one draw per statement or initialiser:
 * C leaves the order of operands and arguments to the compiler. */
double draw(double low, double high);
double draw_signed(double low, double high); /* the same, with a random sign */
int draw_integer(int low, int high);         /* both ends included */

#define ANY_ROWS ((size_t)0) /* one or more */

/* Runs the experiment and returns what it recorded, valid until the check ends. After a crash, a
 * hang, an exit, a number that is not finite or another count of numbers, the check fails with a
 * plain message and this does not return. */
Table observe(Experiment experiment, const void *setup, size_t rows, size_t columns);

/* The same for evidence that must not change the verdict: any mishap gives a table of no rows. */
Table observe_aside(Experiment experiment, const void *setup, size_t rows, size_t columns);

/* Each keeps the measurement, and ends the check as failed unless it holds. NaN never holds. The
 * verdict shows the one that failed, or else the first. `quantity` is a word or two. */
void require_below(const char *quantity, double measured, double limit);
void require_above(const char *quantity, double measured, double limit);
void require_between(const char *quantity, double measured, double low, double high);
void require_at_most(const char *quantity, double count, int most); /* for whole numbers */

/* Evidence. It is kept only for `explain` and `report`: ask `explaining` before costly work. */
bool explaining(void);
void note(const char *name, double value, const char *unit);
void show(ExhibitStyle style); /* starts an exhibit */
void show_row(const double *values, size_t count);
#define SHOW_ROW(...) show_row(COUNTED(__VA_ARGS__))

#pragma GCC visibility pop

#endif
