/* The guards that only Linux has. linux/ implements them, and posix/ reports that they are absent.
 * A function that restricts the process returns false, with errno set, if it fails. */
#ifndef SIMLAB_SANDBOX_KERNEL_H
#define SIMLAB_SANDBOX_KERNEL_H

#include "base/list.h"

#include <sys/types.h>

/* Landlock limits which files a process and its children may open. */
bool landlock_available(void);

/* Either may be NULL. A readable path that does not exist is passed over. */
bool landlock_restrict(const StringList *readable, const char *writable);

/* An unprivileged user that no account and no other judge has, or 0 if there is none. */
uid_t spare_user(void);

/* seccomp filters system calls. Filtered code can compute, allocate, read the clock and use the
 * descriptors that it has. A sleep returns at once, and other calls fail. */
bool seccomp_available(void);

/* Attempts that end the process, since they cannot be part of a solution. */
typedef enum {
    ATTEMPT_FILE,
    ATTEMPT_PROCESS,
    ATTEMPT_NETWORK,
    ATTEMPT_COUNT,
} Attempt;

/* No file can be opened afterwards. The first try, which is dlopen's, is answered with the
 * descriptor `library`; so the library's constructors already run under the whole filter.
 * `caught` is called from a signal handler and must not return. */
bool seccomp_restrict(int library, void (*caught)(Attempt attempt));

/* Stands in for open(2), in a signal handler. It returns a descriptor, or -1 with errno set. */
typedef int (*OpenFile)(const char *path, int flags);

/* The filter for a Check suite, which needs a temporary file. No path reaches the kernel:
 * `open_file` answers each try to open one. A try to make a process or a socket just fails. */
bool seccomp_restrict_suite(OpenFile open_file);

/* What happened to a watched program, or to any process that it started. */
typedef struct {
    bool past_time;
    bool past_memory;
    bool past_file_size;
    bool killed;
} Sightings;

/* Watches a program as a debugger would. A compiler's exit status tells too little: gcc exits with
 * 1 after a syntax error, after it was refused memory, and after one of its parts was killed.
 *
 * Call it from a Launch's `prepare`. It forks, and returns only in the child, which goes on to
 * start the program. The parent fills in `shared`, which must be shared memory, and ends as the
 * program does. Where ptrace is not allowed, only the program's own end is seen. */
bool watch_next_program(Sightings *shared);

#endif
