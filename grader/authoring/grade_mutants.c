#include "variants/author/hunt.h"

#include "base/pool.h"
#include "variants/author/sweep.h"

typedef struct {
    const Judge *judge;
    const Library *library;
    uint64_t seed;
    bool failed; /* once a check has */
    size_t stage;
    Ending ending;
} Attempt;

/* Runs those checks of the stage that suspect the function, or else the others. */
static bool try_stage(Attempt *attempt, size_t stage, const char *function, bool suspecting,
                      Error *error)
{
    bool ok = true;
    for (const LabCheck *check = attempt->judge->suite->stages[stage]->checks;
         ok && !attempt->failed && check->name; check++) {
        if (has_word(check->functions, function) == suspecting) {
            const JudgeOptions options = {.seed = attempt->seed, .only = check->name};
            Result result;
            ok = judge_library(attempt->judge, attempt->library, &options, &result, error);
            const CheckResult *verdict = result_check(&result, check->name);
            attempt->failed = verdict->status != CHECK_PASS;
            attempt->stage = stage;
            attempt->ending = verdict->ending;
            result_free(&result);
        }
    }
    return ok;
}

static bool try_seed(Attempt *attempt, const char *function, Error *error)
{
    const size_t last = STAGE_COUNT - 1;
    bool ok = true;
    for (size_t turn = 0; ok && turn < 2 * last; turn++) {
        ok = try_stage(attempt, turn % last, function, turn < last, error);
    }
    return ok && try_stage(attempt, last, function, true, error) &&
           try_stage(attempt, last, function, false, error);
}

static bool rule(const Hunt *hunt, const Text *source, const char *function, Ruling *ruling,
                 Error *error)
{
    const LibrarySpec spec = judge_library_spec(hunt->judge, source);
    Library library;
    bool ok = library_build(&spec, &library, error);
    *ruling = (Ruling){.fate = FATE_NOT_COMPILED};
    for (uint64_t seed = 1; ok && library.status == LIBRARY_BUILT && seed <= hunt->seeds; seed++) {
        Attempt attempt = {.judge = hunt->judge, .library = &library, .seed = seed};
        ok = try_seed(&attempt, function, error);
        const Fate fate = !attempt.failed                   ? FATE_SURVIVED
                          : attempt.stage < STAGE_COUNT - 1 ? FATE_KILLED
                                                            : FATE_KILLED_LATE;
        if (fate > ruling->fate) {
            const bool quiet = !library.diagnostics.length && attempt.ending == ENDING_FINISHED;
            *ruling = (Ruling){fate, seed, attempt.stage, quiet};
        }
        /* An endless loop costs a second on every seed, and owes nothing to the draw. */
        if (fate == FATE_SURVIVED || attempt.ending == ENDING_TIMEOUT) {
            break;
        }
    }
    library_free(&library);
    return ok;
}

static int hunt_one(size_t index, const void *context)
{
    const Hunt *hunt = context;
    const Mutant *mutant = &hunt->mutants->items[index];
    Text source = {0};
    Ruling ruling;
    Error error;
    mutant_source(mutant, hunt->reference, &source);
    const bool ok = rule(hunt, &source, mutant->function, &ruling, &error) ||
                    FAILURE(&error, "%s\nThe mutant, in %s, was: %s", error.message,
                            mutant->function, mutant->after);
    text_free(&source);
    return record_send(ok, &ruling, sizeof ruling, &error);
}

static bool take_ruling(size_t index, const Exit *exit, void *context, Error *error)
{
    return record_take(exit, &((Hunt *)context)->rulings[index], sizeof(Ruling), error);
}

bool hunt_run(Hunt *hunt, size_t jobs, Error *error)
{
    Sample reference = {.judge = hunt->judge, .seeds = hunt->seeds, .full_seeds = hunt->seeds};
    text_add(&reference.source, hunt->reference);
    const bool ok = sweep_reference(&reference, error);
    text_free(&reference.source);
    const Pool pool = {hunt->mutants->count, jobs, hunt_one, take_ruling, hunt, "mutants"};
    return ok && pool_run(&pool, error);
}
