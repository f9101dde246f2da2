/* simlab. Staff's commands are handed to simlab-staff, whose libraries would slow every grade. */
#include "base/system/system.h"
#include "cli/edition.h"
#include "cli/kit/commands.h"
#include "cli/kit/study_json.h"
#include "cli/student/commands.h"
#include "defects/catalogue.h"
#include "mytests/scoring/score_suite.h"
#include "report/formats/formats.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool practice_source(const Judge *judge, Text *out, Error *error)
{
    return practice_file(&judge->lab, judge->suite, out, error);
}

const Edition edition = {
    .practice = practice_source,
    .score_tests = mytests_report,
    .study_json = study_json,
    .formats =
        (const Format[]){{"json", write_json}, {"tap", write_tap}, {"junit", write_junit}, {0}},
};

static const Command *const kit_commands[] = {&variant_command, NULL};

static Path staff_program(void)
{
    Path program = {""};
    own_program(&program);
    return path_format("%s/simlab-staff", path_parent(program.text).text);
}

static bool is_about_a_class(char *const *argv)
{
    while (*argv && !starts_with(*argv, "--submissions") &&
           !starts_with(*argv + strspn(*argv, "-"), "SUBMISSIONS=")) {
        argv++;
    }
    return *argv != NULL;
}

static ExitStatus help(void)
{
    puts(
        "Usage: simlab COMMAND [options]\n       simlab COMMAND --help\n       simlab --version\n");
    command_list(student_commands);
    command_list(kit_commands);
    fflush(stdout);
    const Path staff = staff_program();
    execl(staff.text, staff.text, (char *)NULL);
    return EXIT_DONE;
}

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "help";
    if (has_word("help --help -h", name)) {
        return (int)help();
    }
    if (strcmp(name, "--version") == 0) {
        puts("simlab " SIMLAB_VERSION);
        return EXIT_DONE;
    }
    const Command *command = command_find(student_commands, name);
    command = command ? command : command_find(kit_commands, name);
    if (command && !(command == &grade_command && is_about_a_class(argv))) {
        return (int)command_run(command, argc - 2, argv + 2);
    }
    execv(staff_program().text, argv);
    return (int)complain("there is no command '%s' here; `make all` builds the ones "
                         "for staff",
                         name);
}
