/* A function that can fail returns false, and says in an Error what failed, why, and the remedy. */
#ifndef SIMLAB_BASE_ERROR_H
#define SIMLAB_BASE_ERROR_H

#include <stdbool.h>

typedef enum {
    EXIT_DONE = 0,
    EXIT_NOT_MET = 1, /* the command worked, and what it examined falls short */
    EXIT_FAULT = 2,   /* a wrong call, or a fault of the grader */
} ExitStatus;

typedef struct {
    char message[2048];
} Error;

/* The arguments may include the error's own message, to put context around it. */
void error_format(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* return FAILURE(error, "cannot read %s", path); */
#define FAILURE(...) (error_format(__VA_ARGS__), false)

/* Prints the message, and ends the program with EXIT_FAULT. It is for the few faults that no
 * caller could handle, such as running out of memory. */
_Noreturn void stop_with_fault(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
