/* simlab diff: the changes from the issued file. */
#include "cli/student/commands.h"

#include "cli/edition.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "student/diff.h"

static void show_changes(const Subject *subject, const Text *issued)
{
    const char *name = short_path(subject->path.text);
    const Path before = path_format("issued/%s.c", subject->judge.lab.name);
    Text changes = {0};
    const DiffCount count =
        diff_unified((DiffSide){before.text, issued}, (DiffSide){name, &subject->source}, &changes);
    if (changes.length == 0) {
        say("%s is as it was issued.\n", name);
    } else {
        say("%s\nLines removed: %zu. Lines added: %zu.\n", text_string(&changes), count.removed,
            count.added);
    }
    say("\nNext: %s grade %s\n", command_prefix(), text_string(&subject->variables));
    text_free(&changes);
}

static ExitStatus diff(const Call *call, Error *error)
{
    Subject subject;
    Text issued = {0};
    const bool ok = subject_open(call, &subject, error) &&
                    (subject.source.length <= SOURCE_LIMIT ||
                     FAILURE(error, "%s is larger than the limit of %d MiB", subject.path.text,
                             SOURCE_LIMIT >> 20)) &&
                    issued_read(&subject.judge, edition.practice, &issued, error);
    if (ok) {
        show_changes(&subject, &issued);
    }
    text_free(&issued);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command diff_command = {
    .name = "diff",
    .summary = "show the changes from the issued file",
    .operands = "src",
    .run = diff,
    .options = {LAB_OPTION, SRC_OPTION, COURSE_OPTION, CC_OPTION},
};
