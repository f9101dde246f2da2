/* simlab run: the trajectory as CSV. */
#include "cli/student/commands.h"

#include "cli/subject.h"
#include "student/run_driver.h"

static ExitStatus run(const Call *call, Error *error)
{
    Subject subject;
    StringList arguments = {0};
    call_arguments(call, &arguments);
    Driver driver = {0};
    const bool ok = subject_open(call, &subject, error) &&
                    driver_open(&subject.judge, &subject.source, &driver, error) &&
                    driver_print(&driver, &arguments, error);
    driver_close(&driver);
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
            ARGS_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
