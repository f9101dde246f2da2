/* The inputs of a case: keeps them for the student, and changes them in a rehearsal. */
#include "base/memory.h"
#include "judge/case_run.h"
#include "judge/cases.h"
#include "judge/label.h"

#include <string.h>

/* CHANGE is far larger than any tolerance. HAIR is small enough to fool a cache that treats nearly
 * equal inputs as equal, but is still far larger than rounding. */
static const double CHANGE = 0.25;
static const double HAIR = 1e-10;

static void keep(CaseRun *run, Label label, double value)
{
    CaseResult *result = run->result;
    if (run->playback) {
        result->inputs = grow_by_one(result->inputs, result->input_count, sizeof(CaseInput));
        result->inputs[result->input_count++] = (CaseInput){label, value, result->round_count - 1};
    }
}

/* Starts the next input, and says whether this rehearsal changes it. */
static bool is_its_turn(CaseRun *run)
{
    return run->result->round_count++ == run->rehearsal;
}

static double changed(const CaseRun *run, bool its_turn, double value)
{
    if (its_turn) {
        return value == 0.0 ? CHANGE : value * (1.0 + CHANGE);
    }
    return run->rehearsal == REHEARSAL_BY_A_HAIR ? value * (1.0 + HAIR) : value;
}

void given(const char *labels, void *doubles)
{
    CaseRun *run = case_run_needed();
    double *values = doubles;
    const int count = label_count(labels);
    for (int i = 0; i < count; i++) {
        values[i] = changed(run, is_its_turn(run), values[i]);
        keep(run, (Label){labels, i, false, NULL}, values[i]);
    }
}

/* An array counts as one input. Its first element is not changed, because a cache might use that
 * element as its key. */
void given_array(const char *label, double *values, int count)
{
    CaseRun *run = case_run_needed();
    const bool its_turn = is_its_turn(run);
    for (int i = 0; i < count; i++) {
        values[i] = changed(run, its_turn && (i > 0 || count == 1), values[i]);
        keep(run, (Label){label, i, true, NULL}, values[i]);
    }
}

/* An integer may be the length of an array, so a rehearsal only makes it smaller. */
void given_integer(const char *label, int *value)
{
    CaseRun *run = case_run_needed();
    if (is_its_turn(run) && *value > 1) {
        --*value;
    }
    keep(run, (Label){label, 0, false, NULL}, *value);
}

void given_choice(const char *label, void *value, const char *choices)
{
    CaseRun *run = case_run_needed();
    int choice;
    memcpy(&choice, value, sizeof choice);
    if (is_its_turn(run)) {
        choice = (choice + 1) % label_count(choices);
        memcpy(value, &choice, sizeof choice);
    }
    keep(run, (Label){label, 0, false, choices}, choice);
}

bool leading_up(void)
{
    return case_run_needed()->rehearsal == REHEARSAL_LEADING_UP;
}
