/* simlab diff: the changes from the issued file. */
#include "cli/student/commands.h"

#include "cli/edition.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "report/tools.h"
#include "student/diff.h"

#include <string.h>

/* Counts the lines that start with the mark, below the two lines of the heading. */
static size_t count_marked(const char *changes, const char *mark)
{
    size_t count = 0;
    for (const char *at = strstr(changes, "\n@@"); at; at = strchr(at + 1, '\n')) {
        count += starts_with(at + 1, mark);
    }
    return count;
}

static bool show_changes(const Subject *subject, const Text *issued, Error *error)
{
    const char *name = short_path(subject->path.text);
    if (same_lines(issued, &subject->source)) {
        say("%s is as it was issued.\n", name);
        return true;
    }
    if (!tool_present("diff", "the changed lines are not shown")) {
        say("%s differs from the issued file.\n", name);
        return true;
    }
    const Path before = path_format("issued/%s.c", subject->judge.lab.name);
    Comparison pair = {before.text, name, *issued, subject->source, {0}}; /* it borrows both */
    const bool ok = diff_pairs(&pair, 1, error);
    if (ok) {
        const char *lines = text_string(&pair.changes);
        say("%s\nLines removed: %zu. Lines added: %zu.\n", lines, count_marked(lines, "-"),
            count_marked(lines, "+"));
    }
    text_free(&pair.changes);
    return ok;
}

static ExitStatus diff(const Call *call, Error *error)
{
    Subject subject;
    Text issued = {0};
    ExitStatus status = EXIT_FAULT;
    if (!subject_open(call, &subject, error)) {
        goto done;
    }
    if (subject.source.length > SOURCE_LIMIT) {
        error_format(error, "%s is larger than the limit of %d MiB", subject.path.text,
                     SOURCE_LIMIT >> 20);
        goto done;
    }
    if (!issued_read(&subject.judge, edition.practice, &issued, error) ||
        !show_changes(&subject, &issued, error)) {
        goto done;
    }
    say("\nNext: %s grade %s\n", command_prefix(), text_string(&subject.variables));
    status = EXIT_DONE;
done:
    text_free(&issued);
    subject_free(&subject);
    return status;
}

const Command diff_command = {
    .name = "diff",
    .summary = "show the changes from the issued file",
    .operands = "src",
    .run = diff,
    .options = {LAB_OPTION, SRC_OPTION, COURSE_OPTION, CC_OPTION},
};
