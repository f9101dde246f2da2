#include "sandbox/guards.h"

#include "base/system/system.h"
#include "sandbox/linux/landlock.h"
#include "sandbox/linux/seccomp.h"

#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    STACK_SIZE = 8 << 20,
    FAR_USERS = 1 << 30, /* plus a process id: no account, and no other judge, has it */
    NEAR_USERS = 61184,  /* for a container that maps only 16 bits; up to 65519 is unassigned */
    NEAR_USER_COUNT = 4336,
};

static uid_t spare_user(void)
{
    Text map = {0};
    Error unknown;
    unsigned long mapped = file_read("/proc/self/uid_map", 4096, &map, &unknown) ? 0 : UINT32_MAX;
    StringList numbers = {0};
    list_split(&numbers, text_string(&map), " \n");
    for (size_t i = 2; i < numbers.count; i += 3) {
        mapped += strtoul(numbers.items[i], NULL, 10);
    }
    list_free(&numbers);
    text_free(&map);
    if (mapped == UINT32_MAX) {
        return FAR_USERS + (uid_t)getpid();
    }
    return mapped >= NEAR_USERS + NEAR_USER_COUNT ? NEAR_USERS + (uid_t)getpid() % NEAR_USER_COUNT
                                                  : 0;
}

Guards guards_probe(void)
{
    const bool landlock = landlock_available();
    return (Guards){
        .landlock = landlock,
        .seccomp = seccomp_available(),
        .user = !landlock && geteuid() == 0 ? spare_user() : 0,
    };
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

static bool set_limits(const Confinement *confinement)
{
    const rlim_t cpu = confinement->cpu_seconds;
    const rlim_t memory = confinement->memory;
    const rlim_t file_size = confinement->file_size;
    /* SIGXCPU tells a hang from any other death; the hard limit is for code that ignores it. */
    signal(SIGXCPU, SIG_DFL);
    return set_limit(RLIMIT_CORE, 0, 0) && set_limit(RLIMIT_STACK, STACK_SIZE, RLIM_INFINITY) &&
           (!cpu || set_limit(RLIMIT_CPU, cpu, cpu + 1)) &&
           (!memory || set_limit(RLIMIT_AS, memory, memory)) &&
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
