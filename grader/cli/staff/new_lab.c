/* simlab new-lab: writes a small, complete lab to start from. */
#include "cli/staff/commands.h"

#include "authoring/scaffold.h"
#include "base/escape.h"

#include <stdio.h>

static void announce(const Call *call, const char *name, const StringList *written)
{
    const char *course = call_value(call, "course");
    Text said = {0};
    text_add(&said, "Wrote, in ");
    escape_line(&said, course ? call->kit.course.text : call->kit.root.text);
    text_add(&said, ":\n  ");
    list_join(written, "\n  ", &said);
    /* Only make builds the checks of a lab in the kit. */
    const bool by_make = call->from_make || !course;
    text_format(&said, "\nNext: %s%s", by_make ? "make verify LAB=" : "simlab verify --lab ", name);
    if (course) {
        text_add(&said, by_make ? " COURSE=" : " --course ");
        escape_shell(&said, course);
    }
    puts(text_string(&said));
    text_free(&said);
}

static ExitStatus new_lab(const Call *call, Error *error)
{
    const Kit *kit = &call->kit;
    const char *name = NULL;
    StringList written = {0};
    const bool ok = call_require(call, "lab", &name, error) && kit_accepts_additions(kit, error) &&
                    scaffold_lab(kit, name, &written, error);
    if (ok) {
        announce(call, name, &written);
    }
    list_free(&written);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command new_lab_command = {
    .name = "new-lab",
    .summary = "write a small, complete lab to start from",
    .operands = "lab",
    .run = new_lab,
    .makes_course = true,
    .options =
        {
            {"lab", "NAME", "the new lab's name"},
            {"course", "DIR", "a private folder to hold it; made if it is missing"},
        },
};
