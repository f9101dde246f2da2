#include "base/process.h"

#include "base/scratch.h"
#include "base/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 100, /* between looks at the deadline */
    CUT_MARK_ROOM = 64,
};

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void close_between(int first, int last)
{
    if (first > last || close_descriptor_range(first, last)) {
        return;
    }
    StringList open_ones = {0};
    folder_list("/dev/fd", "", &open_ones);
    for (size_t i = 0; i < open_ones.count; i++) {
        const long descriptor = strtol(open_ones.items[i], NULL, 10);
        if (descriptor >= first && descriptor <= last) {
            close((int)descriptor);
        }
    }
    list_free(&open_ones);
}

void close_descriptors_except(int one, int other)
{
    const int kept[] = {one < other ? one : other, one < other ? other : one, INT32_MAX};
    int first = STDERR_FILENO + 1;
    for (size_t i = 0; i < 3; i++) {
        close_between(first, kept[i] - 1);
        if (kept[i] >= first && kept[i] < INT32_MAX) {
            first = kept[i] + 1;
        }
    }
}

/* Neither end is passed on to a program that is started later. */
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool connect_streams(const Launch *launch, int captured)
{
    const Capture capture = launch->capture;
    const int output = capture == CAPTURE_ERRORS ? launch->kept_descriptor : captured;
    const int nothing = open("/dev/null", O_RDONLY);
    return nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 &&
           (capture == CAPTURE_NONE || dup2(output, STDOUT_FILENO) >= 0) &&
           (capture == CAPTURE_NONE || capture == CAPTURE_OUTPUT ||
            dup2(captured, STDERR_FILENO) >= 0);
}

/* If the child cannot start, it writes its errno to the pipe `trouble`. That pipe is closed before
 * any untrusted code runs, so such code cannot pose as a fault of the grader. */
static _Noreturn void be_child(const Launch *launch, pid_t parent, int output, int trouble)
{
    scratch_disown();
    if (connect_streams(launch, output) && (!launch->untrusted || setpgid(0, 0) == 0) &&
        (!launch->directory || chdir(launch->directory) == 0)) {
        close_descriptors_except(trouble, launch->kept_descriptor);
        /* A trusted child gets the chance to clean up. */
        die_with_parent(parent, launch->untrusted ? SIGKILL : SIGTERM);
        if (!launch->prepare || launch->prepare(launch->context)) {
            if (launch->body) {
                close(trouble);
                const int status = launch->body(launch->context);
                exit(fflush(stdout) == 0 ? status : EXIT_FAULT);
            }
            fcntl(launch->kept_descriptor, F_SETFD, 0);
            environ = launch->environment ? (char **)launch->environment : environ;
            execvp(launch->argv[0], (char *const *)launch->argv);
        }
    }
    const int cause = errno;
    write_all(trouble, (const char *)&cause, sizeof cause);
    _exit(EXIT_FAULT);
}

static int await_launch(int trouble)
{
    int cause = 0;
    while (read(trouble, &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    return cause;
}

bool process_start(const Launch *launch, Process *process, Error *error)
{
    int output[2] = {-1, -1};
    int trouble[2] = {-1, -1};
    const pid_t parent = getpid();
    signal(SIGCHLD, SIG_DFL); /* if it was inherited as ignored, no child could be waited for */
    fflush(NULL);
    const bool piped = (launch->capture == CAPTURE_NONE || open_pipe(output)) && open_pipe(trouble);
    const pid_t id = piped ? fork() : -1;
    if (id == 0) {
        be_child(launch, parent, output[1], trouble[1]);
    }
    int cause = errno;
    close(output[1]);
    close(trouble[1]);
    if (id > 0) {
        cause = await_launch(trouble[0]);
    }
    close(trouble[0]);
    if (id < 0 || cause != 0) {
        close(output[0]);
        if (id > 0) {
            waitpid(id, NULL, 0);
        }
        return FAILURE(error, "cannot start %s: %s", launch->argv ? launch->argv[0] : "a process",
                       strerror(cause));
    }
    *process = (Process){
        .launch = *launch,
        .id = id,
        .output = output[0],
        .deadline = launch->wall_seconds > 0 ? clock_seconds() + launch->wall_seconds : HUGE_VAL,
    };
    return true;
}

static size_t head_length(const Process *process)
{
    return process->launch.output_limit * 3 / 4 - CUT_MARK_ROOM;
}

static void cut_middle(Process *process)
{
    Text *output = &process->exit.output;
    const size_t limit = process->launch.output_limit;
    if (limit == 0 || (output->length <= limit && process->bytes_cut == 0)) {
        return;
    }
    const size_t head = head_length(process);
    const size_t tail = limit / 4;
    memmove(output->data + head, output->data + output->length - tail, tail);
    process->bytes_cut += output->length - head - tail;
    text_truncate(output, head + tail);
}

static void mark_cut(Process *process)
{
    Text *output = &process->exit.output;
    const size_t head = head_length(process);
    Text marked = {0};
    text_append(&marked, output->data, head);
    text_format(&marked, "\n[... %zu bytes cut ...]\n", process->bytes_cut);
    text_append(&marked, output->data + head, output->length - head);
    text_free(output);
    *output = marked;
}

void process_read(Process *process)
{
    char block[16384];
    const ssize_t got = read(process->output, block, sizeof block);
    if (got > 0) {
        text_append(&process->exit.output, block, (size_t)got);
        cut_middle(process);
    } else if (got == 0 || errno != EINTR) {
        close(process->output);
        process->output = -1;
    }
}

/* The child is not collected yet, so no other process can get its id before its group is killed. */
static bool has_ended(const Process *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool may_go_on(Process *process)
{
    process->exit.timed_out = clock_seconds() > process->deadline;
    return !process->exit.timed_out && !scratch_interrupted();
}

static void drain(Process *process)
{
    while (process->output >= 0 && may_go_on(process)) {
        struct pollfd watch = {.fd = process->output, .events = POLLIN};
        if (poll(&watch, 1, PATIENCE_MS) > 0) {
            process_read(process);
        } else if (has_ended(process) && poll(&watch, 1, 0) == 0) {
            break; /* something that it started holds the pipe open */
        }
    }
    close(process->output);
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

/* SIGCHLD is unblocked only during the sleep. Otherwise it could arrive just before it, and be
 * missed. */
static void await_end(Process *process)
{
    sigset_t child_ended;
    sigset_t former;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &former);
    sigset_t asleep = former;
    sigdelset(&asleep, SIGCHLD);
    signal(SIGCHLD, wake_up);
    while (!has_ended(process) && may_go_on(process)) {
        pselect(0, NULL, NULL, NULL, &(struct timespec){.tv_nsec = PATIENCE_MS * 1000000L},
                &asleep);
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_SETMASK, &former, NULL);
}

Exit process_finish(Process *process)
{
    drain(process);
    await_end(process);
    if (process->launch.untrusted) {
        kill(-process->id, SIGKILL);
    }
    kill(process->id, process->launch.untrusted || process->exit.timed_out ? SIGKILL : SIGTERM);

    int status = 0;
    struct rusage usage = {0};
    while (wait4(process->id, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    scratch_obey_interrupt();
    if (process->bytes_cut > 0) {
        mark_cut(process);
    }
    process->exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    process->exit.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    process->exit.cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    return process->exit;
}

bool process_run(const Launch *launch, Exit *exit, Error *error)
{
    Process process;
    *exit = (Exit){.status = -1};
    if (!process_start(launch, &process, error)) {
        return false;
    }
    *exit = process_finish(&process);
    return true;
}

bool process_succeeds(const Launch *launch, Text *output, Error *error)
{
    Exit exit;
    if (!process_run(launch, &exit, error)) {
        return false;
    }
    if (exit.status != 0) {
        error_format(error, "%s %s%s%s", launch->argv ? path_name(launch->argv[0]) : "a process",
                     exit.timed_out ? "took too long" : "failed", exit.output.length ? ":\n" : "",
                     text_string(&exit.output));
    }
    if (output) {
        text_append(output, exit.output.data, exit.output.length);
    }
    text_free(&exit.output);
    return exit.status == 0;
}
