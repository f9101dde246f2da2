/* simlab run: the trajectory as CSV. */
#include "cli/student/commands.h"

#include "cli/subject.h"
#include "student/run_driver.h"

static ExitStatus run(const Call *call, Error *error)
{
    Subject subject;
    StringList arguments = {0};
    list_split(&arguments, call_value(call, "args") ? call_value(call, "args") : "", " \t\n");
    const bool ok = subject_open(call, &subject, error) &&
                    run_driver(&subject.judge, &subject.source, &arguments, NULL, error);
    list_free(&arguments);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command run_command = {
    .name = "run",
    .summary = "print the simulator's trajectory as CSV",
    .operands = "src",
    .run = run,
    .options =
        {
            LAB_OPTION,
            SRC_OPTION,
            {"args", "WORDS", "'name=value ...' for the driver; 'help' lists them"},
            COURSE_OPTION,
            CC_OPTION,
        },
};
