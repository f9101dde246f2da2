/* The simlab that a student's bundle builds. */
#include "cli/edition.h"
#include "cli/student/commands.h"

#include <stdio.h>
#include <string.h>

const Edition edition = {.formats = (const Format[]){{0}}};

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "help";
    const Command *command = command_find(student_commands, name);
    if (command) {
        return (int)command_run(command, argc - 2, argv + 2);
    }
    if (strcmp(name, "--version") == 0) {
        puts("simlab " SIMLAB_VERSION);
    } else if (has_word("help --help -h", name)) {
        puts("Usage: simlab COMMAND [options]\n       simlab COMMAND --help\n");
        command_list(student_commands);
    } else {
        return (int)complain("a bundle has no command '%s'; simlab --help lists them", name);
    }
    return EXIT_DONE;
}
