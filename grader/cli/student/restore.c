/* simlab restore: the issued file again, and a backup of the work. */
#include "cli/student/commands.h"

#include "cli/edition.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "student/restore.h"

static bool put_back(const char *path, const Text *issued, bool *changed, Error *error)
{
    Restoration done;
    if (!restore_file(path, issued, &done, error)) {
        return false;
    }
    say("%s is %s as it was issued.\n", short_path(path), done.changed ? "now" : "already");
    if (done.backup.text[0]) {
        say("Your work is kept in %s.\n", short_path(done.backup.text));
    }
    *changed = *changed || done.changed;
    return true;
}

static bool put_back_header(const Subject *subject, bool *changed, Error *error)
{
    OwnHeader header = header_compare(&subject->judge.lab, subject->path.text);
    const bool ok = header.state == HEADER_AS_ISSUED ||
                    put_back(header.path.text, &header.issued, changed, error);
    text_free(&header.issued);
    return ok;
}

static ExitStatus restore(const Call *call, Error *error)
{
    Lab lab;
    Subject subject = {0};
    Text issued = {0};
    bool changed = false;
    const bool ok = call_lab(call, &lab, error) && subject_locate(call, &lab, &subject, error) &&
                    issued_read(&subject.judge, edition.practice, &issued, error) &&
                    put_back(subject.path.text, &issued, &changed, error) &&
                    put_back_header(&subject, &changed, error);
    if (ok) {
        say("\nNext: %s%s grade %s\n", changed ? "reload it in your editor, then " : "",
            command_prefix(), text_string(&subject.variables));
    }
    text_free(&issued);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command restore_command = {
    .name = "restore",
    .summary = "reset the file to the issued one, and keep a backup",
    .operands = "src",
    .run = restore,
    .options = {LAB_OPTION, SRC_OPTION, COURSE_OPTION, CC_OPTION},
};
