#include "judge/case_run.h"

#include "base/memory.h"
#include "judge/cases.h"
#include "judge/current.h"
#include "sandbox/calls.h"

#include <limits.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

/* Why an experiment is left before its end. */
typedef enum {
    LEFT_NOT,
    LEFT_GIVEN_UP,
    LEFT_RECORD_ENDED,
} Leaving;

typedef struct {
    CaseRun *run;
    jmp_buf way_out;
    int counted; /* by count_call, during the last YOURS */
    int most_counted;
    double **blocks;
    size_t block_count;
} Running;

static Running running;

CaseRun *case_running(void)
{
    return running.run;
}

CaseRun *case_run_needed(void)
{
    if (!running.run) {
        current_fault("YOURS, given and compare work only in the experiment of a case");
    }
    return running.run;
}

double *case_run_allocate(size_t count)
{
    running.blocks = grow_by_one(running.blocks, running.block_count, sizeof(double *));
    return running.blocks[running.block_count++] = allocate(count, sizeof(double));
}

void case_run_close(void)
{
    for (size_t i = 0; i < running.block_count; i++) {
        free(running.blocks[i]);
    }
    free(running.blocks);
    running = (Running){0};
}

bool case_run(const CaseList *list, size_t index, CaseRun *run)
{
    const ListedCase *listed = &list->items[index];
    *run->result =
        (CaseResult){.name = listed->name, .extreme = listed->extreme, .margin = HUGE_VAL};
    running = (Running){.run = run, .most_counted = INT_MAX - 1};
    switch (setjmp(running.way_out)) {
    case LEFT_NOT:
        listed->experiment(memcpy(list->room, listed->value, listed->size));
        break;
    case LEFT_GIVEN_UP:
        break;
    default:
        case_run_close();
        return false;
    }
    case_run_close();
    return true;
}

static bool same_kind(const Measurement *one, const Measurement *other)
{
    return one->low == other->low && one->high == other->high && one->quantity[0] &&
           strcmp(one->quantity, other->quantity) == 0;
}

bool case_run_find(Finding *finding)
{
    const CaseRun *run = case_run_needed();
    CaseResult *result = run->result;
    finding->margin = isnan(finding->margin) ? 0.0 : finding->margin;
    finding->function = run->function;
    finding->call = finding->call ? finding->call : run->calls;
    finding->place = run->place;
    result->margin = fmin(result->margin, finding->margin);

    Finding *kept = &result->finding;
    const bool worse_of_its_kind =
        finding->margin < kept->margin && same_kind(&finding->measurement, &kept->measurement);
    if (result->status == CHECK_SKIP || (kept->holds && (!finding->holds || worse_of_its_kind))) {
        *kept = *finding;
        result->status = finding->holds ? CHECK_PASS : CHECK_FAIL;
    } else if (worse_of_its_kind && isfinite(finding->measurement.value)) {
        kept->measurement = finding->measurement;
        kept->margin = finding->margin;
    }
    return finding->holds;
}

void where(const char *label, double value)
{
    case_run_needed()->place = (RunPlace){.at = {.label.text = label, .value = value}};
}

/* The record is made of doubles, so each piece is padded to a whole number of them. */
void read_back(void *data, size_t size)
{
    const CaseRun *run = case_run_needed();
    const size_t slots = (size + sizeof(double) - 1) / sizeof(double);
    if (!run->playback) {
        if (run->rehearsal == REHEARSAL_NONE && calls_depth() == 0) {
            child_record_bytes(data, size);
        }
        return;
    }
    if (slots > run->playback->left) {
        longjmp(running.way_out, LEFT_RECORD_ENDED);
    }
    memcpy(data, run->playback->next, size);
    run->playback->next += slots;
    run->playback->left -= slots;
}

/* Ends the experiment if the count of calls is over its limit. The child gets here from inside the
 * student's code. The judge gets here when it reads that count from the record. */
static void settle_count(void)
{
    read_back(&running.counted, sizeof running.counted);
    if (running.counted <= running.most_counted) {
        return;
    }
    const double most = running.most_counted;
    case_run_find(&(Finding){.label.text = "number of calls, when it was stopped,",
                             .got = most + 1.0,
                             .expected = most,
                             .stopped = true,
                             .measurement = {"calls", most + 1.0, -HUGE_VAL, most, true}});
    longjmp(running.way_out, LEFT_GIVEN_UP);
}

void count_call(void)
{
    if (calls_depth() > 0 && ++running.counted > running.most_counted) {
        calls_return(0);
        settle_count();
    }
}

int calls_counted(void)
{
    return running.counted;
}

void give_up_after(int calls)
{
    running.most_counted = calls;
}

__attribute__((noinline)) void simlab_case_reached(void)
{
    __asm__ volatile(""); /* without this, the compiler would drop the call */
}

bool yours_begin(const char *function, size_t *depth)
{
    CaseRun *run = case_run_needed();
    *depth = calls_depth();
    if (*depth == 0) {
        run->function = function;
        run->result->first_function = run->calls == 0 ? function : run->result->first_function;
        running.counted = 0;
        if (++run->calls == run->stop_at) {
            simlab_case_reached();
        }
    }
    if (!run->playback) {
        calls_enter(function);
    }
    return !run->playback;
}

void yours_end(size_t depth, void *result, size_t size)
{
    if (!running.run->playback) {
        calls_return(depth);
    }
    if (depth == 0) {
        settle_count();
        read_back(result, size);
    }
}
