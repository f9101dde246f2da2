#include "student/simulator.h"

#include "base/memory.h"
#include "base/scratch.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    REMARKS_LIMIT = 1600,
    PATIENCE_MS = 100, /* between looks at the deadline */
};

bool simulator_ended_well(const Exit *exit, Error *error)
{
    if (exit->signal) {
        return FAILURE(error, "the simulator was stopped: %s", strsignal(exit->signal));
    }
    if (exit->status != 0) {
        return FAILURE(error, "the simulator ended with status %d", exit->status);
    }
    return true;
}

/* Reads until the output ends, the time is up, or the rows are refused. Only the last is false. */
static bool read_output(Process *process, int output, Rows *rows, Error *error)
{
    while (clock_seconds() <= process->deadline && !scratch_interrupted()) {
        struct pollfd watches[] = {{output, POLLIN, 0}, {process->output, POLLIN, 0}};
        poll(watches, COUNT_OF(watches), PATIENCE_MS);
        if (watches[1].revents) {
            process_read(process);
        }
        if (watches[0].revents) {
            char block[1 << 16];
            const ssize_t got = read(output, block, sizeof block);
            if (got <= 0) {
                break;
            }
            if (!rows_feed(rows, block, (size_t)got, error)) {
                return false;
            }
        }
    }
    return true;
}

bool simulator_read(const Launch *launch, Rows *rows, Error *error)
{
    int output[2];
    if (pipe(output) != 0) {
        return FAILURE(error, "cannot start the simulator: %s", strerror(errno));
    }
    Launch piped = *launch;
    piped.capture = CAPTURE_ERRORS;
    piped.kept_descriptor = output[1];
    piped.output_limit = REMARKS_LIMIT;
    piped.untrusted = true;
    Process process;
    const bool started = process_start(&piped, &process, error);
    close(output[1]);
    if (!started) {
        close(output[0]);
        return false;
    }
    const bool accepted = read_output(&process, output[0], rows, error);
    if (!accepted) {
        process.deadline = 0.0;
    }
    const bool late = clock_seconds() > process.deadline;
    const Exit exit = process_finish(&process);
    close(output[0]);
    rows->remarks = exit.output;
    if (!accepted) {
        return false;
    }
    if (late || exit.timed_out) {
        return FAILURE(error,
                       "the simulator had not finished after %.0f s, so it was stopped. It may "
                       "hang in a loop that never ends. If it is only slow, raise TIMEOUT.",
                       launch->wall_seconds);
    }
    if (!simulator_ended_well(&exit, error)) {
        error_format(error, "%s%s%s", error->message, exit.output.length > 0 ? ". It said:\n" : ".",
                     text_string(&exit.output));
        return false;
    }
    return rows_finish(rows, error);
}
