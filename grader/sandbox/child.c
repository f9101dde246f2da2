#include "sandbox/child.h"

#include "base/memory.h"
#include "base/system/system.h"
#include "sandbox/calls.h"
#include "sandbox/kernel.h"
#include "sandbox/trial.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A fault within this distance below the stack's start counts as a stack overflow. */
static const uintptr_t STACK_REACH = (uintptr_t)128 << 20;

typedef struct {
    const char *name;
    AnyFunction function;
} Found;

enum {
    MOST_DEPTH = 8,
    /* A call that makes this many others is probably looping. An endless loop makes millions. */
    LOOPING_CALLS = 20000,
};

/* A call of the library that is in progress. */
typedef struct {
    const char *name;
    size_t inner_calls;
} Frame;

static Frame frames[MOST_DEPTH];
static size_t depth;
static size_t looping_depth; /* of the call that the reply names as looping, from 1; or 0 */

static Reply *reply; /* NULL in the judge */
static void *library;
static uintptr_t stack_start;
static Found found[32];
static size_t found_count;

static _Noreturn void end(Ending ending)
{
    reply->ending = ending;
    _exit(0);
}

static void on_attempt(Attempt attempt)
{
    end(attempt == ATTEMPT_FILE      ? ENDING_FILE
        : attempt == ATTEMPT_PROCESS ? ENDING_PROCESS
                                     : ENDING_NETWORK);
}

/* It runs once. On its return the fault happens again, and ends the process. */
static void on_fault(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number;
    (void)context;
    const uintptr_t below = stack_start - (uintptr_t)info->si_addr;
    reply->ending = below < STACK_REACH ? ENDING_STACK_OVERFLOW : ENDING_CRASH;
}

static void flush_prints(void)
{
    fflush(stdout);
    fflush(stderr);
}

/* Registered last, so it runs first, and the judge's own exit handlers never run here. */
static void on_exit_call(void)
{
    flush_prints();
    end(ENDING_EXIT);
}

static bool catch_faults(void)
{
    static char spare_stack[1 << 16];
    stack_start = (uintptr_t)__builtin_frame_address(0);
    const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    const struct sigaction fault = {.sa_sigaction = on_fault,
                                    .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    signal(SIGFPE, SIG_DFL);
    signal(SIGBUS, SIG_DFL);
    return sigaltstack(&spare, NULL) == 0 && sigaction(SIGSEGV, &fault, NULL) == 0 &&
           atexit(on_exit_call) == 0;
}

bool child_prepare(const Trial *trial, Reply *shared)
{
    /* Unbuffered, a debugging print in every step would eat into the time limit. */
    static char buffers[2][1 << 13];
    const int buffering = trial->prompt_output || trial->library->in_this_process ? _IOLBF : _IOFBF;
    setvbuf(stdout, buffers[0], buffering, sizeof buffers[0]);
    setvbuf(stderr, buffers[1], buffering, sizeof buffers[1]);
    reply = shared;
    const Library *target = trial->library;
    if (target->unconfined_path) {
        return true;
    }
    /* Otherwise a time stamp in a debugging print would open the time zone's file. */
    static char *only_time_zone[] = {"TZ=:", NULL};
    environ = only_time_zone;
    tzset();
    return lseek(target->file.descriptor, 0, SEEK_SET) == 0 && catch_faults() &&
           (!target->guards.seccomp || seccomp_restrict(target->file.descriptor, on_attempt));
}

void child_perform(const Trial *trial)
{
    const char *unconfined = trial->library->unconfined_path;
    library =
        dlopen(unconfined ? unconfined : trial->library->file.path.text, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        flush_prints();
        end(ENDING_NOT_LOADED);
    }
    trial->experiment(trial->setup);
    flush_prints();
    if (unconfined) {
        reply->ending = ENDING_FINISHED;
        exit(0); /* gcov writes its counts now */
    }
    end(ENDING_FINISHED);
}

static void insist_on_child(const char *macro)
{
    if (!reply) {
        fprintf(stderr, "simlab: a check uses %s outside an experiment\n", macro);
        exit(EXIT_FAULT);
    }
}

static void name_as_running(const char *name)
{
    static const char *latest = "";
    if (name != latest) {
        strncpy(reply->function, name, sizeof reply->function - 1);
        latest = name;
    }
}

size_t calls_depth(void)
{
    return depth;
}

void calls_enter(const char *name)
{
    if (depth > 0 && depth <= MOST_DEPTH && !looping_depth &&
        ++frames[depth - 1].inner_calls >= LOOPING_CALLS) {
        strncpy(reply->looping, frames[depth - 1].name, sizeof reply->looping - 1);
        looping_depth = depth;
    }
    if (depth < MOST_DEPTH) {
        frames[depth] = (Frame){name, 0};
    }
    depth++;
    name_as_running(name);
}

void calls_return(size_t to_depth)
{
    depth = to_depth;
    if (looping_depth > depth) {
        reply->looping[0] = '\0';
        looping_depth = 0;
    }
    if (depth > 0 && depth <= MOST_DEPTH) {
        name_as_running(frames[depth - 1].name);
    }
}

AnyFunction child_function(const char *name)
{
    insist_on_child("STUDENT");
    name_as_running(name);
    for (size_t i = 0; i < found_count; i++) {
        if (found[i].name == name) {
            return found[i].function;
        }
    }
    const AnyFunction function = (AnyFunction)dlsym(library, name);
    if (!function) {
        end(ENDING_MISSING_FUNCTION);
    }
    if (found_count < COUNT_OF(found)) {
        found[found_count++] = (Found){name, function};
    }
    return function;
}

void child_record_bytes(const void *data, size_t size)
{
    const size_t count = (size + sizeof(double) - 1) / sizeof(double);
    if (reply->count > REPLY_CAPACITY || count > REPLY_CAPACITY - reply->count) {
        end(ENDING_TOO_MUCH);
    }
    memcpy(reply->values + reply->count, data, size);
    reply->count += count;
}

void child_record(const double *values, size_t count)
{
    insist_on_child("RECORD");
    child_record_bytes(values, count * sizeof *values);
}
