/* What the drivers share: name=value arguments in, CSV out. */
#ifndef DRIVER_H
#define DRIVER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ANY_NUMBER,
    POSITIVE,
    NOT_NEGATIVE,
    WHOLE_POSITIVE,
} Range;

/* Either `number` or `word` points to a variable that holds the default. */
typedef struct {
    const char *name;
    const char *help; /* what it is, and its unit */
    double *number;
    size_t length; /* for a vector, typed with commas: how many numbers */
    Range range;
    const char **word;
    const char *choices; /* for a word: "rk4|euler" */
    bool *given;         /* optional: set when the user names this parameter */
} Parameter;

/* Reads the arguments into `parameters`, which ends with {0}. `help` lists them and exits. From
 * here on, whatever the lab's code prints goes to standard error, so that it stays out of the
 * CSV. */
void driver_start(int argc, char *const *argv, const Parameter *parameters);

/* Prints the message and exits with 2. */
_Noreturn void driver_refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A run from 0 to `end` takes steps of h, and shortens the last one. These return the number of
 * steps, and the time after `node` steps. */
long driver_step_count(double end, double h);
double driver_time(long node, double end, double h);

void driver_header(const char *columns);
void driver_row(const double *values, size_t count);

#define DRIVER_ROW(...)                                                                            \
    driver_row((const double[]){__VA_ARGS__},                                                      \
               sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

/* Returns the exit status: not 0 if the CSV could not be written. */
int driver_finish(void);

#endif
