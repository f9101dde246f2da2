/* Runs one experiment on an untrusted library, in a fresh and confined child. */
#ifndef SIMLAB_SANDBOX_TRIAL_H
#define SIMLAB_SANDBOX_TRIAL_H

#include "sandbox/child.h"
#include "sandbox/library.h"
#include "sandbox/reply.h"

enum {
    TRIAL_SECONDS = 1,
    TRIAL_MEMORY = 256 << 20,
};

typedef struct {
    const Library *library;
    Experiment experiment;
    const void *setup;
    bool prompt_output; /* slower, but a crash loses no finished line of what was printed */
} Trial;

/* False means a fault of the grader or the machine, never of the library. */
bool trial_run(const Trial *trial, Observation *observation, Error *error);

/* The limit by the clock that backs up a limit on CPU time. */
double trial_wall_seconds(const Guards *guards);

/* Under seccomp a child can neither wait nor kill itself, so if it did either, the machine is at
 * fault. */
bool trial_stopped_from_outside(const Guards *guards, const Exit *exit, unsigned cpu_seconds);

/* The child's side, for trial_run alone. child_prepare comes before any untrusted code. */
bool child_prepare(const Trial *trial, Reply *shared);
_Noreturn void child_perform(const Trial *trial);

#endif
