/* The one way to start a process: another program, or a function in a forked copy of this one.
 * Its standard input is empty, and it inherits no other descriptor. On Linux it ends when its
 * parent does. */
#ifndef SIMLAB_BASE_PROCESS_H
#define SIMLAB_BASE_PROCESS_H

#include "base/error.h"
#include "base/text.h"

#include <sys/types.h>

typedef enum {
    CAPTURE_ALL,    /* standard output and standard error, mixed */
    CAPTURE_OUTPUT, /* standard error stays the caller's */
    CAPTURE_ERRORS, /* standard output goes to the launch's `kept_descriptor` */
    CAPTURE_NONE,
} Capture;

typedef struct {
    const char *const *argv;          /* the program, looked up along PATH */
    int (*body)(const void *context); /* or else a function, which returns the exit status */
    /* Optional: runs first, in the child. False, with errno set, fails the start. */
    bool (*prepare)(const void *context);
    const void *context;
    const char *directory;          /* optional */
    const char *const *environment; /* optional, for a program: replaces the caller's */
    int kept_descriptor;            /* optional: one that the child keeps */
    Capture capture;
    size_t output_limit; /* optional: longer output keeps both ends, and the cut is marked */
    double wall_seconds; /* optional */
    bool untrusted;      /* gets a process group of its own, all of which is killed at the end */
} Launch;

typedef struct {
    int status; /* -1 after a signal */
    int signal;
    bool timed_out;
    double cpu_seconds;
    Text output; /* raw bytes; the caller frees it */
} Exit;

/* False only if the process could not be started. */
bool process_run(const Launch *launch, Exit *exit, Error *error);

/* For trusted tools: also false if it does not exit with 0, and the error then quotes it. What it
 * printed is added to `output`, which may be NULL. */
bool process_succeeds(const Launch *launch, Text *output, Error *error);

/* process_run in parts, for running several at once. */
typedef struct {
    Launch launch;
    pid_t id;
    int output; /* the descriptor to poll; -1 at its end */
    double deadline;
    size_t bytes_cut;
    Exit exit;
} Process;

bool process_start(const Launch *launch, Process *process, Error *error);
void process_read(Process *process); /* once `output` is ready */
Exit process_finish(Process *process);

/* Closes all descriptors but the three standard ones and these two. */
void close_descriptors_except(int one, int other);

/* Seconds on a clock that never goes back. */
double clock_seconds(void);

#endif
