/* simlab restore: the issued file again, and a backup of the work. */
#include "cli/student/commands.h"

#include "cli/edition.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "student/restore.h"

static ExitStatus restore(const Call *call, Error *error)
{
    Lab lab;
    Subject subject = {0};
    Text issued = {0};
    Restoration done;
    const bool ok = call_lab(call, &lab, error) && subject_locate(call, &lab, &subject, error) &&
                    issued_read(&subject.judge, edition.practice, &issued, error) &&
                    restore_file(subject.path.text, &issued, &done, error);
    if (ok) {
        say("%s is %s as it was issued.\n", short_path(subject.path.text),
            done.changed ? "now" : "already");
        if (done.backup.text[0]) {
            say("Your work is kept in %s.\n", short_path(done.backup.text));
        }
        say("\nNext: %s%s grade %s\n", done.changed ? "reload it in your editor, then " : "",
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
