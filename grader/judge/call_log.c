/* The log that carries the arguments of callbacks from the child to the judge. */
#include "judge/case_run.h"
#include "judge/cases.h"
#include "sandbox/calls.h"

#include <string.h>

enum {
    LOG_BYTES = 1 << 20,
};

/* The second half is the room for an entry that the experiment adds after READ_LOG. */
static double entries[2 * (LOG_BYTES / sizeof(double))];

void log_call(const void *entry, size_t size)
{
    CaseRun *run = case_run_needed();
    if (calls_depth() > 0 && run->logged + size <= LOG_BYTES) {
        memcpy((char *)entries + run->logged, entry, size);
        run->logged += size;
    }
}

void *read_log(size_t size, int *count)
{
    CaseRun *run = case_run_needed();
    size_t logged = run->logged;
    READ_BACK(logged);
    *count = (int)((logged < LOG_BYTES ? logged : LOG_BYTES) / size);
    read_back(entries, (size_t)*count * size);
    run->logged = 0;
    return entries;
}
