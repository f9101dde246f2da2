/* simlab-staff, which simlab starts for staff's commands. With no argument it lists them. */
#include "cli/staff/commands.h"

int main(int argc, char **argv)
{
    if (argc < 2) {
        command_list(staff_commands);
        return EXIT_DONE;
    }
    const Command *command = command_find(staff_commands, argv[1]);
    if (!command) {
        return (int)complain("there is no command '%s'; simlab --help lists them", argv[1]);
    }
    return (int)command_run(command, argc - 2, argv + 2);
}
