#include "sandbox/kernel.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define SET_RESULT(context, value) ((context)->uc_mcontext.gregs[REG_RAX] = (value))
#define ARGUMENT(context, index)                                                                   \
    ((context)->uc_mcontext.gregs[(const int[]){REG_RDI, REG_RSI, REG_RDX}[index]])
#elif defined(__aarch64__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define SET_RESULT(context, value) ((context)->uc_mcontext.regs[0] = (uint64_t)(long)(value))
#define ARGUMENT(context, index) ((context)->uc_mcontext.regs[index])
#else
#error "simlab's filter on system calls knows x86-64 and 64-bit Arm only"
#endif

#ifndef SYS_clone3
#define SYS_clone3 435 /* headers older than Linux 5.3 lack it */
#endif

typedef struct {
    int call;
    Attempt attempt;
} Forbidden;

typedef struct {
    struct sock_filter steps[128];
    unsigned short length;
} Filter;

/* qsort calls sysinfo to choose its method, and would choose at random if that call failed. */
static const int ALLOWED[] = {
    SYS_write,      SYS_writev,    SYS_read,         SYS_pread64,       SYS_lseek,
    SYS_close,      SYS_fstat,     SYS_brk,          SYS_mmap,          SYS_munmap,
    SYS_mremap,     SYS_getpid,    SYS_gettid,       SYS_mprotect,      SYS_madvise,
    SYS_getrandom,  SYS_getrusage, SYS_times,        SYS_clock_gettime, SYS_gettimeofday,
    SYS_exit_group, SYS_exit,      SYS_rt_sigreturn, SYS_sigaltstack,   SYS_sysinfo,
};

/* What Check does with its temporary file. */
static const int ALLOWED_TO_SUITES[] = {SYS_dup, SYS_ftruncate};

static const int SLEEPS[] = {SYS_nanosleep, SYS_clock_nanosleep};

static const Forbidden FORBIDDEN[] = {
    {SYS_openat, ATTEMPT_FILE},    {SYS_clone, ATTEMPT_PROCESS}, {SYS_clone3, ATTEMPT_PROCESS},
    {SYS_execve, ATTEMPT_PROCESS}, {SYS_kill, ATTEMPT_PROCESS},  {SYS_socket, ATTEMPT_NETWORK},
#ifdef SYS_open
    {SYS_open, ATTEMPT_FILE},      {SYS_creat, ATTEMPT_FILE},    {SYS_fork, ATTEMPT_PROCESS},
    {SYS_vfork, ATTEMPT_PROCESS},
#endif
};

static int unopened_library = -1;
static void (*on_attempt)(Attempt attempt);
static OpenFile on_open;

static void on_trap(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number;
    const Attempt attempt = (Attempt)info->si_errno; /* the data of SECCOMP_RET_TRAP */
    if (attempt == ATTEMPT_FILE && unopened_library >= 0) {
        SET_RESULT((ucontext_t *)context, unopened_library);
        unopened_library = -1;
    } else {
        on_attempt(attempt);
    }
}

static void on_suite_trap(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number;
    ucontext_t *call = context;
    const int former_errno = errno;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the register holds a pointer */
    const char *path = (const char *)ARGUMENT(call, 1);
    long result = -1;
    errno = EACCES;
    if (info->si_syscall == SYS_openat) {
        result = on_open(path, (int)ARGUMENT(call, 2));
    } else if (!path || !*path) {
        result = syscall(SYS_fstat, ARGUMENT(call, 0), ARGUMENT(call, 2));
    }
    SET_RESULT(call, result < 0 ? -errno : result);
    errno = former_errno;
}

static void add(Filter *filter, struct sock_filter step)
{
    filter->steps[filter->length++] = step;
}

static void load(Filter *filter, uint32_t offset)
{
    add(filter, (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
}

static void answer(Filter *filter, uint32_t action)
{
    add(filter, (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, action));
}

static void answer_if(Filter *filter, int value, uint32_t action)
{
    add(filter, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)value, 0, 1));
    answer(filter, action);
}

/* The calls share one answer, because the kernel compiles a short filter faster. */
static void answer_if_any(Filter *filter, const int *calls, size_t count, uint32_t action)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t others = (uint8_t)(count - 1 - i);
        add(filter, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)calls[i],
                                                 others, others == 0));
    }
    answer(filter, action);
}

static void answer_unless(Filter *filter, uint32_t value, uint32_t action)
{
    add(filter, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 1, 0));
    answer(filter, action);
}

static void add_experiment_rules(Filter *filter)
{
    answer_if(filter, SYS_newfstatat, SECCOMP_RET_ALLOW);
    for (size_t i = 0; i < COUNT_OF(FORBIDDEN); i++) {
        answer_if(filter, FORBIDDEN[i].call, SECCOMP_RET_TRAP | FORBIDDEN[i].attempt);
    }
}

static void add_suite_rules(Filter *filter)
{
    answer_if_any(filter, ALLOWED_TO_SUITES, COUNT_OF(ALLOWED_TO_SUITES), SECCOMP_RET_ALLOW);
    answer_if(filter, SYS_openat, SECCOMP_RET_TRAP);
    answer_if(filter, SYS_newfstatat, SECCOMP_RET_TRAP);
    /* fdopen asks how a descriptor was opened. Other requests could lock, or arrange a signal. */
    add(filter, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 4));
    load(filter, offsetof(struct seccomp_data, args[1]));
    answer_if(filter, F_GETFL, SECCOMP_RET_ALLOW);
    answer(filter, SECCOMP_RET_ERRNO | EINVAL);
}

static void write_filter(Filter *filter, void (*add_rules)(Filter *filter))
{
    /* The C library accepts this error from every call, futex included, without aborting. */
    const uint32_t refuse = SECCOMP_RET_ERRNO | EINVAL;

    /* The kernel works out a filter's answer to every call in advance, unless the filter reads an
     * argument. That takes longer than an experiment's few calls could ever save. */
    load(filter, offsetof(struct seccomp_data, args[0]));
    load(filter, offsetof(struct seccomp_data, arch));
    answer_unless(filter, ARCHITECTURE, refuse);
    load(filter, offsetof(struct seccomp_data, nr));
    answer_if_any(filter, ALLOWED, COUNT_OF(ALLOWED), SECCOMP_RET_ALLOW);
    answer_if_any(filter, SLEEPS, COUNT_OF(SLEEPS), SECCOMP_RET_ERRNO);
    add_rules(filter);
    /* abort() may send SIGABRT to this process, and nothing else may be sent. */
    answer_unless(filter, SYS_tgkill, refuse);
    load(filter, offsetof(struct seccomp_data, args[0]));
    answer_unless(filter, (uint32_t)getpid(), refuse);
    load(filter, offsetof(struct seccomp_data, args[2]));
    answer_unless(filter, SIGABRT, refuse);
    answer(filter, SECCOMP_RET_ALLOW);
}

bool seccomp_available(void)
{
    /* A kernel that has seccomp refuses the null address. Any other refuses the request itself. */
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL, 0, 0) != 0 && errno == EFAULT;
}

static bool install(void (*add_rules)(Filter *filter), void (*handler)(int, siginfo_t *, void *))
{
    Filter filter = {0};
    write_filter(&filter, add_rules);
    const struct sock_fprog program = {.len = filter.length, .filter = filter.steps};
    const struct sigaction trap = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO};
    return sigaction(SIGSYS, &trap, NULL) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program, 0, 0) == 0;
}

bool seccomp_restrict(int library, void (*caught)(Attempt attempt))
{
    unopened_library = library;
    on_attempt = caught;
    return install(add_experiment_rules, on_trap);
}

bool seccomp_restrict_suite(OpenFile open_file)
{
    on_open = open_file;
    return install(add_suite_rules, on_suite_trap);
}
