/* simlab verify: shows that a lab's checks pass correct files and fail wrong ones. */
#include "cli/staff/commands.h"

#include "authoring/verify.h"
#include "cli/staff/each_lab.h"

static ExitStatus verify(const Call *call, Error *error)
{
    return examine_each_lab(call, verify_lab, (VerifyOptions){.seeds = 5, .out = "build/verify"},
                            error);
}

const Command verify_command = {
    .name = "verify",
    .summary = "prove that a lab passes correct files and catches every defect",
    .operands = "lab",
    .run = verify,
    .options =
        {
            {"lab", "NAME", "the lab (default all)"},
            {"seeds", "N", "try the seeds from 1 to N (default 5)"},
            {"out", "DIR", "for the coverage report and the map (default build/verify)"},
            JOBS_OPTION,
            COURSE_OPTION,
            {"cc", "PROGRAM", "the one compiler to try (default gcc and clang)"},
        },
};
