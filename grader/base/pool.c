#include "base/pool.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "base/system/system.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Pool *pool;
    size_t index;
    Process process;
} Slot;

typedef struct {
    const Pool *pool;
    Slot *slots; /* the first `running` are in use */
    struct pollfd *watches;
    size_t running;
    size_t started;
    bool ok;
} Run;

static int run_job(const void *context)
{
    const Slot *slot = context;
    return slot->pool->job(slot->index, slot->pool->context);
}

/* A terminal gets one line that counts up; a log gets a line for each quarter. */
static void show_progress(const Pool *pool, size_t finished)
{
    if (!pool->progress) {
        return;
    }
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%s %zu / %zu%s", pool->progress, finished, pool->count,
                finished == pool->count ? "\n" : "");
    } else if (4 * finished / pool->count != 4 * (finished - 1) / pool->count) {
        fprintf(stderr, "%s %zu / %zu\n", pool->progress, finished, pool->count);
    }
}

static void start_one(Run *run, Error *error)
{
    Slot *slot = &run->slots[run->running];
    *slot = (Slot){.pool = run->pool, .index = run->started};
    const Launch launch = {.body = run_job, .context = slot, .capture = CAPTURE_OUTPUT};
    run->ok = process_start(&launch, &slot->process, error);
    run->running += run->ok;
    run->started += run->ok;
}

static void finish_one(Run *run, Slot *slot, Error *error)
{
    Exit exit = process_finish(&slot->process);
    if (run->ok) {
        run->ok = run->pool->done(slot->index, &exit, run->pool->context, error);
    }
    text_free(&exit.output);
    *slot = run->slots[--run->running];
    show_progress(run->pool, run->started - run->running);
}

static void attend(Run *run, Error *error)
{
    for (size_t i = 0; i < run->running; i++) {
        run->watches[i] = (struct pollfd){.fd = run->slots[i].process.output, .events = POLLIN};
    }
    poll(run->watches, run->running, 1000);
    scratch_obey_interrupt();
    for (size_t i = run->running; i-- > 0;) {
        if (run->watches[i].revents) {
            process_read(&run->slots[i].process);
        }
        if (run->slots[i].process.output < 0) {
            finish_one(run, &run->slots[i], error);
        }
    }
}

bool pool_run(const Pool *pool, Error *error)
{
    /* The spare job keeps a core busy while this process takes in a result. */
    const size_t at_once = pool->at_once ? pool->at_once : usable_cores() + 1;
    Run run = {
        .pool = pool,
        .slots = allocate(at_once, sizeof(Slot)),
        .watches = allocate(at_once, sizeof(struct pollfd)),
        .ok = true,
    };
    while (run.running > 0 || (run.ok && run.started < pool->count)) {
        if (run.ok && run.started < pool->count && run.running < at_once) {
            start_one(&run, error);
        } else {
            attend(&run, error);
        }
    }
    free(run.slots);
    free(run.watches);
    return run.ok;
}

int job_status(bool ok, const Error *error)
{
    if (!ok) {
        fputs(error->message, stdout);
        return EXIT_FAULT;
    }
    return EXIT_DONE;
}
