#include "judge/try_cases.h"

#include "base/memory.h"
#include "judge/case_run.h"
#include "judge/case_wording.h"
#include "judge/cases.h"
#include "judge/current.h"

#include <stdlib.h>
#include <string.h>

/* The work of one child. */
typedef struct {
    const CaseList *list;
    CasePlan plan;
    bool explain; /* keep the evidence of the last case */
} Errand;

/* How that child ended. */
typedef struct {
    Observation seen;
    Ending ending; /* ENDING_FINISHED unless a case was cut short */
} Attempt;

static bool is_last(const Errand *errand, size_t index)
{
    return index + 1 == errand->plan.first + errand->plan.count;
}

static void perform(const void *setup)
{
    const Errand *errand = setup;
    const CasePlan *plan = &errand->plan;
    CaseResult unused;
    if (plan->rehearsal != REHEARSAL_NONE) {
        case_run(errand->list, plan->first,
                 &(CaseRun){.result = &unused, .rehearsal = plan->rehearsal});
        RECORD(0.0); /* tells the judge that the rehearsal is over */
    }
    for (size_t i = plan->first; i < plan->first + plan->count; i++) {
        CaseRun run = {.result = &unused, .rehearsal = REHEARSAL_NONE};
        run.explain = errand->explain && is_last(errand, i);
        run.stop_at = is_last(errand, i) ? plan->stop_at : 0;
        case_run(errand->list, i, &run);
    }
}

/* A case that gave no result fails, unless it had failed already. */
static void blame(Attempt *attempt, const CaseRun *run)
{
    const Ending ending = attempt->seen.ending;
    const bool finished = ending == ENDING_FINISHED || ending == ENDING_NOT_FINITE;
    attempt->ending = finished ? ENDING_GARBLED : ending;
    if (run->result->status == CHECK_FAIL) {
        return;
    }
    const bool named = attempt->seen.name[0] && ending != ENDING_UNDEFINED_NAME && !finished;
    run->result->status = CHECK_FAIL;
    run->result->margin = 0.0;
    run->result->finding = (Finding){
        .got = NAN,
        .expected = NAN,
        .measurement = {.value = NAN, .low = -HUGE_VAL, .high = HUGE_VAL},
        .function = named ? words("%s", attempt->seen.name) : run->function,
        .call = run->calls,
        .place = run->place,
        .ending = attempt->ending,
    };
}

/* Runs the errand in a child, and judges its record. `results` has room for each case of the plan.
 */
static Attempt attempt_errand(const Errand *errand, CaseResult *results)
{
    const CasePlan *plan = &errand->plan;
    Attempt attempt = {.seen = *current_attempt(perform, errand), .ending = ENDING_FINISHED};
    const size_t mark = plan->rehearsal != REHEARSAL_NONE;
    if (attempt.seen.count < mark) {
        return attempt; /* the rehearsal went wrong, so no case was run */
    }
    /* A record also holds bytes that are not doubles and may look like NaN. So only the comparisons
     * look for a NaN. */
    const bool finished =
        attempt.seen.ending == ENDING_FINISHED || attempt.seen.ending == ENDING_NOT_FINITE;
    Playback playback = {attempt.seen.values + mark, attempt.seen.count - mark};
    for (size_t i = plan->first; i < plan->first + plan->count; i++) {
        CaseRun run = {&results[i - plan->first], &playback, .rehearsal = REHEARSAL_NONE};
        run.explain = errand->explain && is_last(errand, i);
        const bool whole = case_run(errand->list, i, &run);
        if (!whole || (is_last(errand, i) && (!finished || playback.left > 0))) {
            blame(&attempt, &run);
            break;
        }
        if (run.result->status == CHECK_SKIP || !run.function) {
            current_fault(words("the case \"%s\" must call the student's code and judge a result",
                                run.result->name));
        }
    }
    return attempt;
}

/* Like attempt_errand, but returns only the last case's result. The caller frees its inputs. */
static CaseResult attempt_again(const Errand *errand, Attempt *attempt)
{
    const size_t count = errand->plan.count;
    CaseResult *results = allocate(count, sizeof(CaseResult));
    *attempt = attempt_errand(errand, results);
    const CaseResult last = results[count - 1];
    for (size_t i = 0; i + 1 < count; i++) {
        free(results[i].inputs);
    }
    free(results);
    return last;
}

/* If a case fails after the others but passes alone, an earlier call affected it. */
static void try_alone(const CaseList *list, CheckResult *check)
{
    Attempt attempt;
    const CaseResult alone = attempt_again(&(Errand){list, check->plan, false}, &attempt);
    free(alone.inputs);
    if (alone.status == CHECK_PASS) {
        check->remembers = true;
        check->plan = (CasePlan){0, check->plan.first + 1, REHEARSAL_NONE, 0};
    }
}

/* Whether no earlier case puts the same function through the same experiment. */
static bool is_first_of_its_kind(const CaseList *list, const CheckResult *check, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (list->items[i].experiment == list->items[index].experiment &&
            strcmp(check->cases[i].first_function, check->cases[index].first_function) == 0) {
            return false;
        }
    }
    return true;
}

/* Runs a case that has passed again after each of its rehearsals, each time in a new child. A
 * changed input may be one that the header forbids, so a rehearsal that crashes or hangs does not
 * count. */
static void try_after_rehearsals(const CaseList *list, CheckResult *check, size_t index)
{
    CaseResult *result = &check->cases[index];
    const int rounds = result->round_count;
    bool hung = false;
    for (int round = REHEARSAL_LEADING_UP; round < rounds && !check->failing && !hung; round++) {
        const CasePlan plan = {index, 1, round, 0};
        Attempt attempt;
        const CaseResult again = attempt_again(&(Errand){list, plan, false}, &attempt);
        /* The rehearsal may have caused the timeout, and the next ones might be as slow. */
        hung = attempt.seen.ending == ENDING_TIMEOUT;
        if (again.status != CHECK_FAIL || hung) {
            free(again.inputs);
            continue;
        }
        free(result->inputs);
        *result = again;
        check->failing = result;
        check->plan = plan;
        check->remembers = true;
    }
}

static void look_for_memory(const CaseList *list, CheckResult *check)
{
    if (check->failing && check->plan.first > 0 &&
        check->failing->finding.ending != ENDING_TIMEOUT) {
        try_alone(list, check);
    }
    for (size_t i = 0; i < list->count && !check->failing; i++) {
        if (is_first_of_its_kind(list, check, i)) {
            try_after_rehearsals(list, check, i);
        }
    }
}

/* Runs one case again to collect its tables, plots and output. It is the failing case, or the first
 * case if none fails. */
static void gather_evidence(const CaseList *list, CheckResult *check)
{
    Attempt attempt;
    const CaseResult again = attempt_again(&(Errand){list, check->plan, true}, &attempt);
    free(again.inputs);
    check->repeats = again.status == CHECK_FAIL;
    current_keep_output(&attempt.seen, check->failing != NULL);
}

void try_cases(void)
{
    const GradingRun *grading = current_grading();
    CheckResult *check = current_check();
    current_skip_if_hung();
    const CaseList *list = case_list_collect(check->check);
    if (grading->plan) {
        if (grading->plan->first + grading->plan->count > list->count) {
            current_fault("there is no such case");
        }
        current_attempt(perform, &(Errand){list, *grading->plan, false});
        current_end(CHECK_SKIP);
    }

    check->case_count = list->count;
    check->cases = allocate(list->count, sizeof(CaseResult));
    const Attempt all =
        attempt_errand(&(Errand){list, {0, list->count, REHEARSAL_NONE, 0}, false}, check->cases);
    check->plan = (CasePlan){0, 1, REHEARSAL_NONE, 0};
    for (size_t i = list->count; i-- > 0;) {
        check->cases[i].name = list->items[i].name;
        if (check->cases[i].status == CHECK_FAIL) {
            check->failing = &check->cases[i];
            check->plan.first = i;
        }
    }
    if (!grading->library->stateless && !grading->library->unconfined_path) {
        look_for_memory(list, check);
    }

    const bool hangs = check->failing && check->failing->finding.ending == ENDING_TIMEOUT;
    if (grading->explain && !hangs) {
        gather_evidence(list, check);
    } else {
        check->repeats = hangs;
        current_keep_output(&all.seen, hangs);
    }
    word_cases(check, all.seen.name);
    if (all.ending == ENDING_TIMEOUT) {
        current_hung();
    }
    check->plan.stop_at = check->failing ? check->failing->finding.call : 1;
    if (check->failing) {
        current_end(CHECK_FAIL);
    }
}
