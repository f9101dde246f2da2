#include "student/rerun.h"

#include "base/system/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define PLAN_FORMAT "%zu,%zu,%d,%zu"

bool rerun_build(const Judge *judge, const Text *source, const char *flags, const char *folder,
                 Error *error)
{
    LibrarySpec spec = judge_library_spec(judge, source);
    spec.flags = flags;
    Library library;
    bool ok = library_build_in(folder, &spec, &library, error);
    if (ok && library.status != LIBRARY_BUILT) {
        error_format(error, "the file does not compile with the flags %s", flags);
        ok = false;
    }
    library_free(&library);
    return ok;
}

void rerun_arguments(const Judge *judge, uint64_t seed, const CheckResult *check,
                     const char *command, const char *kind, StringList *argv)
{
    Path program = {""};
    own_program(&program);
    list_add(argv, program.text);
    list_add(argv, command);
    list_format(argv, "--rerun=%s", kind);
    list_format(argv, "--lab=%s", judge->lab.name);
    list_format(argv, "--check=%s", check->check->name);
    list_format(argv, "--seed=%" PRIu64, seed);
    list_format(argv, "--cc=%s", judge->compiler.program.text);
    list_format(argv, "--course=%s", judge->lab.kit->course.text);
    if (check->cases) {
        const CasePlan *plan = &check->plan;
        list_format(argv, "--plan=" PLAN_FORMAT, plan->first, plan->count, plan->rehearsal,
                    plan->stop_at);
    }
}

bool rerun_check(const Judge *judge, JudgeOptions options, const char *plan, bool in_this_process,
                 Error *error)
{
    CasePlan parts;
    const int part_count = 4;
    Path path; /* lldb overlooks a library that is loaded by a relative path */
    if (!realpath(path_format("%s.so", judge->lab.name).text, path.text) ||
        (plan && sscanf(plan, PLAN_FORMAT, &parts.first, &parts.count, &parts.rehearsal,
                        &parts.stop_at) != part_count)) {
        return FAILURE(error, "--rerun is for simlab's own use");
    }
    options.plan = plan ? &parts : NULL;
    const Library library = {.unconfined_path = path.text, .in_this_process = in_this_process};
    Result result;
    const bool ok = judge_library(judge, &library, &options, &result, error);
    result_free(&result);
    return ok;
}
