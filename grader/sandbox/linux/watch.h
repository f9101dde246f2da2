/* Watches a program and all that it starts, as a debugger would, to learn what the kernel did to
 * them. A compiler's exit status does not tell: gcc exits with 1 after a syntax error, after it was
 * refused memory, and after one of its parts was killed. */
#ifndef SIMLAB_SANDBOX_LINUX_WATCH_H
#define SIMLAB_SANDBOX_LINUX_WATCH_H

#include <stdbool.h>

/* What happened to at least one of the processes. */
typedef struct {
    bool past_time;
    bool past_memory;
    bool past_file_size;
    bool killed;
} Sightings;

/* For a Launch's `prepare`. It forks, and returns only in the child, which goes on to start the
 * program. The parent fills in `shared`, which must be shared memory, and ends as the program does.
 * Where ptrace is not allowed, only the program's own end is seen. False, with errno set, if it
 * cannot fork. */
bool watch_next_program(Sightings *shared);

#endif
