#include "sandbox/guards.h"

#include "base/system/system.h"
#include "sandbox/kernel.h"

#include <errno.h>
#include <grp.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    STACK_SIZE = 8 << 20,
};

Guards guards_probe(void)
{
    const bool landlock = landlock_available();
    return (Guards){
        .landlock = landlock,
        .seccomp = seccomp_available(),
        .user = !landlock && geteuid() == 0 ? spare_user() : 0,
    };
}

bool guards_are_only_limits(const Guards *guards)
{
    return !guards->landlock && !guards->seccomp && !guards->user;
}

void guards_name(const Guards *guards, StringList *names)
{
    list_add(names, "limits");
    if (guards->landlock) {
        list_add(names, "landlock");
    }
    if (guards->seccomp) {
        list_add(names, "seccomp");
    }
    if (guards->user) {
        list_add(names, "own-user");
    }
}

bool guards_hand_over(const Guards *guards, const char *folder)
{
    if (!guards->user) {
        return true;
    }
    StringList names = {0};
    folder_list(folder, "", &names);
    list_add(&names, ".");
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        const Path path = path_format("%s/%s", folder, names.items[i]);
        ok = lchown(path.text, guards->user, guards->user) == 0;
    }
    list_free(&names);
    return ok;
}

/* A limit that is already tighter stays. */
static bool set_limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) {
        return false;
    }
    limit.rlim_max = hard < limit.rlim_max ? hard : limit.rlim_max;
    limit.rlim_cur = soft < limit.rlim_max ? soft : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

/* macOS refuses a limit that is below the address space that it has reserved for the process, and
 * that is more than a compiler's limit. The compiler then runs without one. */
static bool limit_memory(rlim_t memory)
{
    return set_limit(RLIMIT_AS, memory, memory) || errno == EINVAL;
}

static bool set_limits(const Confinement *confinement)
{
    const rlim_t cpu = confinement->cpu_seconds;
    const rlim_t memory = confinement->memory;
    const rlim_t file_size = confinement->file_size;
    /* SIGXCPU tells a hang from any other death; the hard limit is for code that ignores it. */
    signal(SIGXCPU, SIG_DFL);
    return set_limit(RLIMIT_CORE, 0, 0) && set_limit(RLIMIT_STACK, STACK_SIZE, RLIM_INFINITY) &&
           (!cpu || set_limit(RLIMIT_CPU, cpu, cpu + 1)) && (!memory || limit_memory(memory)) &&
           (!file_size || set_limit(RLIMIT_FSIZE, file_size, file_size));
}

static bool become(uid_t user)
{
    const pid_t parent = getppid();
    if (setgroups(0, NULL) != 0 || setgid(user) != 0 || setuid(user) != 0) {
        return false;
    }
    die_with_parent(parent, SIGKILL);
    return true;
}

bool confine(const Confinement *confinement)
{
    const Guards *guards = &confinement->guards;
    sigset_t none;
    sigemptyset(&none);
    return sigprocmask(SIG_SETMASK, &none, NULL) == 0 &&
           (!guards->landlock || landlock_restrict(confinement->readable, confinement->writable)) &&
           (!guards->user || become(guards->user)) && set_limits(confinement);
}
