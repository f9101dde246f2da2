/* POSIX has none of these guards. Untrusted code still gets its own process and its limits. */
#include "sandbox/kernel.h"

#include <errno.h>

static bool not_supported(void)
{
    errno = ENOSYS;
    return false;
}

bool landlock_available(void)
{
    return false;
}

bool landlock_restrict(const StringList *readable, const char *writable)
{
    (void)readable;
    (void)writable;
    return not_supported();
}

uid_t spare_user(void)
{
    return 0;
}

bool seccomp_available(void)
{
    return false;
}

bool seccomp_restrict(int library, void (*caught)(Attempt attempt))
{
    (void)library;
    (void)caught;
    return not_supported();
}

bool seccomp_restrict_suite(OpenFile open_file)
{
    (void)open_file;
    return not_supported();
}

bool watch_next_program(Sightings *shared)
{
    (void)shared;
    return true;
}
