#include "sandbox/reply.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/system/loader.h"
#include "sandbox/imports.h"

#include <ctype.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void copy_identifier(char *name, const char *untrusted, size_t most)
{
    size_t length = 0;
    for (; length < most && length + 1 < REPLY_NAME_SIZE; length++) {
        if (!isalnum((unsigned char)untrusted[length]) && untrusted[length] != '_') {
            break;
        }
        name[length] = untrusted[length];
    }
    name[length] = '\0';
}

static Ending ending_of(const Reply *reply, const Exit *exit)
{
    if (exit->timed_out || exit->signal == SIGXCPU || exit->signal == SIGKILL) {
        return ENDING_TIMEOUT;
    }
    if (exit->signal == SIGSEGV && reply->ending == ENDING_STACK_OVERFLOW) {
        return ENDING_STACK_OVERFLOW;
    }
    if (exit->signal) {
        return exit->signal == SIGABRT  ? ENDING_ABORT
               : exit->signal == SIGFPE ? ENDING_DIVISION
                                        : ENDING_CRASH;
    }
    if (reply->ending == ENDING_UNKNOWN) {
        return ENDING_EXIT;
    }
    return reply->ending < ENDING_COUNT ? (Ending)reply->ending : ENDING_GARBLED;
}

/* The dynamic loader says so in words. If the library was loaded, it then exits with 127. */
static void find_undefined_name(const Exit *exit, Observation *observation)
{
    const char *sign = loader.undefined_sign;
    const int loader_status = 127;
    if (observation->ending != ENDING_NOT_LOADED &&
        (observation->ending != ENDING_EXIT || exit->status != loader_status)) {
        return;
    }
    const char *last = NULL;
    for (const char *rest = text_string(&observation->output); (rest = strstr(rest, sign));) {
        rest += strlen(sign);
        last = rest;
    }
    if (!last) {
        return;
    }
    const char *suffix = strstr(last, CUT_OFF_SUFFIX);
    char name[REPLY_NAME_SIZE];
    copy_identifier(name, last, suffix ? (size_t)(suffix - last) : strlen(last));
    observation->ending = imports_ending(name);
    if (observation->ending == ENDING_UNDEFINED_NAME) {
        memcpy(observation->name, name, sizeof name);
    }
}

Observation reply_read(const Reply *reply, size_t capacity, const Exit *exit)
{
    Observation seen = {.ending = ending_of(reply, exit)};
    const bool looping = seen.ending == ENDING_TIMEOUT && reply->looping[0];
    copy_identifier(seen.name, looping ? reply->looping : reply->function, REPLY_NAME_SIZE);
    escape_plain(&seen.output, exit->output.data, exit->output.length);
    find_undefined_name(exit, &seen);

    const uint64_t count = reply->count;
    if (count <= capacity) {
        seen.count = count;
    } else if (seen.ending == ENDING_FINISHED) {
        seen.ending = ENDING_GARBLED;
    }
    seen.values = reallocate(NULL, seen.count, sizeof(double));
    memcpy(seen.values, reply->values, seen.count * sizeof(double));
    while (seen.finite_count < seen.count && isfinite(seen.values[seen.finite_count])) {
        seen.finite_count++;
    }
    if (seen.ending == ENDING_FINISHED && seen.finite_count < seen.count) {
        seen.ending = ENDING_NOT_FINITE;
    }
    return seen;
}

void observation_free(Observation *observation)
{
    free(observation->values);
    text_free(&observation->output);
    *observation = (Observation){0};
}
