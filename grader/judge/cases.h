/* The library that checks are written with. "Writing a lab" in the manual teaches it.
 *
 * A check is a list of named cases, and one experiment that is run on each of them. The experiment
 * runs twice. In a confined child, YOURS calls the student's function and records the result. In
 * the judge, YOURS plays that record back, and the comparisons decide the verdict. So an experiment
 * may depend only on its case and on those results: it draws nothing, and keeps nothing.
 *
 * A label is a name with an optional unit, as in "h (s)". Bars separate the labels of a struct or
 * an array of doubles, as in "q (m)|v (m/s)". Every name and label is a string literal, or comes
 * from `words`. */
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

/* Each begins a LabCheck: its name, the function that lists its cases, and its experiment. The
 * comparisons of the first allow ROUNDING_TOLERANCE. */
#define CHECK(called, list, run) .name = (called), .cases = (list), .experiment = (run)
#define CHECK_WITHIN(called, list, run, limit) CHECK(called, list, run), .tolerance = (limit)

/* A few operations on doubles leave a relative error near 1e-16, and one float leaves 1e-8. */
#define ROUNDING_TOLERANCE 1e-12

/* ---- Listing the cases ---- */

/* Each adds a copy of a value as a case, and returns a pointer through which it can be adjusted.
 * List the most ordinary case first: the student is shown the first that fails. An extreme case has
 * inputs that few would think of trying, such as tiny or huge ones. */
#define CASE(name, ...) ADD_CASE(name, false, __VA_ARGS__)
#define EXTREME_CASE(name, ...) ADD_CASE(name, true, __VA_ARGS__)

/* Spans as people type them. On these, a summed time, start + n h and (end - start) / h each round
 * up in one span and down in another. The list ends with a NULL name. */
typedef struct {
    const char *name;
    double start, end, h; /* s */
    int steps;
} RoundSpan;
extern const RoundSpan ROUND_SPANS[];

/* The cases that are added after this call get another experiment than the check's own. */
void use_experiment(CaseExperiment experiment);

/* A formatted name or label. */
const char *words(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* ---- Naming the inputs ---- */

/* An experiment begins by naming its inputs, before it reads them. The student is shown them. To
 * find a value that is kept between calls, the library also changes each in turn, in an extra run
 * whose results are not judged. */
void given(const char *labels, void *doubles);
void given_array(const char *label, double *values, int count);
void given_integer(const char *label, int *value);

/* For an enum. `choices` has a word for each of its values from 0 on, as in "falling|rising". */
void given_choice(const char *label, void *value, const char *choices);

/* True in one extra run, in which no input is changed. An experiment may use it for a call that
 * ends where the case begins, to find code that carries on from its last result. */
bool leading_up(void);

/* ---- Calling the student ---- */

/* The result of the student's function. The arguments are evaluated in the child alone. A callback
 * that the student's code calls may use YOURS too; it then runs in the child alone.
 *
 * A result may hold anything. Compare a whole number before you use it as an index or a count. */
#define YOURS(function, ...) AS_YOURS(function, STUDENT(function)(__VA_ARGS__))
#define YOURS_VOID(function, ...) ((void)AS_YOURS(function, (STUDENT(function)(__VA_ARGS__), 0)))

/* After a call: brings over from the child what the student's code or a callback wrote there. It
 * must be numbers only, and never a pointer. */
#define READ_BACK(variable) read_back(&(variable), sizeof(variable))
void read_back(void *data, size_t size);

/* A callback counts itself with count_call, and calls_counted gives the count for the last YOURS.
 * After give_up_after, a count past that limit fails the case at once, where it might have hung. */
void count_call(void);
int calls_counted(void);
void give_up_after(int calls);

/* A callback may log a number, or a struct of numbers. After the call, READ_LOG declares an array
 * of all that were logged and their count, and empties the log. The array has room for one more
 * entry. The log holds 1 MiB, and drops what does not fit. */
#define LOG_CALL(...) log_call(VECTOR_COPY(__VA_ARGS__), sizeof(__VA_ARGS__))
#define READ_LOG(Type, array, count)                                                               \
    int count;                                                                                     \
    __typeof__(Type) *const array = read_log(sizeof(Type), &(count))

/* ---- Judging the results ----
 *
 * Each returns whether the result is right. The experiment goes on either way. The require_
 * functions of experiment.h work here too, for a limit that is not a known value. */

/* The error is |yours - known| / size, or the bare difference if the size is 0. It must be below
 * the check's tolerance. A known NaN or infinity must be matched. */
bool compare(const char *label, double yours, double known, double size);
bool compare_within(const char *label, double yours, double known, double size, double tolerance);
bool compare_all(const char *labels, const void *yours, const void *known, double size);
bool compare_array(const char *label, const double *yours, const double *known, int count,
                   double size);

/* For counts, and for values that must not be rounded. */
bool compare_exactly(const char *label, double yours, double known);

/* For an enum or a bool. `choices` is as for given_choice. */
bool compare_choice(const char *label, int yours, int known, const char *choices);

/* One of a row of comparisons along a run, which are also plotted against the time. */
bool compare_at(double t, const char *label, double yours, double known, double size);

/* Says where in a run the next comparisons are, as in where("step", 3). NULL ends that. */
void where(const char *label, double value);

/* ---- Judging a motion ----
 *
 * Each takes equal steps along a Motion that has a `step` or a `slope`. The student is shown the
 * first place at which it is wrong. */

/* Names the rates of a whirl, and returns its motion. The Whirl may be the first field of a larger
 * case, which `step` is then handed. */
Motion given_whirl(Whirl *whirl, double duration, const char *labels, MotionStep step);

/* For a motion with no closed form. Its known solution becomes a run of the grader's own RK4 on the
 * true slope, from the initial state. Take enough steps to leave only rounding. */
Motion solved_finely(Motion motion, AnySlope true_slope, int steps);

/* The distance from the known solution must stay below the check's tolerance. */
void require_motion(Motion motion, int steps);

/* Halving the step must divide the largest such distance by 2^order. */
void require_convergence(Motion motion, int coarsest, double order);

/* The same where a better method is allowed. An error below `rounding` shows no order, and passes.
 */
void require_convergence_at_least(Motion motion, int coarsest, double order, double rounding);

/* The relative change of a quantity, which keeps its sign, must stay within the tolerance. */
void require_conserved(Motion motion, int steps, Quantity conserved, const char *label);

/* The energy must change by the integral of the power. `steps` is even. */
void require_balance(Motion motion, int steps, Quantity energy, Quantity power);

/* ---- Showing the evidence ---- */

/* Starts a table or a plot, to which SHOW_ROW adds. The arguments are those of an ExhibitStyle. */
#define SHOW(plot, title, ...) show((ExhibitStyle){plot, title, .columns = __VA_ARGS__})

/* For errors that the experiment measures itself, each at half the step of the one before. It plots
 * them beside the expected order, and returns the order of the last two. */
double halving_row(double step, double error, double order);

/* ---- What the macros are made of ---- */

#define ADD_CASE(name, extreme, ...)                                                               \
    ({                                                                                             \
        __auto_type const value_ = (__VA_ARGS__);                                                  \
        __typeof__((void)0, value_) *const copy_ =                                                 \
            add_case(name, extreme, &value_, sizeof value_);                                       \
        copy_;                                                                                     \
    })

/* The value of any expression that calls `function` through STUDENT, such as a budget_run. */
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
