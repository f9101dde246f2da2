/* The commands that a student has, in the kit and in a bundle. */
#ifndef SIMLAB_CLI_STUDENT_COMMANDS_H
#define SIMLAB_CLI_STUDENT_COMMANDS_H

#include "cli/command.h"

extern const Command grade_command;
extern const Command mytests_command;
extern const Command run_command;
extern const Command plot_command;
extern const Command study_command;
extern const Command explain_command;
extern const Command hint_command;
extern const Command report_command;
extern const Command watch_command;
extern const Command debug_command;
extern const Command diff_command;
extern const Command restore_command;
extern const Command submit_command;
extern const Command handouts_command;

/* Ends with NULL. */
extern const Command *const student_commands[];

#endif
