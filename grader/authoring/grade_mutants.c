#include "authoring/grade_mutants.h"

#include "authoring/sweep.h"
#include "base/pool.h"

typedef struct {
    const Judge *judge;
    const Library *library;
    uint64_t seed;
    bool failed; /* true once a check has failed */
    size_t stage;
    Ending ending;
} Attempt;

/* Runs the stage's checks until one fails. If `suspecting`, it runs those that name the function in
 * `.functions`, and otherwise the rest. */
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

/* Runs the stages from `first` up to `end`, starting with the checks that name the function. */
static bool try_stages(Attempt *attempt, size_t first, size_t end, const char *function,
                       Error *error)
{
    bool ok = true;
    for (size_t stage = first; ok && stage < end; stage++) {
        ok = try_stage(attempt, stage, function, true, error);
    }
    for (size_t stage = first; ok && stage < end; stage++) {
        ok = try_stage(attempt, stage, function, false, error);
    }
    return ok;
}

static bool try_seed(Attempt *attempt, const char *function, Error *error)
{
    const LabSuite *suite = attempt->judge->suite;
    const size_t seeded = defect_stage_count(suite);
    return try_stages(attempt, 0, seeded, function, error) &&
           try_stages(attempt, seeded, stage_count(suite), function, error);
}

static bool grade_mutant(const MutantGrading *grading, const Text *source, const char *function,
                         MutantResult *outcome, Error *error)
{
    const LibrarySpec spec = judge_library_spec(grading->judge, source);
    Library library;
    bool ok = library_build(&spec, &library, error);
    *outcome = (MutantResult){.status = MUTANT_NOT_COMPILED};
    for (uint64_t seed = 1; ok && library.status == LIBRARY_BUILT && seed <= grading->seeds;
         seed++) {
        Attempt attempt = {.judge = grading->judge, .library = &library, .seed = seed};
        ok = try_seed(&attempt, function, error);
        const bool late = is_whole_simulator(grading->judge->suite, attempt.stage);
        const MutantStatus status = !attempt.failed ? MUTANT_SURVIVED
                                    : late          ? MUTANT_KILLED_LATE
                                                    : MUTANT_KILLED;
        if (status > outcome->status) {
            *outcome = (MutantResult){status, seed};
        }
        /* An endless loop does not depend on the seed, and each further seed costs a second. */
        if (status == MUTANT_SURVIVED || attempt.ending == ENDING_TIMEOUT) {
            break;
        }
    }
    library_free(&library);
    return ok;
}

static int grade_one(size_t index, const void *context)
{
    const MutantGrading *grading = context;
    const Mutant *mutant = &grading->mutants->items[index];
    Text source = {0};
    MutantResult outcome;
    Error error;
    mutant_source(mutant, text_string(grading->reference), &source);
    const bool ok = grade_mutant(grading, &source, mutant->function, &outcome, &error);
    if (!ok) {
        error_format(&error, "%s\nThe mutant, in %s, was: %s", error.message, mutant->function,
                     mutant->after);
    }
    text_free(&source);
    return record_send(ok, &outcome, sizeof outcome, &error);
}

static bool take_result(size_t index, const Exit *exit, void *context, Error *error)
{
    return record_take(exit, &((MutantGrading *)context)->results[index], sizeof(MutantResult),
                       error);
}

bool grade_mutants(MutantGrading *grading, size_t jobs, Error *error)
{
    Sample reference = {
        .judge = grading->judge, .source = *grading->reference, .seeds = grading->seeds};
    const Pool pool = {grading->mutants->count, jobs, grade_one, take_result, grading, "mutants"};
    return sweep_reference(&reference, error) && pool_run(&pool, error);
}
