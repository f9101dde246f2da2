#include "sandbox/trial.h"

#include "base/system/system.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

enum {
    UNCONFINED_SECONDS = 20,
    TRIAL_FILE_SIZE = 1 << 20,
};

/* Limits count CPU time, so that load changes no grade. A limit by the clock backs them up. It can
 * be long under seccomp, where no call can wait. Without seccomp, only this limit ends code that
 * waits. */
static const double FILTERED_WALL_SECONDS = 120.0;
static const double UNFILTERED_WALL_SECONDS = 30.0;

typedef struct {
    const Trial *trial;
    Reply *reply;
    Confinement confinement;
} Child;

static bool prepare(const void *context)
{
    const Child *child = context;
    return confine(&child->confinement) && child_prepare(child->trial, child->reply);
}

static int perform(const void *context)
{
    child_perform(((const Child *)context)->trial);
}

static Confinement confinement_for(const Library *library)
{
    if (library->unconfined_path) {
        return (Confinement){.cpu_seconds = UNCONFINED_SECONDS};
    }
    return (Confinement){
        .guards = library->guards,
        .cpu_seconds = TRIAL_SECONDS,
        .memory = own_address_space() + TRIAL_MEMORY,
        .file_size = TRIAL_FILE_SIZE,
    };
}

double trial_wall_seconds(const Guards *guards)
{
    return guards->seccomp ? FILTERED_WALL_SECONDS : UNFILTERED_WALL_SECONDS;
}

bool trial_stopped_from_outside(const Guards *guards, const Exit *exit, unsigned cpu_seconds)
{
    const bool killed = exit->signal == SIGTERM || exit->signal == SIGHUP ||
                        (exit->signal == SIGKILL && exit->cpu_seconds < cpu_seconds);
    return guards->seccomp && (exit->timed_out || killed);
}

bool trial_run(const Trial *trial, Observation *observation, Error *error)
{
    *observation = (Observation){0};
    const size_t size = sizeof(Reply) + REPLY_CAPACITY * sizeof(double);
    Reply *reply = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (reply == MAP_FAILED) {
        return FAILURE(error, "no memory for an experiment: %s", strerror(errno));
    }
    if (trial->library->in_this_process) {
        child_prepare(trial, reply);
        child_perform(trial);
    }
    const Child child = {trial, reply, confinement_for(trial->library)};
    const Guards *guards = &child.confinement.guards;
    const Launch launch = {
        .body = perform,
        .prepare = prepare,
        .context = &child,
        .kept_descriptor = trial->library->file.descriptor,
        .output_limit = OUTPUT_LIMIT,
        .wall_seconds = trial_wall_seconds(guards),
        .untrusted = true,
    };
    Exit exit;
    bool ok = process_run(&launch, &exit, error);
    if (ok && trial_stopped_from_outside(guards, &exit, TRIAL_SECONDS)) {
        error_format(error, "an experiment was stopped from outside; the machine may be "
                            "overloaded, so try again");
        ok = false;
    }
    if (ok) {
        *observation = reply_read(reply, REPLY_CAPACITY, &exit);
    }
    text_free(&exit.output);
    munmap(reply, size);
    return ok;
}
