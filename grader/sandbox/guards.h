/* What this machine offers against untrusted code, and how a child puts itself under it. */
#ifndef SIMLAB_SANDBOX_GUARDS_H
#define SIMLAB_SANDBOX_GUARDS_H

#include "base/list.h"

#include <sys/types.h>

typedef struct {
    bool landlock; /* files are limited to a list */
    bool seccomp;  /* system calls are limited to a list */
    uid_t user;    /* root without Landlock: an unprivileged user for this judge alone; else 0 */
} Guards;

Guards guards_probe(void);
bool guards_are_only_limits(const Guards *guards);

/* Adds the names of those in force: limits, landlock, seccomp, own-user. */
void guards_name(const Guards *guards, StringList *names);

/* A limit of 0 is no limit. */
typedef struct {
    Guards guards;
    unsigned cpu_seconds;
    size_t memory;              /* address space, in bytes */
    size_t file_size;           /* in bytes */
    const StringList *readable; /* optional: files and folders that may be read and run */
    const char *writable;       /* optional: the one folder that may be changed */
} Confinement;

/* Hands the folder and the files in it to the guards' user, if there is one. */
bool guards_hand_over(const Guards *guards, const char *folder);

/* Only a child process calls this, since it cannot be undone. On failure errno says why. The filter
 * on system calls is a further step, since a compiler could not work under it. */
bool confine(const Confinement *confinement);

#endif
