#include "sandbox/kernel.h"

#include "base/process.h"

#include <elf.h>
#include <errno.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

#if defined(__x86_64__)
#define CALL_RESULT(registers) ((registers).rax)
#else
#define CALL_RESULT(registers) ((registers).regs[0])
#endif

enum {
    AT_SYSTEM_CALL = SIGTRAP | 0x80,
    KILLED_STATUS = 128, /* plus the signal, as a shell reports it */
};

static const long OPTIONS = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                            PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;

static bool was_refused_memory(pid_t process)
{
    struct user_regs_struct registers = {0};
    struct iovec place = {&registers, sizeof registers};
    return ptrace(PTRACE_GETREGSET, process, (long)NT_PRSTATUS, &place) == 0 &&
           (long)CALL_RESULT(registers) == -ENOMEM;
}

static void look_and_resume(pid_t process, int cause, Sightings *seen)
{
    seen->past_memory |= cause == AT_SYSTEM_CALL && was_refused_memory(process);
    seen->past_time |= cause == SIGXCPU;
    seen->past_file_size |= cause == SIGXFSZ;
    if (cause == SIGTRAP) {
        /* The first such stop is the program's start. Its children inherit the options. */
        ptrace(PTRACE_SETOPTIONS, process, 0L, OPTIONS);
    }
    const bool caused_by_watching = cause == AT_SYSTEM_CALL || cause == SIGTRAP || cause == SIGSTOP;
    ptrace(PTRACE_SYSCALL, process, 0L, caused_by_watching ? 0L : (long)cause);
}

/* Returns the program's exit status. */
static int watch_to_the_end(pid_t program, Sightings *seen)
{
    for (;;) {
        int status = 0;
        const pid_t process = waitpid(-1, &status, __WALL);
        if (process < 0 && errno == EINTR) {
            continue;
        }
        if (process < 0) {
            seen->killed = true;
            return KILLED_STATUS;
        }
        if (WIFSTOPPED(status)) {
            look_and_resume(process, WSTOPSIG(status), seen);
            continue;
        }
        const int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        seen->killed |= cause == SIGKILL || cause == SIGTERM || cause == SIGHUP || cause == SIGINT;
        if (process == program) {
            return cause ? KILLED_STATUS + cause : WEXITSTATUS(status);
        }
    }
}

bool watch_next_program(Sightings *shared)
{
    const pid_t program = fork();
    if (program > 0) {
        /* The caller waits until every copy of its pipes is closed. */
        close_descriptors_except(-1, -1);
        _exit(watch_to_the_end(program, shared));
    }
    if (program == 0) {
        ptrace(PTRACE_TRACEME, 0, 0L, 0L);
    }
    return program == 0;
}
