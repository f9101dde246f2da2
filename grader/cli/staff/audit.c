/* simlab audit: looks for mistakes that a lab's checks miss. */
#include "cli/staff/commands.h"

#include "authoring/audit.h"
#include "cli/staff/each_lab.h"

static ExitStatus audit(const Call *call, Error *error)
{
    uint64_t candidates = 10;
    if (!call_number(call, "candidates", 0, 1000, &candidates, error)) {
        return EXIT_FAULT;
    }
    const VerifyOptions options = {
        .seeds = 3,
        .out = "build/audit",
        .function = call_value(call, "function"),
        .candidates = candidates,
    };
    return examine_each_lab(call, audit_lab, options, error);
}

const Command audit_command = {
    .name = "audit",
    .summary = "grade mutants of the reference, and list those that the checks miss",
    .operands = "lab",
    .run = audit,
    .options =
        {
            {"lab", "NAME", "the lab (default all)"},
            {"function", "NAMES", "mutate only these functions"},
            {"seeds", "N", "a mutant must be killed on each seed from 1 to N (default 3)"},
            {"candidates", "N", "how many new defects to offer per stage (default 10)"},
            {"out", "DIR", "for the survivors and the candidates (default build/audit)"},
            JOBS_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
