/* The library for writing checks. handouts/manual/writing-a-lab.md is the tutorial.
 *
 * A check is a list of named cases, and an experiment that is run on each case. The experiment runs
 * twice. First it runs in a sandboxed child, where YOURS calls the student's function and records
 * the result. Then it runs in the judge, where YOURS returns the recorded result and the
 * comparisons decide the verdict. So an experiment may depend only on its case and on those
 * results. It must not draw random numbers, or keep a value for its next run.
 *
 * A label is a name with an optional unit, as in "h (s)". For a struct or an array of doubles,
 * separate the labels with bars, as in "q (m)|v (m/s)". Names and labels are not copied, so each
 * must be a string literal or a result of `words`. */
#ifndef SIMLAB_JUDGE_CASES_H
#define SIMLAB_JUDGE_CASES_H

#include "judge/experiment.h"
#include "judge/motion.h"
#include "judge/suite.h"
#include "measure/norms.h"
#include "measure/vectors.h"
#include "measure/whirl.h"

#include <math.h>

#pragma GCC visibility push(default)

/* ---- Declaring a check ---- */

/* These set the first fields of a LabCheck: its name, the function that lists its cases, and its
 * experiment. The tolerance is ROUNDING_TOLERANCE for CHECK, and `limit` for CHECK_WITHIN. */
#define CHECK(called, list, run) .name = (called), .cases = (list), .experiment = (run)
#define CHECK_WITHIN(called, list, run, limit) CHECK(called, list, run), .tolerance = (limit)

/* Rounding in a few operations on doubles gives a relative error near 1e-16. One operation in float
 * gives about 1e-8. This tolerance lies between the two. */
#define ROUNDING_TOLERANCE 1e-12

/* ---- Listing the cases ---- */

/* These add a copy of a value as a case, and return a pointer to the copy so that you can change
 * it. List the most ordinary case first, because the student is shown the first case that fails. An
 * extreme case has inputs that few students would try, such as tiny or huge ones. */
#define CASE(name, ...) ADD_CASE(name, false, __VA_ARGS__)
#define EXTREME_CASE(name, ...) ADD_CASE(name, true, __VA_ARGS__)

/* Time spans with round numbers, for testing a loop over time. There are three usual ways to end
 * such a loop: a sum of steps, start + n h, and (end - start) / h. Each of them rounds up in one of
 * these spans and down in another. The list ends with a NULL name. */
typedef struct {
    const char *name;
    double start, end, h; /* s */
    int steps;
} RoundSpan;
extern const RoundSpan ROUND_SPANS[];

/* Sets the experiment for the cases that are added after this call, in place of the check's own. */
void use_experiment(CaseExperiment experiment);

/* Formats a name or a label, as printf does. The string lasts as long as the check's result. */
const char *words(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* ---- Naming the inputs ---- */

/* These name the inputs of a case, so that the student can be shown them. Call them at the start of
 * the experiment, before you read the inputs.
 *
 * They take pointers because they may change an input. That happens only in a rehearsal, which is
 * an extra run that looks for values kept between calls. A rehearsal's results are not judged. */
void given(const char *labels, void *doubles);
void given_array(const char *label, double *values, int count);
void given_integer(const char *label, int *value);

/* Names an enum input. `choices` has a word for each value from 0 up, as in "falling|rising". */
void given_choice(const char *label, void *value, const char *choices);

/* Returns true in one rehearsal, in which no input is changed. The experiment may then make a call
 * that ends where the case begins. That catches code that continues from its previous result. */
bool leading_up(void);

/* ---- Calling the student's code ---- */

/* Calls the student's function with these arguments, and gives its result. Use YOURS_VOID for a
 * function that returns nothing.
 *
 * The arguments are evaluated only in the child. A callback that the student's code calls may use
 * YOURS too, but the callback runs only in the child. The result may be any value, so compare an
 * integer with the right value before you use it as an index or a count. */
#define YOURS(function, ...) AS_YOURS(function, STUDENT(function)(__VA_ARGS__))
#define YOURS_VOID(function, ...) ((void)AS_YOURS(function, (STUDENT(function)(__VA_ARGS__), 0)))

/* Copies a variable from the child to the judge. Use it after YOURS, for a variable that the
 * student's code or a callback wrote to. The variable must hold only numbers, and no pointers. */
#define READ_BACK(variable) read_back(&(variable), sizeof(variable))
void read_back(void *data, size_t size);

/* To count how often the student's code calls a callback, call count_call in the callback.
 * calls_counted then returns the count for the last YOURS. After give_up_after, the case fails as
 * soon as the count goes over that limit, which stops an endless loop early. */
void count_call(void);
int calls_counted(void);
void give_up_after(int calls);

/* In a callback, LOG_CALL adds a number or a struct of numbers to a log. After YOURS, READ_LOG
 * declares `array` with the entries and `count` with their number, and empties the log. The array
 * has room for one more entry. The log holds 1 MiB, and entries that do not fit are dropped. */
#define LOG_CALL(...) log_call(VECTOR_COPY(__VA_ARGS__), sizeof(__VA_ARGS__))
#define READ_LOG(Type, array, count)                                                               \
    int count;                                                                                     \
    __typeof__(Type) *const array = read_log(sizeof(Type), &(count))

/* ---- Judging the results ----
 *
 * Each compare function returns whether the result is right, and the experiment continues either
 * way. To test against a limit and not a known value, use the require_ functions of
 * experiment.h. */

/* Compares the student's result with the known value. The error is |yours - known| / |size|, or
 * just |yours - known| if the size is 0. It must be below the check's tolerance. If the known value
 * is NaN or infinite, the result must be the same.
 *
 * compare_within has a tolerance of its own. compare_all compares a struct of doubles, with one
 * label for each field. compare_array compares an array, which has one label. */
bool compare(const char *label, double yours, double known, double size);
bool compare_within(const char *label, double yours, double known, double size, double tolerance);
bool compare_all(const char *labels, const void *yours, const void *known, double size);
bool compare_array(const char *label, const double *yours, const double *known, int count,
                   double size);

/* Requires equal values. Use it for counts, and for values that must not be rounded. */
bool compare_exactly(const char *label, double yours, double known);

/* Compares two values of an enum or a bool. `choices` is the same as in given_choice. */
bool compare_choice(const char *label, int yours, int known, const char *choices);

/* Compares a value at time t of a run. A series of these calls is also plotted against time. */
bool compare_at(double t, const char *label, double yours, double known, double size);

/* Names the place in a run for the comparisons that follow, as in where("step", 3). A NULL label
 * clears the place. */
void where(const char *label, double value);

/* ---- Judging a motion ----
 *
 * The require_ functions below take equal steps along a Motion, which must have a `step` or a
 * `slope`. The student is shown the first time at which the motion is wrong. */

/* Returns the test equation of measure/whirl.h as a Motion, and names its two rates as inputs.
 * `step` receives the pointer `whirl`, so the Whirl may be the first field of a larger case. */
Motion given_whirl(Whirl *whirl, double duration, const char *labels, MotionStep step);

/* Gives a known solution to a motion that has no formula for it. The grader solves `true_slope`
 * from the motion's `initial` state with its own RK4. Take enough steps to make its error as small
 * as rounding. */
Motion solved_finely(Motion motion, AnySlope true_slope, int steps);

/* Requires the distance from the known solution to stay below the check's tolerance. */
void require_motion(Motion motion, int steps);

/* Runs the motion with `coarsest` steps, and again with twice as many. The largest distance from
 * the known solution must fall by a factor of 2^order. The measured order may be off by
 * ORDER_SLACK. */
void require_convergence(Motion motion, int coarsest, double order);

/* Like require_convergence, but a higher order passes too. So does an error below `rounding`, which
 * is too small to measure an order from. */
void require_convergence_at_least(Motion motion, int coarsest, double order, double rounding);

/* Requires the relative change of a quantity to stay within the check's tolerance. */
void require_conserved(Motion motion, int steps, Quantity conserved, const char *label);

/* Requires the change in energy to equal the integral of the power. `steps` must be even. */
void require_balance(Motion motion, int steps, Quantity energy, Quantity power);

/* ---- Showing the evidence ---- */

/* Starts a table or a plot, and SHOW_ROW then adds its rows. The arguments are the fields of an
 * ExhibitStyle; see exhibit.h. */
#define SHOW(plot, title, ...) show((ExhibitStyle){plot, title, .columns = __VA_ARGS__})

/* Adds an error that the experiment measured itself to a plot of convergence, beside a line of the
 * expected order. Each call must have half the step of the call before. Returns the order that the
 * last two errors give, or NaN for the first call. */
double halving_row(double step, double error, double order);

/* ---- Used by the macros above ---- */

#define ADD_CASE(name, extreme, ...)                                                               \
    ({                                                                                             \
        __auto_type const value_ = (__VA_ARGS__);                                                  \
        __typeof__((void)0, value_) *const copy_ =                                                 \
            add_case(name, extreme, &value_, sizeof value_);                                       \
        copy_;                                                                                     \
    })

/* Like YOURS, for any expression that calls `function` through STUDENT, such as a budget_run. */
#define AS_YOURS(function, ...)                                                                    \
    ({                                                                                             \
        __typeof__(__VA_ARGS__) result_ = {0};                                                     \
        size_t depth_;                                                                             \
        if (yours_begin(#function, &depth_)) {                                                     \
            result_ = (__VA_ARGS__);                                                               \
        }                                                                                          \
        yours_end(depth_, &result_, sizeof result_);                                               \
        result_;                                                                                   \
    })

void *add_case(const char *name, bool extreme, const void *value, size_t size)
    __attribute__((returns_nonnull));
void log_call(const void *entry, size_t size);
void *read_log(size_t size, int *count);
bool yours_begin(const char *function, size_t *depth);
void yours_end(size_t depth, void *result, size_t size);

#pragma GCC visibility pop

#endif
