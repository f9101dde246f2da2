/* simlab start: a practice lab, with its own grader, in any folder. */
#include "cli/staff/commands.h"

#include "base/escape.h"
#include "cli/subject.h"
#include "defects/catalogue.h"
#include "issue/bundle.h"
#include "judge/load.h"

#include <stdio.h>

/* The file in labs/ is used only if there is no answer key, because somebody may have edited it. */
static bool practice_source(const Lab *lab, const LabSuite *suite, Text *source, Error *error)
{
    if (!has_answer_key(lab)) {
        return file_read(lab_path(lab, LAB_SOURCE).text, SOURCE_LIMIT, source, error);
    }
    return practice_file(lab, suite, source, error);
}

static ExitStatus start(const Call *call, Error *error)
{
    Lab lab;
    const LabSuite *suite = NULL;
    if (!call_lab(call, &lab, error) || !suite_load(&lab, &suite, error)) {
        return EXIT_FAULT;
    }
    const char *folder = call_value(call, "dir") ? call_value(call, "dir") : lab.name;
    Text source = {0};
    FileSet set = {0};
    Text word = {0};
    ExitStatus status = EXIT_FAULT;
    if (!practice_source(&lab, suite, &source, error)) {
        goto done;
    }
    bundle_put_source(&lab, &source, &set);
    if (!bundle_gather(&lab, suite, &set, error) ||
        !fileset_write_folder(&set, folder, false, error)) {
        goto done;
    }
    escape_shell(&word, folder);
    printf("Wrote the lab. The file to fix is labs/%s/%s.c.\nNext: cd %s && make grade\n", lab.name,
           lab.name, text_string(&word));
    status = EXIT_DONE;
done:
    text_free(&word);
    fileset_free(&set);
    text_free(&source);
    return status;
}

const Command start_command = {
    .name = "start",
    .summary = "put a practice lab, with its own grader, in a folder",
    .operands = "lab dir",
    .run = start,
    .options =
        {
            LAB_OPTION,
            {"dir", "DIR", "the folder (default the lab's name); no file in it is replaced"},
            COURSE_OPTION,
        },
};
