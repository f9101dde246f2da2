/* Starts a debugger in the student's function, on the call that fails. */
#ifndef SIMLAB_STUDENT_DEBUG_H
#define SIMLAB_STUDENT_DEBUG_H

#include "judge/judge.h"

/* Its script is templates/start.<name>. */
typedef struct {
    const char *name;
    const char *command;     /* the words before the program to debug */
    const char *stop_format; /* sets a breakpoint, given a lab and one of its functions */
    const char *show_locals; /* what the student types to see the local variables */
} Debugger;

/* gdb, or else lldb, which a Mac has. NULL if there is neither. */
const Debugger *debugger_find(Error *error);

/* The debugger replaces this process, so this returns only if it cannot start. */
bool debug_start(const Debugger *debugger, const Judge *judge, const Text *source, uint64_t seed,
                 const CheckResult *check, Error *error);

#endif
